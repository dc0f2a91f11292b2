export type Cancel = () => void;

export function cancelAll(...cancels: readonly (Cancel | undefined)[]): Cancel {
  return () => cancels.forEach((cancel) => cancel?.());
}

export interface Clock {
  /** Milliseconds since 1970. */
  now(): number;
  after(ms: number, work: () => void): Cancel;
  /** Runs `work` once the input that is waiting has been read. */
  soon(work: () => void): Cancel;
}

export const systemClock: Clock = {
  now: () => Date.now(),
  after(ms, work) {
    const timer = setTimeout(work, ms);
    return () => clearTimeout(timer);
  },
  soon(work) {
    const immediate = setImmediate(work);
    return () => clearImmediate(immediate);
  },
};

/** The same clock, but an error thrown by scheduled work goes to `fail` instead of ending the process. */
export function guardedClock(clock: Clock, fail: (error: unknown) => void): Clock {
  const guarded = (work: () => void) => (): void => {
    try {
      work();
    } catch (error) {
      fail(error);
    }
  };
  return {
    now: () => clock.now(),
    after: (ms, work) => clock.after(ms, guarded(work)),
    soon: (work) => clock.soon(guarded(work)),
  };
}

/** What `work` resolves to, or undefined if it takes longer. */
export function within<T>(clock: Clock, ms: number, work: Promise<T>): Promise<T | undefined> {
  return new Promise((resolve, reject) => {
    const cancel = clock.after(ms, () => resolve(undefined));
    work.finally(cancel).then(resolve, reject);
  });
}

export const MINUTE_MS = 60_000;
export const DAY_MS = 24 * 60 * MINUTE_MS;

export function utcDay(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}

export const WEEKDAYS = ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday'];

/** An index of `WEEKDAYS`. */
export function weekdayOf(day: string): number {
  return (new Date(day).getUTCDay() + 6) % 7;
}

export function dayAfter(day: string, days = 1): string {
  return utcDay(Date.parse(day) + days * DAY_MS);
}
