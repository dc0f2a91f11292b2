import type { Cancel } from '../../engine/clock';
import { everyMinute, timeToNextDaily } from '../../engine/daily/countdown';
import { bind, directionOf, KEYS, moved, type Binding } from '../../screen/keymap';
import { onClick, onRowClick } from '../../screen/mouse';
import type { Screen } from '../../screen/screen';
import type { ScreenFront } from '../../screen/screen-front';
import { helpBinding } from '../../screen/screens/help';
import { cursorOf, monthsOf } from './calendar';
import { DaysScreen } from './days';
import { watchEntry } from './menu';
import { readRecord, type GameSummary, type PlayerRecord } from './summary';
import { RecordView } from './view';

/** A player's record: an overview, a tab for each game, and the list of all that were finished. */
export class RecordScreen implements Screen {
  readonly element: RecordView;
  private record: PlayerRecord = { today: '', entries: [], games: [] };
  private tab = 0;
  /** The month, the level or the game that is chosen in that tab. */
  private row = 0;
  private readonly stopClock: Cancel;

  constructor(private readonly front: ScreenFront) {
    const { session } = front;
    this.element = new RecordView(front);
    this.stopClock = everyMinute(session.clock, () => {
      if (session.arcade.calendar.today === this.record.today) front.redraw();
      else this.refresh().catch((error: unknown) => session.report(error));
    });
  }

  async refresh(): Promise<void> {
    this.record = await readRecord(this.front.session);
    this.row = Math.max(0, Math.min(this.row, this.rows - 1));
    this.front.redraw();
  }

  update(): void {
    const { name, arcade } = this.front.session;
    this.element.update(this.record, {
      name,
      next: timeToNextDaily(arcade.calendar),
      tab: this.tab,
      row: this.row,
    });
  }

  bindings(): Binding[] {
    const { front, record, rows, game } = this;
    const { own } = this.element;
    const tabs = record.games.length + 2;
    const entry = this.tab === tabs - 1 ? record.entries[this.row] : undefined;
    const turn = (key: string): void => this.show((this.tab + directionOf(key) + tabs) % tabs);
    const move = (key: string): void =>
      void (this.row = moved(this.row, key, rows, entry ? this.element.visibleGames : 12));
    return [
      bind(KEYS.sideways, turn, 'page'),
      ...(rows > 1 && own.hidden ? [bind(KEYS.move, move, entry ? 'move' : game ? 'level' : 'month')] : []),
      ...(entry ? [bind(KEYS.choose, () => watchEntry(front, entry), 'replay')] : []),
      ...own.bindings(),
      ...(this.tab === 0 ? this.dayBindings() : []),
      onClick('tab-label', (tab) => this.show(tab)),
      // The overview's rows are the games, and lead to their pages.
      this.tab === 0
        ? onClick('row', (row) => this.show(row + 1))
        : onRowClick(
            'row',
            this.row,
            (row) => (this.row = row),
            () => entry && watchEntry(front, entry),
          ),
      helpBinding(front, game?.definition.name),
      bind(KEYS.back, () => front.remove(this)),
    ];
  }

  leave(): void {
    this.stopClock();
  }

  private dayBindings(): Binding[] {
    const { front, record } = this;
    const month = monthsOf(record)[this.row] ?? '';
    return [
      bind(KEYS.choose, () => front.push(new DaysScreen(front, record, month)), 'play a past day'),
      onClick('day', (target) => front.push(new DaysScreen(front, record, month, cursorOf(target, month)))),
    ];
  }

  private get game(): GameSummary | undefined {
    return this.record.games[this.tab - 1];
  }

  private get rows(): number {
    return this.tab === 0 ? monthsOf(this.record).length : (this.game?.levels ?? this.record.entries).length;
  }

  /** A game's tab opens on the level with the most to chart. */
  private show(tab: number): void {
    this.tab = tab;
    const counts = this.game?.levels.map(({ marks }) => marks.length) ?? [];
    this.row = Math.max(0, counts.indexOf(Math.max(...counts)));
  }
}
