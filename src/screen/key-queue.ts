import type { Clock } from '../engine/clock';
import type { Click } from './pointer';
import type { Key } from './terminal/keys';

const MOST_WAITING = 64;
// Slower than any key repeat, faster than most people press a key twice.
const REPEAT_MS = 120;
// A backlog of repeats this long and this old comes from a key that was held down, and may be released by now.
const BACKLOG = { presses: 4, ms: 250 };

export interface Press extends Key {
  readonly click?: Click;
  /** The same key came just before, as it does when held down. */
  readonly repeated: boolean;
  readonly time: number;
}

/** Delivers keys in order. Each key waits until the work of the key before it is done. */
export class KeyQueue {
  private readonly waiting: Press[] = [];
  private unfinished = 0;
  private lastHandled = '';
  private last = { name: '', time: -Infinity };

  constructor(
    private readonly clock: Clock,
    private readonly handle: (press: Press) => void | Promise<void>,
    private readonly report: (error: unknown) => void,
    private readonly settled: () => void,
  ) {}

  add(key: Key & Pick<Press, 'click'>): void {
    const time = this.clock.now();
    const repeated =
      key.name !== 'escape' && key.name === this.last.name && time - this.last.time < REPEAT_MS;
    this.last = { name: key.name, time };
    if (this.waiting.length < MOST_WAITING) this.waiting.push({ repeated, time, ...key });
    this.drain();
  }

  /** Runs work that keys must wait for. */
  run(work: () => void | Promise<void>): void {
    try {
      const pending = work();
      if (!pending) return;
      this.unfinished++;
      void pending.catch(this.report).then(() => {
        this.unfinished--;
        this.dropBacklog();
        this.settled();
        this.drain();
      });
    } catch (error) {
      this.report(error);
    }
  }

  dropWaiting(): void {
    this.waiting.length = 0;
  }

  get busy(): boolean {
    return this.unfinished > 0;
  }

  /** Forgets the repeats of a key that came faster than its work was done. */
  private dropBacklog(): void {
    const runEnd = this.waiting.findIndex(({ name, repeated }) => !repeated || name !== this.lastHandled);
    const run = runEnd < 0 ? this.waiting.length : runEnd;
    const waited = this.clock.now() - (this.waiting[0]?.time ?? Infinity);
    if (run >= BACKLOG.presses && waited >= BACKLOG.ms) this.waiting.splice(0, run);
  }

  private drain(): void {
    while (!this.busy) {
      const press = this.waiting.shift();
      if (!press) return;
      this.lastHandled = press.name;
      this.run(() => this.handle(press));
    }
  }
}
