import { DAY_MS, dayAfter, MINUTE_MS, type Clock } from '../../engine/clock';
import type { Calendar } from '../../engine/daily/calendar';
import type { RoundState } from '../../storage/rooms';
import { count } from '../../text/format';

export type Deadline = NonNullable<RoundState['deadline']>;

export const MOST_DAYS = 14;
const HOUR_MS = 60 * MINUTE_MS;

/** The days on which homework that was set on `setOn` can still be made to end. */
export function deadlineDays({ today }: Calendar, setOn = today): string[] {
  return Array.from({ length: MOST_DAYS + 1 }, (_, days) => dayAfter(setOn, days)).filter(
    (day) => day >= today,
  );
}

/** The end of today, or of a later day. */
export function deadlineOn(calendar: Calendar, day: string): Deadline {
  return { day, at: new Date(calendar.endOf(day)).toISOString() };
}

/** Slow to make, so it is made once, and only by a server that needs it. */
let dayFormat: Intl.DateTimeFormat | undefined;

/** Such as "Saturday 7 March". Some versions of Node put a comma after the weekday. */
export function dayText(day: string): string {
  dayFormat ??= new Intl.DateTimeFormat('en-GB', {
    timeZone: 'UTC',
    weekday: 'long',
    day: 'numeric',
    month: 'long',
  });
  return dayFormat.format(new Date(day)).replace(',', '');
}

/** Such as "3 days left". Rounded down, so that nobody counts on time that they do not have. */
export function timeLeft({ at }: Deadline, clock: Clock): string {
  const ms = Date.parse(at) - clock.now();
  if (ms >= 2 * DAY_MS) return `${Math.floor(ms / DAY_MS)} days left`;
  if (ms >= 2 * HOUR_MS) return `${Math.floor(ms / HOUR_MS)} hours left`;
  return `${count(Math.max(1, Math.floor(ms / MINUTE_MS)), 'minute')} left`;
}
