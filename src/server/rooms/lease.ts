import type { Cancel, Clock } from '../../engine/clock';
import type { RoomKeeper } from './keeper';
import type { Room } from './room';

/** How long an empty kept room stays in memory. A class that loses its network for a moment need not wait for a load. */
export const REST_MS = 60_000;

/** How long a room stays in a server's memory once it is empty. A kept room is then unloaded, and any other closes. */
export class Lease {
  private cancel: Cancel | undefined = undefined;
  private ended = false;

  constructor(
    readonly room: Room,
    readonly keeper: RoomKeeper,
    private readonly clock: Clock,
    private readonly timeoutMs: number,
    private readonly unload: () => void,
  ) {}

  /** Call after anyone has come or gone. */
  follow(): void {
    const { room } = this;
    if (room.roster.people.length > 0 || room.closed || this.ended) this.stopTimer();
    else this.cancel ??= this.clock.after(room.state.kept ? REST_MS : this.timeoutMs, () => this.expire());
  }

  /** Gives whoever has just found a kept room the whole time to enter it. */
  renew(): void {
    if (this.room.state.kept) this.stopTimer();
    this.follow();
  }

  /** Stops the room's every clock. */
  end(): void {
    this.ended = true;
    this.stopTimer();
    this.room.halt();
  }

  private expire(): void {
    const { room, keeper } = this;
    if (!room.state.kept) return room.close();
    if (room.watched || room.round?.ticking || !keeper.idle) return this.renew();
    // The files are up to date, so the keeper need not hear that the clocks stop.
    keeper.stop();
    this.end();
    this.unload();
  }

  private stopTimer(): void {
    this.cancel?.();
    this.cancel = undefined;
  }
}
