import type { Arcade } from '../../engine/arcade';
import type { Cancel } from '../../engine/clock';
import type { GameDefinition } from '../../engine/definition';
import type { Ending } from '../../engine/match/store';
import { Saver } from '../../engine/saving/saver';
import { isFailing } from '../../engine/saving/state';
import type { Player } from '../../storage/player';
import type { RoomFiles } from '../../storage/rooms';
import type { Store } from '../../storage/store';
import { playerWithId } from '../../storage/visitors';
import { causeOf } from '../../text/errors';
import type { Room } from './room';
import { occupantOf } from './round';

// Forty players' choices share one write.
const PAUSE_MS = 250;

interface FinishedGame extends Ending {
  readonly player: Player;
  readonly definition: GameDefinition;
}

/** Stores one room as it changes, and gives each player their finished games. */
export class RoomKeeper {
  /** Pending while finished games are being given to their players. Never rejects. */
  filing = Promise.resolve();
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
    const { disk } = this.arcade;
    const { round } = this.room.state;
    if (!round?.endedAt || round.filed) return;
    const games = this.finishedGames();
    const file = async (): Promise<void> => {
      let stored = true;
      // One after another, so that the other rooms' keys are read in between.
      for (const { player, definition, replay, review, ranking } of games) {
        const saver = new Saver(this.arcade, this.store.of(player), { definition, record: replay });
        await saver.finish({ replay, review, score: ranking }, false);
        stored &&= !isFailing(saver.state);
      }
      round.filed = stored;
      this.note(false);
    };
    this.filing = disk.track(this.filing.then(file)).catch(this.room.options.fault);
  }

  /** Taken all at once, so that every copy of a game has the same names. */
  private finishedGames(): FinishedGame[] {
    const { round } = this.room;
    const parts = [...(round?.parts.values() ?? [])];
    return parts.flatMap(({ member, match, seconds }) => {
      const ending = match.endingFor();
      if (!ending || !member.player || member.status === 'removed') return [];
      // In a game for all, every name is in the others' replays, and "host forget" finds those by one's own.
      if (seconds.length === 0 && match !== round?.board) return [];
      const owners = parts.flatMap((part) => (part.match === match ? occupantOf(part.member).owner : []));
      const replay = { ...ending.replay, owners };
      return { ...ending, replay, player: playerWithId(member.player), definition: match.definition };
    });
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
