import type { Page as MenuPage } from '../../engine/menu';
import { clockText, markedName, type Standing, type Standings } from '../../engine/standings';
import { count } from '../../text/format';
import { bigWidth, writeBig } from '../big-text';
import type { Pen } from '../pen';
import type { ScreenHost } from '../screen-host';
import type { Style } from '../theme';
import { Frame } from '../widgets/frame';
import { ItemList } from '../widgets/item-list';
import { Page } from '../widgets/page';
import { inTone, Lines } from '../widgets/text';
import { Widget } from '../widgets/widget';
import type { MenuState, MenuView } from './menu-view';

interface People extends Pick<Standings, 'players' | 'headings'> {
  readonly you: string;
}

const PODIUM_ROWS = 6;
const PLACE_STYLES: readonly Style[] = ['warning', 'strong', 'critical'];

function styleOf({ name, away }: Standing, you: string): Style {
  return name === you ? 'key' : away ? 'quiet' : 'plain';
}

/** Who has come, in as few columns as hold them all. */
class Names extends Widget<People> {
  protected override paint(pen: Pen, { players, you }: People): void {
    const columns = Math.ceil(players.length / pen.height);
    const [rows, width] = [Math.ceil(players.length / columns), Math.floor((pen.width + 1) / columns)];
    players.forEach((player, index) => {
      const [x, y] = [Math.floor(index / rows) * width, index % rows];
      pen.text(x, y, markedName(player), styleOf(player, you), width - 1);
    });
  }
}

/** As many of the first as fit, and always the reader's own row. */
class Table extends Widget<People> {
  protected override paint(pen: Pen, { players, headings, you }: People): void {
    const shown = players.slice(0, pen.height - 1);
    const own = players.find(({ name }) => name === you);
    if (own && !shown.includes(own)) shown.splice(-1, 1, own);
    const figuresOf = ({ cells, points, gained }: Standing): string[] => [
      ...headings.map((_, index) => cells[index] ?? ''),
      gained > 0 ? `+${gained} ${String(points).padStart(3)}` : String(points),
    ];
    const rows = [[...headings, 'Points'], ...shown.map(figuresOf)];
    const widths = rows[0]!.map((_, column) => Math.max(...rows.map((row) => row[column]!.length)) + 1);
    rows.forEach((row, y) => {
      const player = shown[y - 1];
      const style = player ? styleOf(player, you) : 'quiet';
      let x = pen.width - widths.reduce((sum, width) => sum + width);
      if (player) {
        pen.textRight(2, y, String(player.place ?? '-'), PLACE_STYLES[(player.place ?? 0) - 1] ?? 'quiet');
        pen.text(3, y, markedName(player), style, x - 3);
      }
      row.forEach((cell, column) => pen.textRight((x += widths[column]!), y, cell, style));
    });
  }
}

/** The first three on their steps, the winner in the middle. Those who share a place stand equally high. */
class Podium extends Widget<readonly Standing[]> {
  protected override paint(pen: Pen, best: readonly Standing[]): void {
    const width = Math.min(24, Math.floor(pen.width / 3));
    best.forEach(({ name, place }, index) => {
      const x = ((pen.width - 3 * width) >> 1) + [1, 0, 2][index]! * width;
      const [top, style] = [place ?? 3, PLACE_STYLES[(place ?? 3) - 1]!];
      const shown = pen.fit(name, width - 1);
      pen.text(x + ((width - pen.measure(shown)) >> 1), top - 1, shown, style);
      for (let y = top; y < PODIUM_ROWS - 1; y++) pen.run(x + 1, y, width - 2, '█', style);
      pen.text(x + ((width - 3) >> 1), top, ` ${place} `, style);
    });
  }
}

export class Countdown extends Widget<Pick<Standings, 'round' | 'title' | 'about' | 'secondsLeft'>> {
  protected override paint(pen: Pen, { round, title, about, secondsLeft }: Standings): void {
    const scale = Math.max(1, Math.floor((pen.height - 9) / 5));
    const top = (pen.height - 5 * scale - 7) >> 1;
    pen.centred(top, `Round ${round} · ${title}`, 'title');
    const text = String(secondsLeft ?? 1);
    writeBig(pen, (pen.width - bigWidth(text, 2 * scale)) >> 1, top + 2, {
      text,
      scale: 2 * scale,
      style: 'warning',
    });
    pen.wrap(about, 70, 3).forEach((line, row) => pen.centred(top + 5 * scale + 3 + row, line));
  }
}

