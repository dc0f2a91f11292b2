import { DAY_MS, utcDay, type Cancel, type Clock } from '../engine/clock';

// Timers do not notice the machine sleeping or its clock being set, so the date is checked this often.
const MAX_WAIT_MS = 60_000;

/** Calls back whenever the UTC date changes. */
export function everyMidnight(clock: Clock, work: () => void): Cancel {
  let cancel: Cancel;
  const wait = (): void => {
    const day = utcDay(clock.now());
    cancel = clock.after(Math.min(MAX_WAIT_MS, DAY_MS - (clock.now() % DAY_MS)), () => {
      wait();
      if (utcDay(clock.now()) !== day) work();
    });
  };
  wait();
  return () => cancel();
}
