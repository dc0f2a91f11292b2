import type { Access } from '../../storage/document';
import { timeZoneOf, type TimeZone } from '../../storage/time-zone';
import { DAY_MS, dayAfter, MINUTE_MS, utcDay, type Clock } from '../clock';

type DateAt = (time: number) => string;

// Two zones are at most 26 hours apart.
const LONGEST_DAY_MS = 3 * DAY_MS;

function datesIn(timeZone: string): DateAt {
  const format = new Intl.DateTimeFormat('en-US', {
    timeZone,
    year: 'numeric',
    month: '2-digit',
    day: '2-digit',
  });
  return (time) => {
    const parts = Object.fromEntries(format.formatToParts(time).map(({ type, value }) => [type, value]));
    return `${parts.year}-${parts.month}-${parts.day}`;
  };
}

/** The first minute with a date after `day`. Found by search, since summer time can move or remove a midnight. */
function endOf(day: string, dateAt: DateAt, now: number, daysAhead = 0): number {
  let before = Math.floor(now / MINUTE_MS);
  let after = before + (LONGEST_DAY_MS + daysAhead * DAY_MS) / MINUTE_MS;
  while (after - before > 1) {
    const middle = Math.floor((before + after) / 2);
    if (dateAt(middle * MINUTE_MS) > day) after = middle;
    else before = middle;
  }
  return after * MINUTE_MS;
}

/** Which day it is for the daily games of one save directory. */
export class Calendar {
  private stored: TimeZone | undefined;
  private dateAt: DateAt = utcDay;

  constructor(readonly clock: Clock) {}

  get zone(): string {
    return this.stored?.zone ?? 'UTC';
  }

  /** The days that a player may miss without breaking a streak. */
  get excused(): readonly string[] {
    return this.stored?.excused ?? [];
  }

  get today(): string {
    return this.dateAt(this.clock.now());
  }

  get endOfToday(): number {
    return this.endOf(this.today);
  }

  /** When today or a later day ends. */
  endOf(day: string): number {
    const daysAhead = (Date.parse(day) - Date.parse(this.today)) / DAY_MS;
    return endOf(day, this.dateAt, this.clock.now(), daysAhead);
  }

  async load(access: Access): Promise<void> {
    this.use(await timeZoneOf(access).read());
  }

  /** Today goes on until a midnight in the new zone that brings a later date, so no day ever comes twice. */
  async setZone(access: Access, zone: string): Promise<void> {
    if (zone === this.zone) return;
    const [day, now, dateAt] = [this.today, this.clock.now(), datesIn(zone)];
    const until = endOf(dateAt(now) > day ? dateAt(now) : day, dateAt, now);
    const excused = this.excused.filter((earlier) => earlier < day);
    for (let missed = day; missed < dateAt(until); missed = dayAfter(missed)) excused.push(missed);
    this.use(
      await timeZoneOf(access).update(() => ({ zone, day, until: new Date(until).toISOString(), excused })),
    );
  }

  private use(stored: TimeZone | undefined): void {
    this.stored = stored;
    if (!stored) return void (this.dateAt = utcDay);
    const [inZone, until] = [datesIn(stored.zone), Date.parse(stored.until)];
    this.dateAt = (time) => (time < until ? stored.day : inZone(time));
  }
}
