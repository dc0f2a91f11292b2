import type { Arcade } from '../../engine/arcade';
import { Batch } from '../../engine/batch';
import type { Cancel } from '../../engine/clock';
import { RetryingWriter } from '../../engine/saving/retrying-writer';
import { Saver } from '../../engine/saving/saver';
import { isFailing } from '../../engine/saving/state';
import type { RoomFiles } from '../../storage/room-files';
import type { RoomState, RoundState } from '../../storage/rooms';
import type { Store } from '../../storage/store';
import { playerWithId } from '../../storage/visitors';
import type { Room } from './room';
import type { RoundView } from './round';

// Forty players' choices share one write.
const BATCH_MS = 250;

/** Stores one room whenever its state changes, and copies each round's finished games to their players. */
export class RoomKeeper {
  /** Pending while finished games are being copied. Never rejects. */
  copying = Promise.resolve();
  /** Stops storing the room's changes. */
  readonly stop: Cancel;
  private readonly writer: RetryingWriter;
  private readonly batch: Batch;
  /** The queued write reads the state when it starts, so later changes share that write. */
  private queued: Promise<void> | undefined = undefined;
  private needsBackup = false;
  /** What the disk has. Undefined until a write succeeds, since a failed write is retried with the room's state. */
  private written: RoomState | undefined;
  private copies = 0;
  /** Rounds that are over, and have no file of their own yet. */
  private readonly unwrittenRounds = new Map<string, RoundState>();
  private readonly ended = new WeakSet<RoundView>();

  constructor(
    private readonly room: Room,
    private readonly arcade: Arcade,
    private readonly files: RoomFiles,
    /** The store for shared files. */
    private readonly store: Store,
    /** Called once the room has closed and that is stored. */
    private readonly done?: () => void,
  ) {
    this.written = room.state;
    const id = `room-${room.state.code}`;
    this.batch = new Batch(arcade.clock, () => void this.write());
    this.writer = new RetryingWriter(arcade.backlog, {
      failed(_error, cause) {
        room.setUnsaved(cause);
        return { player: id, game: { id, over: false } };
      },
      recovered: () => room.setUnsaved(undefined),
    });
    this.stop = room.bus.listen('state', (routine) =>
      routine ? this.batch.request(BATCH_MS) : void this.flush(),
    );
  }

  /** Whether the disk has the room as it is, and no game is on its way to a player. */
  get idle(): boolean {
    return this.written === this.room.state && !this.queued && this.copies === 0;
  }

  /** Writes the room now, with its backup. Never rejects: `room.unsaved` tells of a failure, and the backlog retries. */
  flush(): Promise<void> {
    const { state, round, homework } = this.room;
    this.file(state.round, round);
    this.file(state.homework?.round, homework.round);
    this.needsBackup = true;
    return this.write();
  }

  /** A round that is over and not yet on the disk. */
  unwritten(id: string): RoundState | undefined {
    return this.unwrittenRounds.get(id);
  }

  /** Once for each round that is over. */
  private file(stored: RoundState | undefined, round: RoundView | undefined): void {
    if (!stored?.endedAt || !round || this.ended.has(round)) return;
    this.ended.add(round);
    this.unwrittenRounds.set(stored.id, stored);
    if (!stored.filed) this.copyGames(round, stored.id, stored.endedAt);
  }

  private write(): Promise<void> {
    const { room, files } = this;
    this.batch.cancel();
    return (this.queued ??= this.writer.write(async () => {
      this.queued = this.written = undefined;
      const { state, closed } = room;
      const backup = this.needsBackup || this.writer.failing;
      this.needsBackup = false;
      // Rounds first, so that a stored result never names games that are not stored.
      for (const round of this.unwrittenRounds.values()) {
        await files.round(state.code, round.id).create(round);
        this.unwrittenRounds.delete(round.id);
      }
      await files.write({ state, closed }, backup);
      this.written = state;
      if (closed) this.done?.();
    }));
  }

  /** Copying twice does no harm, so the round is marked only afterwards. */
  private copyGames({ matches, board }: RoundView, id: string, endedAt: string): void {
    const { room, arcade } = this;
    // Collected at once, so that every copy of a game has the same names.
    const games = (matches?.everyPart ?? []).flatMap((part) => {
      const { match, seconds } = part;
      const [ending, player] = [match.endingFor(), matches?.memberAt(part)?.player];
      // A shared game names every runner, so even those who never threw get a copy, by which `forget` finds it.
      if (!matches || !ending || !player || (seconds.length === 0 && match !== board)) return [];
      const result = {
        replay: { ...matches.replayOf(match, endedAt), unlisted: room.state.aliases || undefined },
        review: ending.review,
        score: ending.ranking,
      };
      return { result, definition: match.definition, store: this.store.of(playerWithId(player)) };
    });
    const copy = async (): Promise<void> => {
      let stored = true;
      // One after another, so that other rooms' keystrokes are read in between.
      for (const { result, definition, store } of games) {
        const saver = new Saver(arcade, store, { definition, record: result.replay });
        await saver.finish(result, false);
        stored &&= !isFailing(saver.state);
      }
      if (stored && !room.closed) room.markCopied(id);
    };
    this.copies++;
    this.copying = arcade.disk
      .track(this.copying.then(copy).finally(() => this.copies--))
      .catch(room.options.fault);
  }
}
