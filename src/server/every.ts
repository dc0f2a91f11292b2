import type { Cancel, Clock } from '../engine/clock';

/** Repeats `work`, as for polling files that the host changes without telling the server. */
export function every(clock: Clock, ms: number, work: () => void): Cancel {
  let cancel = clock.after(ms, function tick() {
    cancel = clock.after(ms, tick);
    work();
  });
  return () => cancel();
}
