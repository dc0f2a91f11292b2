import { MINUTE_MS, type Cancel, type Clock } from '../clock';
import type { Calendar } from './calendar';

/** The time until the next daily games, such as "4 h 07 min". Rounded up, so never 0. */
export function timeToNextDaily({ endOfToday, clock }: Calendar): string {
  const minutes = Math.ceil((endOfToday - clock.now()) / MINUTE_MS);
  if (minutes < 60) return `${minutes} min`;
  return `${Math.floor(minutes / 60)} h ${String(minutes % 60).padStart(2, '0')} min`;
}

/** Calls back whenever the text of `timeToNextDaily` changes, as at the start of a new day. */
export function everyMinute(clock: Clock, changed: () => void): Cancel {
  let cancel: Cancel;
  const wait = (): void => {
    cancel = clock.after(MINUTE_MS - (clock.now() % MINUTE_MS), () => {
      wait();
      changed();
    });
  };
  wait();
  return () => cancel();
}
