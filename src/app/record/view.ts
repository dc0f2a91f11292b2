import type { Measure } from '../../engine/history/definition';
import { moment } from '../../engine/menu-items';
import { fitsScenery, type Scenery } from '../../screen/scenery';
import type { ScreenFront } from '../../screen/screen-front';
import { LineChart } from '../../screen/widgets/chart';
import { Frame } from '../../screen/widgets/frame';
import { Page } from '../../screen/widgets/page';
import { Tabs } from '../../screen/widgets/tabs';
import { inTone, Lines } from '../../screen/widgets/text';
import { Widget } from '../../screen/widgets/widget';
import type { HistoryEntry } from '../../storage/history';
import { capitalised, count, grouped } from '../../text/format';
import { OwnPages } from './own-pages';
import { Calendars, monthsOf, SPACED_CALENDAR } from './calendar';
import { gamesPerPoint, plotOf } from './plot';
import { TREND_GAMES, type GameSummary, type LevelSummary, type PlayerRecord, type Totals } from './summary';
import { Table, type Column } from './table';
import { figure, levelName, NO_GAMES, remarks } from './wording';

/** A table's border and headings. */
const TABLE_EXTRA = 3;
const MOST_LEVELS_SHOWN = 5;
/** A frame around one sentence. */
const NOTE_HEIGHT = 5;
const TOTALS: readonly Column[] = [
  { heading: 'Played', right: true },
  { heading: 'Won', right: true },
];

function totalCells({ played, won }: Totals): string[] {
  return [grouped(played), won === undefined ? '' : grouped(won)];
}

/** Levels cannot be compared, so this is the best of the one that is played most. */
function bestOf({ definition: { history }, levels }: GameSummary): string {
  const [level] = levels.filter(({ best }) => best).sort((a, b) => b.played - a.played);
  if (!level || !history?.measure) return '';
  const best = `${history.measure.field} ${figure(level.best?.value, history.measure)}`;
  return level.level ? `${best}, ${levelName(level)}` : best;
}

function hasChart({ definition, levels }: GameSummary): boolean {
  return definition.history !== undefined && levels.some(({ marks }) => marks.length > 1);
}

function levelsHeight({ levels }: GameSummary): number {
  return Math.min(levels.length, MOST_LEVELS_SHOWN) + TABLE_EXTRA;
}

function whyNoChart(measure: Measure | undefined): string {
  if (!measure) return 'This game is never ranked, so it has no bests and no chart.';
  return `The chart begins with your second ranked ${measure.counts ? 'win' : 'game'}.`;
}

class Overview extends Widget {
  private readonly totals = new Table({ parent: this, title: 'Totals' });
  private readonly calendars = new Calendars({ parent: this });

  update(record: PlayerRecord, monthsBack: number, next: string): void {
    const { games, today } = record;
    const top = games.length + TABLE_EXTRA;
    this.totals
      .place({ height: top })
      .setRows(
        [{ heading: 'Game' }, ...TOTALS, { heading: 'Best', shrinks: true }, { heading: 'Last played' }],
        games,
        (game) => [
          capitalised(game.definition.name),
          ...totalCells(game),
          bestOf(game),
          game.lastPlayed ?? '',
        ],
      );
    this.calendars.place({ top }).update(record, monthsOf(record)[monthsBack] ?? today.slice(0, 7), next);
  }
}

class GamePanel extends Widget {
  private readonly levels = new Table({ parent: this });
  private readonly frame = new Frame({ parent: this });
  private readonly chart = new LineChart({ parent: this.frame, top: 0, bottom: 1 });
  private readonly note = new Lines({ parent: this.frame, height: 1, align: 'center' });

  update(game: GameSummary, chosen: number): void {
    const { definition, levels } = game;
    const top = levelsHeight(game);
    const measure = definition.history?.measure;
    const totals = game.won === undefined ? 1 : 2;
    const headings = measure ? ['Best', `Mean of last ${TREND_GAMES}`, `${TREND_GAMES} before`] : [];
    const columns = [
      { heading: '', shrinks: true },
      ...TOTALS.slice(0, totals),
      ...headings.map((heading) => ({ heading, right: true })),
    ];
    const cells = (level: LevelSummary): string[] => [
      levelName(level),
      ...totalCells(level).slice(0, totals),
      ...(measure ? [figure(level.best?.value, measure)] : []),
      ...(measure ? [level.recent, level.earlier].map((value) => figure(value, measure, 1)) : []),
    ];
    this.levels
      .place({ height: top })
      .setTitle(capitalised(definition.name) + (measure ? ` · ${measure.field}` : ''));
    this.levels.setRows(columns, levels, cells, levels.length > 1 ? chosen : -1);
    this.frame.place({ top });
    this.updateChart(levels[chosen], measure);
  }

