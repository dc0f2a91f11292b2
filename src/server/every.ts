import type { Cancel, Clock } from '../engine/clock';

/** For looking at files that a host changes without telling the server. */
export function every(clock: Clock, ms: number, work: () => void): Cancel {
  let cancel = clock.after(ms, function tick() {
    cancel = clock.after(ms, tick);
    work();
  });
  return () => cancel();
}
