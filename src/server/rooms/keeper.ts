import type { Arcade } from '../../engine/arcade';
import type { Cancel } from '../../engine/clock';
import { MatchSaver } from '../../engine/match/saver';
import type { RoomFiles } from '../../storage/rooms';
import type { Store } from '../../storage/store';
import { playerWithId } from '../../storage/visitors';
import { causeOf } from '../../text/errors';
import type { Room } from './room';

// Forty players' choices share one write.
const PAUSE_MS = 250;

/** Stores one room as it changes, and gives each player their finished games. */
export class RoomKeeper {
  private unsaved: { lasting: boolean } | undefined;
  private writing: Promise<void> | undefined;
  private cancelPause: Cancel | undefined;

  constructor(
    private readonly room: Room,
    private readonly arcade: Arcade,
    private readonly files: RoomFiles,
    /** Anyone's, in the server's save directory. */
    private readonly store: Store,
  ) {
    room.bus.listen('unsaved', (lasting) => this.note(lasting));
    room.bus.listen('phase', () => this.fileGames());
  }

  /** Never rejects: a write that fails goes to the backlog. */
  async flush(): Promise<void> {
    while (this.writing) await this.writing;
    this.unsaved = { lasting: true };
    await this.write();
    this.cancelPause?.();
    this.cancelPause = undefined;
  }

  /** Doing so twice changes nothing, so it is marked as done only afterwards. */
  fileGames(): void {
    const { backlog, historyKeeper, disk } = this.arcade;
    const { round } = this.room.state;
    if (!round?.endedAt || round.filed) return;
    const parts = [...(this.room.round?.parts.values() ?? [])];
    const options = { backlog, historyKeeper, hosted: true, saved: undefined, takenOver() {}, changed() {} };
    const board = this.room.round?.board;
    const file = async (): Promise<void> => {
      let stored = true;
      // One after another, so that the other rooms' keys are read in between.
      for (const { member, match, seconds } of parts) {
        const ending = match.endingFor();
        // In a game for all, every name is in the others' replays, and "host forget" finds those by one's own.
        if (!ending || !member.player || (seconds.length === 0 && match !== board)) continue;
        const owners = parts.flatMap((part) =>
          part.match === match ? (part.member.player ?? 'computer') : [],
        );
        const replay = { ...ending.replay, owners };
        const saver = new MatchSaver(
          this.store.of(playerWithId(member.player)),
          match.definition,
          replay,
          options,
        );
        await saver.finish(replay, ending.review, ending.ranking, { onePlaceEach: true, decisive: false });
        stored &&= !saver.unsaved;
      }
      round.filed = stored;
      this.note(false);
    };
    disk.track(file()).catch(this.room.options.fault);
  }

  private note(lasting: boolean): void {
    this.unsaved = { lasting: lasting || this.unsaved?.lasting === true };
    if (!this.writing && (lasting || !this.cancelPause)) void this.write();
  }

  private write(): Promise<void> {
    const { room, files, unsaved } = this;
    const { backlog, clock, disk } = this.arcade;
    this.cancelPause?.();
    this.unsaved = this.cancelPause = undefined;
    if (!unsaved) return Promise.resolve();
    const work = async (): Promise<void> => {
      try {
        // Whatever else changes at this moment goes into the same write.
        await Promise.resolve();
        await (room.closed ? files.close(room.state) : files.write(room.stored(), unsaved.lasting));
        backlog.drop(this);
      } catch (error) {
        const id = `room-${room.state.code}`;
        backlog.keep(this, {
          player: id,
          game: { id, over: false },
          cause: causeOf(error),
          retry: () => this.flush(),
        });
      }
      this.writing = undefined;
      if (this.unsaved?.lasting) void this.write();
      else if (room.ticking || this.unsaved)
        this.cancelPause = clock.after(PAUSE_MS, () => void this.write());
    };
    return (this.writing = disk.track(work()));
  }
}
