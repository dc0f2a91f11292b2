import { eachAtOnce } from '../../storage/at-once';
import type { Disk } from '../../storage/disk';
import { Bus } from '../bus';
import type { Cancel, Clock } from '../clock';

export const RETRY_MS = 2000;
// Enough that one slow write does not hold up the rest, and few enough not to run out of file descriptors.
const RETRIES_AT_ONCE = 8;

/** A failed write, as the backlog lists it. */
export interface Unsaved {
  readonly player: string;
  /** Set for a game's write. `over` is true once the game's end may be shown. */
  readonly game?: { readonly id: string; readonly over: boolean };
  /** For a write of anything but a game or the settings: the start of "… waiting to be saved". */
  readonly subject?: string;
  /** Why, in a few words. */
  readonly cause: string;
  /** Never rejects. The writer then calls `keep` again, or `drop` after a success. */
  retry(): Promise<void>;
}

/** The failed writes of this process. Each is retried until it succeeds, even after its player has left. */
export class Backlog {
  readonly bus = new Bus<{ failing: [cause: string]; recovered: []; change: [player: string] }>();
  private readonly kept = new Map<object, Unsaved>();
  private cancelRetry: Cancel | undefined;
  private closed = false;
  /** Whether a write has failed in a way that no retry can mend. */
  hasRefused = false;

  constructor(
    private readonly disk: Disk,
    private readonly clock: Clock,
  ) {}

  /** One player's failed writes, or everyone's. */
  of(player?: string): Unsaved[] {
    return [...this.kept.values()].filter((unsaved) => player === undefined || unsaved.player === player);
  }

  /** The ids of the games that are not saved. A duel counts once. */
  games(player?: string): Set<string> {
    return new Set(this.of(player).flatMap(({ game }) => game?.id ?? []));
  }

  has(writer: object): boolean {
    return this.kept.has(writer);
  }

  /** Lists a writer's failed write, in place of that writer's earlier one. */
  keep(writer: object, unsaved: Unsaved): void {
    const before = this.kept.get(writer);
    if (this.kept.size === 0) this.bus.emit('failing', unsaved.cause);
    this.kept.set(writer, unsaved);
    this.schedule();
    if (before?.cause !== unsaved.cause) this.bus.emit('change', unsaved.player);
  }

  drop(writer: object): void {
    const unsaved = this.kept.get(writer);
    if (!unsaved) return;
    this.kept.delete(writer);
    this.bus.emit('change', unsaved.player);
    if (this.kept.size > 0) return;
    this.stopRetrying();
    this.bus.emit('recovered');
  }

  /** For a failed write that will not be retried. */
  refuse(writer: object): void {
    this.hasRefused = true;
    this.drop(writer);
  }

  /** Makes `close` wait for a write that is under way. */
  track<T>(write: Promise<T>): Promise<T> {
    return this.disk.track(write);
  }

  /** Retries one game now. Resolves to the cause if the game is still unsaved. */
  async retryGame(id: string): Promise<string | undefined> {
    const ofGame = (): Unsaved[] => this.of().filter(({ game }) => game?.id === id);
    await this.retry(ofGame());
    return ofGame()[0]?.cause;
  }

  /** Waits for the writes under way, and tries everything a last time. A write that fails even then is lost. */
  async close(): Promise<void> {
    this.closed = true;
    this.stopRetrying();
    await this.disk.idle();
    await this.retry(this.of());
    await this.disk.idle();
  }

  private schedule(): void {
    if (this.closed || this.cancelRetry || this.kept.size === 0) return;
    const cancel = (this.cancelRetry = this.clock.after(RETRY_MS, () => {
      const round = this.retry(this.of()).then(() => {
        if (this.cancelRetry === cancel) this.cancelRetry = undefined;
        this.schedule();
      });
      void this.disk.track(round);
    }));
  }

  private stopRetrying(): void {
    this.cancelRetry?.();
    this.cancelRetry = undefined;
  }

  private retry(waiting: readonly Unsaved[]): Promise<void> {
    return eachAtOnce(RETRIES_AT_ONCE, waiting, (unsaved) => unsaved.retry());
  }
}