/** The latest cheers, or else the keys that make them. */
class CheerLine extends Widget<{ cheers: readonly string[]; keys: readonly (readonly [string, string])[] }> {
  protected override paint(pen: Pen, { cheers, keys }: NonNullable<CheerLine['current']>): void {
    if (cheers.length > 0) return void pen.text(1, 0, cheers.toReversed().join('   '), 'good');
    let x = 1;
    for (const [key, label] of keys) {
      const end = pen.text(pen.text(x, 0, key, 'key') + 1, 0, label, 'quiet');
      pen.target(x, 0, end - x, 1, { name: key });
      x = end + 3;
    }
  }
}

function statusOf({ phase, round, secondsLeft, players }: Standings): string {
  if (phase === 'over') return `round ${round} is over`;
  if (phase !== 'playing') return count(players.length, 'player');
  const finished = players.filter((player) => player.finished).length;
  return `${finished} of ${players.length} finished · ${clockText(secondsLeft ?? 0)} left`;
}

/** A room's menu, beside those who have come, the live table or the podium. */
export class RoomView extends Page implements MenuView {
  private readonly main = new Widget({ parent: this.body, bottom: 1 });
  private readonly intro = new Lines({ parent: this.main, left: 1 });
  private readonly frame = new Frame({ parent: this.main });
  readonly list = new ItemList({ parent: this.frame });
  private readonly about = new Lines({ parent: this.main, left: 1 });
  private readonly people = new Frame({ parent: this.main });
  private readonly names = new Names({ parent: this.people });
  private readonly podium = new Podium({ parent: this.people, height: PODIUM_ROWS });
  private readonly table = new Table({ parent: this.people });
  private readonly countdown = new Countdown({ parent: this.body, bottom: 1 });
  private readonly cheers = new CheerLine({ parent: this.body, bottom: 0, height: 1 });

  constructor({ display }: ScreenHost) {
    super({ screen: display });
  }

  update(state: MenuState): void {
    const { room, shortcuts = [], title: name } = state.page;
    if (!room) return;
    const { standings, muted } = room;
    const { phase, round, title, about, secondsLeft, cheers } = standings;
    this.setHeader(`${name} · ${title}`, statusOf(standings));
    this.countdown.showIf(phase === 'countdown')?.setData({ round, title, about, secondsLeft });
    if (this.main.showIf(phase !== 'countdown')) this.updateMain(state, room);
    const keys = shortcuts.filter(({ hidden }) => hidden).map(({ key, label }) => [key, label] as const);
    this.cheers.setData({ cheers: muted ? [] : cheers, keys });
  }

  private updateMain(state: MenuState, { standings, you, notes }: NonNullable<MenuPage['room']>): void {
    const { items, intro = [] } = state.page;
    const { phase, round, players, headings, join } = standings;
    const { pen } = this.main;
    const wrapped = (text: string): string[] => pen.wrap(text, pen.width - 2, 2);
    const lines = [
      ...inTone('strong', wrapped(`To join: ${join}`)),
      ...inTone('quiet', intro.flatMap(wrapped)),
    ];
    const [top, width] = [lines.length, Math.max(32, Math.min(44, Math.floor(pen.width / 3)))];
    const height = Math.min(items.length + 2, pen.height - top - 3);
    this.intro.place({ height: top }).setData(lines);
    this.frame.place({ top, width, height });
    this.list.setItems(items, state);

    const problem = state.editor?.problem;
    const texts = problem
      ? [problem]
      : [...(items[state.selected]?.about ?? []), ...notes.flatMap((note) => ['', note])];
    const rows = texts.flatMap((text) =>
      text ? pen.wrap(text, width - 2, pen.height - top - height) : [''],
    );
    this.about
      .place({ top: top + height, width: width - 2 })
      .setData(inTone(problem ? 'bad' : 'plain', rows));

    this.people.place({ top, left: width }).setTitle(phase === 'waiting' ? 'Who has come' : `Round ${round}`);
    const best = phase === 'over' ? players.slice(0, 3).filter(({ place }) => place) : [];
    this.names.showIf(phase === 'waiting')?.setData({ players, headings, you });
    this.podium.showIf(best.length > 0)?.setData(best);
    this.table
      .showIf(phase !== 'waiting')
      ?.place({ top: best.length > 0 ? PODIUM_ROWS : 0 })
      .setData({ players, headings, you });
  }
}
