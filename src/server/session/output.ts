import type { Cancel, Clock } from '../../engine/clock';
import type { Terminal } from './terminal';

export interface OutputEvents {
  drained(): void;
  /** The client has been behind for `stallMs`. */
  stalled(): void;
}

const BYTES_BETWEEN_CONFIRMATIONS = 8 * 1024;
/** Longer than a round trip by satellite. */
const LATE_MS = 1000;

/**
 * Back-pressure for a session's output. A client is behind when its terminal is full. A transport's buffers hold
 * minutes of a battle, so a client is also behind when more output is due and its last confirmation is late.
 */
export class SessionOutput {
  private readonly stopListening: Cancel;
  private cancelStall: Cancel | undefined = undefined;
  private closed = false;
  private bytesSinceAsking = 0;
  /** Set while a confirmation is awaited. */
  private askedAt: number | undefined = undefined;

  constructor(
    private readonly terminal: Terminal,
    private readonly clock: Clock,
    private readonly stallMs: number,
    private readonly events: OutputEvents,
  ) {
    this.stopListening = terminal.bus.listen('drain', () => this.checkDrained());
  }

  /** Returns false when the client is behind. */
  write(text: string): boolean {
    if (this.closed) return true;
    const bytes = Buffer.from(text);
    this.terminal.write(bytes);
    this.bytesSinceAsking += bytes.length;
    this.askIfDue();
    if (!this.behind) return true;
    this.cancelStall ??= this.clock.after(this.stallMs, () => this.events.stalled());
    return false;
  }

  close(): void {
    this.closed = true;
    this.cancelStall?.();
    this.stopListening();
  }

  private get behind(): boolean {
    const late = this.askedAt !== undefined && this.clock.now() - this.askedAt > LATE_MS;
    return (late && this.bytesSinceAsking >= BYTES_BETWEEN_CONFIRMATIONS) || this.terminal.full;
  }

  private askIfDue(): void {
    if (this.askedAt !== undefined || this.bytesSinceAsking < BYTES_BETWEEN_CONFIRMATIONS) return;
    this.bytesSinceAsking = 0;
    this.askedAt = this.clock.now();
    this.terminal.confirm(() => {
      this.askedAt = undefined;
      this.checkDrained();
    });
  }

  private checkDrained(): void {
    if (!this.cancelStall || this.closed || this.behind) return;
    this.cancelStall();
    this.cancelStall = undefined;
    this.events.drained();
  }
}
