import type { Socket } from 'node:net';
import type { Writable } from 'node:stream';
import type { Cancel, Clock } from '../../engine/clock';
import type { Ping } from '../ssh2-fixes';

export interface OutputEvents {
  drained(): void;
  /** The client has been behind for `stallMs`. */
  stalled(): void;
}

const BYTES_BETWEEN_PINGS = 8 * 1024;
/** Longer than a round trip by satellite. */
const LATE_MS = 1000;

/**
 * A session's output. A client is behind when its SSH window or its socket is full. Those hold minutes of a battle,
 * so it is also behind when more is due and it is late in confirming what was sent.
 */
export class SessionOutput {
  private cancelStall: Cancel | undefined = undefined;
  private closed = false;
  private bytesSincePing = 0;
  /** Set until the ping is answered. */
  private pingedAt: number | undefined = undefined;

  constructor(
    private readonly io: { readonly socket: Socket; readonly channel: Writable; readonly ping: Ping },
    private readonly clock: Clock,
    private readonly stallMs: number,
    private readonly events: OutputEvents,
  ) {
    io.socket.on('drain', this.check);
  }

  /** Returns false when the client is behind. */
  write(text: string): boolean {
    if (this.closed || !this.io.channel.writable) return true;
    const bytes = Buffer.from(text);
    this.io.channel.write(bytes, this.check);
    this.bytesSincePing += bytes.length;
    this.pingIfDue();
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
    const late = this.pingedAt !== undefined && this.clock.now() - this.pingedAt > LATE_MS;
    const unconfirmed = late && this.bytesSincePing >= BYTES_BETWEEN_PINGS;
    return unconfirmed || this.io.channel.writableLength > 0 || this.io.socket.writableNeedDrain;
  }

  private pingIfDue(): void {
    if (this.pingedAt !== undefined || this.bytesSincePing < BYTES_BETWEEN_PINGS) return;
    this.bytesSincePing = 0;
    this.pingedAt = this.clock.now();
    this.io.ping(() => {
      this.pingedAt = undefined;
      this.check();
    });
  }

  private readonly check = (): void => {
    if (!this.cancelStall || this.closed || this.behind) return;
    this.cancelStall();
    this.cancelStall = undefined;
    this.events.drained();
  };
}
