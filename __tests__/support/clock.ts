import type { Clock } from '../../src/engine/clock';

interface Timer {
  at: number;
  work: () => void;
}

/** Time passes only when a test says so. Work that is due at once still runs by itself. */
export class FakeClock implements Clock {
  /** Once set, no clock runs work by itself. */
  static stopped = false;

  private timers: Timer[] = [];
  private immediates = 0;

  constructor(public time = Date.parse('2026-03-01T12:00:00Z')) {}

  get timersRunning() {
    return this.timers.length;
  }

  get workWaiting() {
    return this.immediates > 0;
  }

  now() {
    return this.time;
  }

  after(ms: number, work: () => void) {
    const timer = { at: this.time + ms, work };
    this.timers.push(timer);
    return () => void (this.timers = this.timers.filter((other) => other !== timer));
  }

  soon(work: () => void) {
    let waiting = true;
    const end = () => {
      if (waiting) this.immediates--;
      waiting = false;
    };
    this.immediates++;
    setImmediate(() => {
      if (!waiting || FakeClock.stopped) return;
      end();
      work();
    });
    return end;
  }

  /** Runs the earliest timer, if it is due by `limit`. */
  fireNext(limit = Infinity) {
    const [timer] = this.timers.sort((a, b) => a.at - b.at);
    if (!timer || timer.at > limit) return false;
    this.timers.shift();
    this.time = Math.max(this.time, timer.at);
    timer.work();
    return true;
  }

  advance(ms: number) {
    const end = this.time + ms;
    while (this.fireNext(end));
    this.time = end;
  }
}
