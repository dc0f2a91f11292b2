import type { Socket } from 'node:net';
import type { Writable } from 'node:stream';
import type { Cancel, Clock } from '../../engine/clock';

export interface OutletEvents {
  drained(): void;
  /** The client has been behind for the whole of the time allowed. */
  stalled(): void;
}

/** A session's output. A client can fall behind in two ways: its SSH window fills, or its socket does. */
export class SessionOutput {
  private cancelStall: Cancel | undefined;
  private closed = false;

  constructor(
    private readonly wire: { readonly socket: Socket; readonly channel: Writable },
    private readonly clock: Clock,
    private readonly stallMs: number,
    private readonly events: OutletEvents,
  ) {
    wire.socket.on('drain', this.check);
  }

  /** Returns false when the client is behind. */
  write(text: string): boolean {
    if (this.closed || !this.wire.channel.writable) return true;
    this.wire.channel.write(text, this.check);
    if (!this.behind) return true;
    this.cancelStall ??= this.clock.after(this.stallMs, () => this.events.stalled());
    return false;
  }

  close(): void {
    this.closed = true;
    this.cancelStall?.();
    this.wire.socket.off('drain', this.check);
  }

  private get behind(): boolean {
    return this.wire.channel.writableLength > 0 || this.wire.socket.writableNeedDrain;
  }

  private readonly check = (): void => {
    if (!this.cancelStall || this.closed || this.behind) return;
    this.cancelStall();
    this.cancelStall = undefined;
    this.events.drained();
  };
}