  private updateChart(summary: LevelSummary | undefined, measure: Measure | undefined): void {
    const { marks = [], level = '' } = summary ?? {};
    const room = this.frame.pen;
    const charted = measure !== undefined && marks.length > 1;
    const perPoint = gamesPerPoint(marks.length, room.width);
    const title = `${capitalised(measure?.field ?? 'results')} over time`;
    this.frame.setTitle(level ? `${title} · ${capitalised(level)}` : title);
    this.chart.showIf(charted);
    if (charted) this.chart.setData(plotOf(marks, measure, perPoint));
    const note = charted
      ? `${count(marks.length, 'ranked game')}${perPoint > 1 ? `, ${perPoint} to a point` : ''}. ${measure.better === 'more' ? 'Higher' : 'Lower'} is better.${measure.lower ? ` The lower line is ${measure.lower.name}.` : ''}`
      : whyNoChart(measure);
    this.note.place({ top: charted ? room.height - 1 : room.height >> 1 }).setData(inTone('quiet', [note]));
  }
}

class GamesPanel extends Widget {
  readonly table = new Table({ parent: this, bottom: 1 });
  /** Outside the frame, so that a code can be copied without borders. */
  private readonly detail = new Lines({ parent: this, left: 1, bottom: 0, height: 1 });

  update(entries: readonly HistoryEntry[], chosen: number): void {
    const entry = entries[chosen];
    this.table.setTitle(`Game ${grouped(chosen + 1)} of ${grouped(entries.length)}`);
    this.table.setRows(
      [{ heading: 'Date' }, { heading: 'Game', shrinks: true }, { heading: 'Result', shrinks: true }],
      entries,
      ({ date, title, standing }) => [date.slice(0, 10), title, standing],
      chosen,
    );
    const detail = entry ? [`Finished ${moment(entry.date)} UTC`, ...remarks(entry)] : [];
    this.detail.setData(inTone('plain', [detail.join(', ')]));
  }
}

export class RecordView extends Page {
  private readonly tabs = new Tabs({ parent: this.body, height: 1 });
  private readonly page = new Widget({ parent: this.body, top: 1 });
  private readonly overview = new Overview({ parent: this.page });
  private readonly game = new GamePanel({ parent: this.page });
  private readonly list = new GamesPanel({ parent: this.page });
  private readonly empty = new Frame({ parent: this.page });
  private readonly invitation = new Lines({ parent: this.empty, height: 1, align: 'center' });
  private readonly scenery: Scenery;
  readonly own: OwnPages;

  constructor(front: ScreenFront) {
    super({ screen: front.display });
    this.scenery = front.createScenery(this.body);
    this.own = new OwnPages({ parent: this.body, top: 1 }, front);
  }

  get visibleGames(): number {
    return this.list.table.visibleRows;
  }

  update(record: PlayerRecord, shown: { name: string; next: string; tab: number; row: number }): void {
    const { games, entries } = record;
    const { name, next, tab, row } = shown;
    const game = games[tab - 1];
    const isEmpty = tab > 0 && (game?.played ?? entries.length) === 0;
    const labels = ['Overview', ...games.map(({ definition }) => capitalised(definition.name)), 'All games'];
    this.setHeader(`Record · ${name}`, `${count(entries.length, 'game')} finished`);
    this.tabs.setData({ labels, chosen: tab });
    if (!this.page.showIf(!this.own.update(game))) return void this.scenery.showIf(false);
    if (isEmpty) this.layOut(NOTE_HEIGHT, game);
    else if (game) this.layOut(hasChart(game) ? Infinity : levelsHeight(game) + NOTE_HEIGHT, game);
    else this.layOut(TABLE_EXTRA + (tab === 0 ? games.length + SPACED_CALENDAR : entries.length + 1));
    this.overview.showIf(tab === 0)?.update(record, row, next);
    this.game.showIf(game && !isEmpty);
    if (game && !isEmpty) this.game.update(game, row);
    this.list.showIf(tab > games.length && !isEmpty)?.update(entries, row);
    if (!this.empty.showIf(isEmpty)) return;
    this.empty.setTitle(labels[tab] ?? '');
    const invitation = game ? NO_GAMES.replace('game', game.definition.name) : NO_GAMES;
    this.invitation.place({ top: this.empty.pen.height >> 1 }).setData(inTone('plain', [invitation]));
  }

  /** A picture takes the room that the page does not need. */
  private layOut(needed: number, game?: GameSummary): void {
    const room = this.body.height - 1;
    const height = fitsScenery(this, room - needed) ? needed : room;
    this.page.place({ height });
    this.scenery
      .showIf(height < room)
      ?.place({ top: 1 + height })
      .setSubject(game?.definition.name);
  }
}
