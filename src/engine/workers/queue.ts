import type { Job, OddsRequest } from './service';

export interface Ticket {
  readonly job: Job;
  readonly request: OddsRequest;
  /** Whether a game cannot begin without the answer. */
  readonly required: boolean;
  /** When it was asked for: a higher number is newer. */
  readonly number: number;
  settle(answer: unknown): void;
}

const FIRST_SWEEP = 256;

/** Jobs waiting for a worker: required ones first, then urgent ones from the newest, then the rest in order. */
export class JobQueue {
  private required: Ticket[] = [];
  private urgent: Ticket[] = [];
  private others: Ticket[] = [];
  private sweepAt = FIRST_SWEEP;

  constructor(private readonly drop: (ticket: Ticket) => void) {}

  get length(): number {
    return this.required.length + this.urgent.length + this.others.length;
  }

  get hasRequired(): boolean {
    return this.required.length > 0;
  }

  add(ticket: Ticket): void {
    this.lineOf(ticket).push(ticket);
    if (this.length >= this.sweepAt) this.sweep();
  }

  /** Returns tickets that were taken but not answered to their places. */
  putBack(tickets: readonly Ticket[]): void {
    for (const ticket of tickets) {
      const line = this.lineOf(ticket);
      const before = (other: Ticket): boolean => other.number < ticket.number;
      // Each line is searched from the end that it is served from.
      const place =
        line === this.urgent ? line.findLastIndex(before) + 1 : line.findIndex((other) => !before(other));
      line.splice(place < 0 ? line.length : place, 0, ticket);
    }
  }

  /** The next tickets that are still wanted, `most` at most. A required job goes alone, as it is slow. */
  take(most: number): Ticket[] {
    if (this.hasRequired) return this.required.splice(0, 1);
    const taken: Ticket[] = [];
    const line = this.urgent.length > 0 ? this.urgent : this.others;
    while (taken.length < most && line.length > 0) {
      const ticket = (line === this.urgent ? line.pop() : line.shift())!;
      if (this.keep(ticket)) taken.push(ticket);
    }
    return taken;
  }

  dropAll(): void {
    const tickets = [...this.required, ...this.urgent, ...this.others];
    this.required = [];
    this.urgent = [];
    this.others = [];
    tickets.forEach(this.drop);
  }

  private lineOf({ required, request }: Ticket): Ticket[] {
    if (required) return this.required;
    return request.urgent ? this.urgent : this.others;
  }

  private keep(ticket: Ticket): boolean {
    const wanted = ticket.request.wanted();
    if (!wanted) this.drop(ticket);
    return wanted;
  }

  /** Under load, old tickets never reach the front. Sweeping whenever the queue doubles costs little each. */
  private sweep(): void {
    this.urgent = this.urgent.filter((ticket) => this.keep(ticket));
    this.others = this.others.filter((ticket) => this.keep(ticket));
    this.sweepAt = Math.max(FIRST_SWEEP, 2 * this.length);
  }
}
