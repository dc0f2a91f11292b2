import type { Page as MenuPage } from '../../engine/menu';
import { clockText, joinLabel, NOT_SAVED, type Standings } from '../../engine/standings';
import { count } from '../../text/format';
import type { Pen } from '../pen';
import { fitsScenery, type Scenery } from '../scenery';
import type { ScreenFront } from '../screen-front';
import { Frame } from '../widgets/frame';
import { ItemList } from '../widgets/item-list';
import { Page } from '../widgets/page';
import { QrCode } from '../widgets/qr-code';
import { Caption, inTone, Lines } from '../widgets/text';
import { Widget } from '../widgets/widget';
import { LEAST_ROWS } from '../widgets/window';
import { Countdown } from './countdown';
import type { MenuState, MenuView } from './menu-view';
import { PeoplePanel } from './people-panel';

/** The panel of people grows by this many rows at once, because each change of height redraws the picture. */
const GROWTH = 3;
/** The columns in which the panel of people holds a whole class. */
const CLASS_WIDTH = 48;
const QR_SHARE = 0.42;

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

function statusOf({ phase, round, secondsLeft, players, board, paused }: Standings): string {
  if (phase === 'over') return `round ${round} is over`;
  if (phase !== 'playing') return count(players.length, 'player');
  const left = `${paused ? 'PAUSED · ' : ''}${clockText(secondsLeft ?? 0)} left`;
  if (board) return left;
  const finished = players.filter((player) => player.finished).length;
  return `${finished} of ${players.length} finished · ${left}`;
}

/** A room's menu, beside those who have come, the live table or the podium. */
export class RoomView extends Page implements MenuView {
  private readonly main = new Widget({ parent: this.body, bottom: 1 });
  private readonly intro = new Lines({ parent: this.main, left: 1 });
  private readonly frame = new Frame({ parent: this.main });
  readonly list = new ItemList({ parent: this.frame });
  private readonly more = new Caption({ parent: this.frame, bottom: -1, height: 1, align: 'center' });
  private readonly about = new Lines({ parent: this.main, left: 1 });
  private readonly people = new PeoplePanel({ parent: this.main });
  private readonly qr = new QrCode({ parent: this.main, right: 0 });
  private readonly scenery: Scenery;
  private readonly countdown = new Countdown({ parent: this.body, bottom: 1 });
  private readonly cheers = new CheerLine({ parent: this.body, bottom: 0, height: 1 });

  constructor(private readonly front: ScreenFront) {
    super({ screen: front.display });
    this.scenery = front.createScenery(this.main);
  }

  update(state: MenuState): void {
    const { room, shortcuts = [], title: name } = state.page;
    if (!room) return;
    const { standings, muted } = room;
    const { phase, round, title, shortTitle, about, secondsLeft, pointless, cheers, unsaved } = standings;
    this.setHeader(`${name} · ${title}`, statusOf(standings), unsaved && NOT_SAVED);
    this.countdown
      .showIf(phase === 'countdown')
      ?.setData({ round, title, shortTitle, about, secondsLeft, pointless });
    if (this.main.showIf(phase !== 'countdown')) this.updateMain(state, room);
    const keys = shortcuts.filter(({ hidden }) => hidden).map(({ key, label }) => [key, label] as const);
    this.cheers.setData({ cheers: muted ? [] : cheers, keys });
  }

  private updateMain(state: MenuState, { standings, you, notes }: NonNullable<MenuPage['room']>): void {
    const { items, intro = [] } = state.page;
    const { pen } = this.main;
    const wrapped = (text: string): string[] => pen.wrap(text, pen.width - 2, 2);
    const signpost = this.front.session.hosting?.addresses.signpost(standings.code);
    const ways = signpost
      ? [`${joinLabel(standings)} ${signpost.address}`, `or ${standings.join}`]
      : [`${joinLabel(standings)} ${standings.join}`];
    const lines = [
      ...inTone(
        'strong',
        (pen.measure(ways.join('  ')) <= pen.width - 2 ? [ways.join('  ')] : ways).flatMap(wrapped),
      ),
      ...inTone('quiet', intro.flatMap(wrapped)),
    ];
    const [top, width] = [lines.length, Math.max(32, Math.min(44, Math.floor(pen.width / 3)))];
    const height = Math.min(items.length + 2, pen.height - top - 3);
    this.intro.place({ height: top }).setData(lines);
    this.frame.place({ top, width, height });
    this.list.update(state);
    const below = items.length - this.list.childBase - this.list.visibleItems;
    this.more.setData(below > 0 ? { text: `${below} more below`, tone: 'quiet' } : null);

    const rowsOf = (texts: readonly string[]): string[] =>
      texts.flatMap((text) => (text ? pen.wrap(text, width - 2, pen.height - top - height) : ['']));
    const noteRows = rowsOf(notes.flatMap((note) => ['', note]));
    // Sized for every item, so that the picture stands still while the cursor moves.
    const menuHeight =
      height + Math.max(0, ...items.map(({ about = [] }) => rowsOf(about).length)) + noteRows.length;
    const room = pen.height - top;
    // In a small window the QR code gives way once the names no longer fit beside it.
    const spare = standings.players.length > room - 2 ? pen.width - width - CLASS_WIDTH : Infinity;
    const qrWidth = this.qr.fit(standings.phase === 'waiting' ? signpost?.qr : undefined, {
      width: Math.min(spare, pen.width * QR_SHARE),
      height: Math.min(room, Math.max(LEAST_ROWS, room >> 1)),
    });
    this.qr.place({ top });
    this.people.place({ top, left: width, right: qrWidth && qrWidth + 1 });
    const peopleHeight = Math.max(2, Math.ceil(this.people.heightFor(standings, room) / GROWTH)) * GROWTH;
    const needed = Math.max(peopleHeight, Math.ceil(qrWidth / 2));
    // The picture goes under both panels where it fits, and otherwise under the people.
    const underBoth = fitsScenery(this, room - Math.max(menuHeight, needed));
    const pictured = fitsScenery(this, room - needed);
    const above = underBoth ? Math.max(menuHeight, needed) : pictured ? needed : room;
    this.people.place({ height: above }).update(standings, you, room);
    this.scenery
      .showIf(pictured)
      ?.place({ top: top + above, left: underBoth ? 0 : width })
      .setSubject(state.game);

    const problem = state.editor?.problem;
    const rows = problem ? rowsOf([problem]) : [...rowsOf(items[state.selected]?.about ?? []), ...noteRows];
    this.about
      .place({ top: top + height, width: width - 2, height: (underBoth ? above : room) - height })
      .setData(inTone(problem ? 'bad' : 'plain', rows));
  }
}
