import type { Socket } from 'node:net';
import type { Writable } from 'node:stream';
import type { Cancel, Clock } from '../../engine/clock';

export interface OutputEvents {
  drained(): void;
  /** The client has been behind for `stallMs`. */
  stalled(): void;
}

/** A session's output. A client can fall behind in two ways: its SSH window fills, or its socket does. */
export class SessionOutput {
  private cancelStall: Cancel | undefined;
  private closed = false;

  constructor(
    private readonly io: { readonly socket: Socket; readonly channel: Writable },
    private readonly clock: Clock,
    private readonly stallMs: number,
    private readonly events: OutputEvents,
  ) {
    io.socket.on('drain', this.check);
  }

  /** Returns false when the client is behind. */
  write(text: string): boolean {
    if (this.closed || !this.io.channel.writable) return true;
    this.io.channel.write(text, this.check);
    if (!this.behind) return true;
    this.cancelStall ??= this.clock.after(this.stallMs, () => this.events.stalled());
    return false;
  }

  close(): void {
    this.closed = true;
    this.cancelStall?.();
    this.io.socket.off('drain', this.check);
  }

  private get behind(): boolean {
    return this.io.channel.writableLength > 0 || this.io.socket.writableNeedDrain;
  }

  private readonly check = (): void => {
    if (!this.cancelStall || this.closed || this.behind) return;
    this.cancelStall();
    this.cancelStall = undefined;
    this.events.drained();
  };
}
