import { DAY_MS, utcDay } from '../../engine/clock';
import type { GameDefinition } from '../../engine/definition';
import type { Pen } from '../../screen/pen';
import type { Style } from '../../screen/theme';
import { Frame } from '../../screen/widgets/frame';
import { Widget } from '../../screen/widgets/widget';
import { count } from '../../text/format';
import type { DailySummary, PlayerRecord } from './summary';

const WEEKDAYS = ['Mo', 'Tu', 'We', 'Th', 'Fr', 'Sa', 'Su'];
const MONTHS = 'January February March April May June July August September October November December'.split(
  ' ',
);
const CELL = 5;
const MOST_WEEKS = 6;
/** The month's name, the weekdays, the weeks, and three lines under them. */
const ROWS = 2 + MOST_WEEKS + 4;
/** With a blank row between the weeks, and the border. */
export const SPACED_CALENDAR = ROWS + MOST_WEEKS + 4;

/** The months, as "2026-03", from this one back to that of the first daily game. */
export function monthsOf({ today, games }: PlayerRecord): string[] {
  const [first = today] = games.flatMap(({ daily }) => daily?.begun ?? []).sort();
  const months = [today.slice(0, 7)];
  for (let month = months[0]!; month > first.slice(0, 7); months.push(month))
    month = utcDay(Date.parse(month) - DAY_MS).slice(0, 7);
  return months;
}

export function dailiesOf({ games }: PlayerRecord): { definition: GameDefinition; daily: DailySummary }[] {
  return games.flatMap(({ definition, daily }) => (daily ? { definition, daily } : []));
}

/** `game` is an index of `dailiesOf`. */
export interface Cursor {
  readonly game: number;
  readonly day: string;
}

const TARGETS_A_MONTH = 32;

/** The index of a day's target, which is named `day`. */
export function targetOf({ game, day }: Cursor): number {
  return game * TARGETS_A_MONTH + Number(day.slice(8));
}

export function cursorOf(target: number, month: string): Cursor {
  const date = String(target % TARGETS_A_MONTH).padStart(2, '0');
  return { game: Math.floor(target / TARGETS_A_MONTH), day: `${month}-${date}` };
}

interface Month {
  readonly game: number;
  readonly chosen: string | undefined;
  readonly month: string;
  readonly today: string;
  readonly daily: DailySummary;
  /** The time until the next daily game. */
  readonly next: string;
}

function lookOf(day: string, { today, daily }: Month): [mark: string, style: Style] {
  if (daily.finished.includes(day)) return ['✓', 'good'];
  if (daily.begun.includes(day)) return ['·', 'warning'];
  return [' ', day > today ? 'quiet' : 'plain'];
}

/** One month of one daily game, with its streak. */
class Calendar extends Frame<Month> {
  protected override paint(pen: Pen, data: Month): void {
    const { game, chosen, month, today, daily, next } = data;
    const spacing = pen.height > ROWS + MOST_WEEKS ? 2 : 1;
    const top = Math.max(0, (pen.height - ROWS - (spacing - 1) * (MOST_WEEKS + 1)) >> 1);
    const left = (pen.width - WEEKDAYS.length * CELL + 1) >> 1;
    const start = new Date(month);
    pen.centred(top, `${MONTHS[start.getUTCMonth()]} ${start.getUTCFullYear()}`, 'strong');
    WEEKDAYS.forEach((name, column) => pen.text(left + column * CELL + 1, top + spacing, name, 'quiet'));
    let lastRow = 0;
    for (let index = 0; ; index++) {
      const day = utcDay(start.getTime() + index * DAY_MS);
      if (!day.startsWith(month)) break;
      const place = index + ((start.getUTCDay() + 6) % 7);
      const [x, y] = [left + (place % 7) * CELL, top + (2 + Math.floor(place / 7)) * spacing];
      const [mark, style] = lookOf(day, data);
      const text = `${String(index + 1).padStart(2)}${mark}`;
      lastRow = y;
      if (day <= today) pen.target(x, y, CELL, 1, { name: 'day', index: targetOf({ game, day }) });
      if (day === chosen) pen.text(x, y, `>${text} `, 'selected');
      else if (day === today) pen.text(x, y, `[${text.trimEnd()}]`, mark === ' ' ? 'key' : style);
      else pen.text(x + 1, y, text, style);
    }
    const below = Math.min(pen.height - 3, top + (2 + MOST_WEEKS) * spacing + 2 - spacing);
    if (below > lastRow) pen.centred(below, '✓ finished   · begun', 'quiet');
    pen.centred(below + 1, `Streak ${count(daily.streak, 'day')}, longest ${daily.longest}`, 'strong');
    pen.centred(
      below + 2,
      `${daily.begun.includes(today) ? 'The next is in' : "Today's is open for"} ${next}`,
    );
  }
}

/** One month of each daily game, side by side. */
export class Calendars extends Widget {
  private readonly calendars: Calendar[] = [];

  update(record: PlayerRecord, month: string, next: string, cursor?: Cursor): void {
    const dailies = dailiesOf(record);
    const edge = (index: number): number => Math.round((index * this.pen.width) / dailies.length);
    dailies.forEach(({ definition: { name }, daily }, game) => {
      const calendar = (this.calendars[game] ??= new Calendar({ parent: this, title: `Daily ${name}` }));
      const chosen = cursor?.game === game ? cursor.day : undefined;
      calendar.place({ left: edge(game), width: edge(game + 1) - edge(game) });
      calendar.setData({ game, chosen, month, today: record.today, daily, next });
    });
  }
}
