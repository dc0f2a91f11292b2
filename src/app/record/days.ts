import { dayAfter, weekdayOf, WEEKDAYS } from '../../engine/clock';
import { timeToNextDaily } from '../../engine/daily/countdown';
import { startDailyOn } from '../../engine/daily/start';
import { bind, KEYS, type Binding, type KeySpec } from '../../screen/keymap';
import { onRowClick } from '../../screen/mouse';
import { fitsScenery, type Scenery } from '../../screen/scenery';
import type { Screen } from '../../screen/screen';
import type { ScreenFront } from '../../screen/screen-front';
import { helpBinding } from '../../screen/screens/help';
import { Page } from '../../screen/widgets/page';
import { inTone, Lines } from '../../screen/widgets/text';
import { Calendars, cursorOf, dailiesOf, SPACED_CALENDAR, targetOf, type Cursor } from './calendar';
import type { PlayerRecord } from './summary';

const STEPS: Readonly<Record<string, number>> = { up: -7, down: 7, left: -1, right: 1 };

const DAY_KEYS = {
  day: { keys: Object.keys(STEPS), shown: '↑↓←→', label: 'day' },
  month: { keys: ['[', ']', 'page-up', 'page-down'], shown: '[]', label: 'month' },
  game: { keys: ['tab', 'shift-tab'], shown: 'Tab', label: 'game' },
} as const satisfies Record<string, KeySpec>;

/** The same day of another month, or that month's last. */
function monthAfter(day: string, months: number): string {
  const date = new Date(day);
  date.setUTCMonth(date.getUTCMonth() + months + 1, 0);
  const last = date.toISOString().slice(0, 10);
  return [last, last.slice(0, 8) + day.slice(8)].sort()[0]!;
}

/** Record's calendars with a cursor, from which any day up to today is played. */
export class DaysScreen implements Screen {
  readonly element: Page;
  private readonly calendars: Calendars;
  private readonly about: Lines;
  private readonly scenery: Scenery;
  private cursor: Cursor;

  /** Without a `cursor`, it opens on the latest past day of `month`, in a game that is the same the world over. */
  constructor(
    private readonly front: ScreenFront,
    private readonly record: PlayerRecord,
    month: string,
    cursor?: Cursor,
  ) {
    const { body } = (this.element = new Page({ screen: front.display }));
    this.calendars = new Calendars({ parent: body });
    this.about = new Lines({ parent: body, height: 1, align: 'center' });
    this.scenery = front.createScenery(body);
    const game = Math.max(
      0,
      dailiesOf(record).findIndex(({ definition }) => definition.daily?.publicSeed),
    );
    const day = [dayAfter(record.today, -1), dayAfter(monthAfter(`${month}-01`, 1), -1)].sort()[0]!;
    this.cursor = cursor ?? { game, day };
  }

  update(): void {
    const { element, record, cursor } = this;
    const room = element.body.height - 1;
    const height = fitsScenery(element, room - SPACED_CALENDAR) ? SPACED_CALENDAR : room;
    const next = timeToNextDaily(this.front.session.arcade.calendar);
    element.setHeader('Record · past days', '');
    this.calendars.place({ height }).update(record, cursor.day.slice(0, 7), next, cursor);
    this.about.place({ top: height }).setData(inTone('strong', [this.aboutDay()]));
    this.scenery
      .showIf(height < room)
      ?.place({ top: height + 1 })
      .setSubject(this.game);
  }

  bindings(): Binding[] {
    const { front, cursor } = this;
    const games = dailiesOf(this.record).length;
    const play = (): Promise<void> => startDailyOn(front, this.game, cursor.day);
    const turn = (key: string): void =>
      this.moveTo(monthAfter(cursor.day, [']', 'page-down'].includes(key) ? 1 : -1));
    const select = (target: number): void => void (this.cursor = cursorOf(target, cursor.day.slice(0, 7)));
    return [
      bind(DAY_KEYS.day, (key) => this.moveTo(dayAfter(cursor.day, STEPS[key]))),
      bind(DAY_KEYS.month, turn),
      bind(DAY_KEYS.game, () => void (this.cursor = { ...cursor, game: (cursor.game + 1) % games })),
      bind(KEYS.choose, play, 'play'),
      onRowClick('day', targetOf(cursor), select, play),
      helpBinding(front, this.game),
      bind(KEYS.back, () => front.remove(this)),
    ];
  }

  private get game(): string {
    return dailiesOf(this.record)[this.cursor.game]!.definition.name;
  }

  private moveTo(day: string): void {
    const { today } = this.record;
    this.cursor = { ...this.cursor, day: day > today ? today : day };
  }

  private aboutDay(): string {
    const { record, game } = this;
    const { day } = this.cursor;
    const { begun, finished, open } = dailiesOf(record)[this.cursor.game]!.daily;
    const date = `${WEEKDAYS[weekdayOf(day)]} ${day}`;
    if (open.includes(day)) return `${date}: your attempt is still open.`;
    if (day === record.today && !begun.includes(day)) return `${date} is today: your first attempt counts.`;
    const standing = record.entries.findLast((entry) => entry.game === game && entry.day === day)?.standing;
    const past =
      standing ?? (finished.includes(day) ? 'finished' : begun.includes(day) ? 'given up' : 'not played');
    return `${date}: ${past}. A game now is unranked.`;
  }
}
