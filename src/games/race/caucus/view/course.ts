import type { Cancel, Clock } from '../../../../engine/clock';
import type { PacedGame } from '../../../../engine/match/paced-game';
import type { Line } from '../../../../engine/step';
import type { Pen } from '../../../../screen/pen';
import type { ScreenFront } from '../../../../screen/screen-front';
import { Caption, type Entry } from '../../../../screen/widgets/text';
import { Widget } from '../../../../screen/widgets/widget';
import { ordinal } from '../../../../text/format';
import { Tile, tileAt } from '../../../common/board/board';
import { bounceAtExit } from '../../../common/board/moves';
import { BoardLayout, type Meanings } from '../../../common/widgets/board';
import { TILE_STYLES } from '../../../common/widgets/tiles';
import { lives } from '../../narration';
import { nameOf, ownThrow, sentence, verdict } from '../narration';
import { isOver, placed, type CaucusPosition, type CaucusRunner, type Placed } from '../rules';
import type { CaucusTypes } from '../schema';
import { cellAtTick, tickMs, WALK_TICKS } from '../walk';
import { RunnersPanel, type Row } from './runners';
import { piecesOf, tokenOf } from './tokens';

const MEANINGS: Meanings = [
  [Tile.life, 'life'],
  [Tile.poison, 'poison'],
  [Tile.trap, 'trap'],
  [Tile.ladder, 'ladder'],
];
const LEAST_SIDE = 33;
const LEAST_BOARD = 47;
const GOOD_BOARD = 66;
const LEAST_COLUMN = 22;
const GOOD_COLUMN = 30;
const MOST_NEWS = 60;
const NO_THROW = { die: 0, thrown: '', tone: 'plain' } as const;

function hasMoved(runner: CaucusRunner, { turns }: CaucusPosition): boolean {
  return runner.turns === turns && runner.die > 0;
}

/** Stands in the bottom border of a frame. */
class LegendLine extends Widget<Meanings> {
  protected override paint(pen: Pen, meanings: Meanings): void {
    pen.run(0, 0, pen.width, '─', 'frame');
    meanings.reduce(
      (x, [tile, meaning]) =>
        pen.text(pen.text(x, 0, ` ${tile}`, TILE_STYLES[tile]), 0, ` ${meaning} `, 'quiet'),
      0,
    );
  }
}

/** The board with every token, the runners beside it and the news beneath. It walks the tokens after each turn. */
export class Course extends BoardLayout {
  private readonly runners = new RunnersPanel({ parent: this.side });
  private readonly legend = new LegendLine({ parent: this.log, bottom: -1, height: 1 });
  /** In place of the log's title, whose every change would paint over the legend. */
  private readonly heading = new Caption({ parent: this.log, top: -1, height: 1 });
  private latest: CaucusPosition;
  private walk: { readonly from: CaucusPosition; readonly began: number } | undefined;
  private cancelTick: Cancel | undefined;
  private field: readonly Placed[] = [];
  private rows: readonly Omit<Row, 'awaited'>[] = [];
  private news: readonly Line[] = [];
  private readonly clock: Clock;

  constructor(
    private readonly front: Pick<ScreenFront, 'session' | 'display' | 'redraw'>,
    private readonly game: PacedGame<CaucusTypes>,
    /** The viewer's own seat, if one runner is theirs. */
    private readonly own?: number,
    /** How many of the leading runners are listed. */
    private readonly listed = Infinity,
  ) {
    super({ screen: front.display }, game.record.setup.board);
    this.latest = game.step.position;
    this.clock = front.session.clock;
  }

  update(prompt?: Entry): void {
    const { position } = this.game.step;
    const { runners, waiting } = position;
    if (this.isOutdated()) this.layOutFor(Math.min(runners.length, this.listed));
    const tick = this.follow(position);
    // Most steps only note a throw, and most frames only walk the tokens on.
    if (this.log.isOutdated(runners, this.walk)) this.showField(position);
    if (this.tiles.isOutdated(this.field, tick)) this.showTokens(position, tick);
    if (this.runners.isOutdated(this.rows, waiting))
      this.runners.setData(
        this.rows.slice(0, this.listed).map((row) => ({ awaited: waiting.includes(row.seat), ...row })),
      );
    this.caption.setData(prompt ?? this.state(position));
  }

  stop(): void {
    this.cancelTick?.();
    this.walk = undefined;
  }

  private layOutFor(runners: number): void {
    const { width, height } = this.pen;
    const columns = Math.ceil(runners / (height - 2));
    // The runners give up their throws, but no more, for a board with room between its cells.
    const side = Math.max(
      columns * LEAST_COLUMN + 3,
      Math.min(columns * GOOD_COLUMN + 3, width - GOOD_BOARD),
    );
    this.layOut(Math.max(LEAST_SIDE, Math.min(side, width - LEAST_BOARD)));
    this.legend.setData(MEANINGS);
  }

  private state(position: CaucusPosition): Entry | null {
    const { setup } = this.game.record;
    if (this.walk) return null;
    if (isOver(position)) return verdict(setup, position);
    const { pen } = this.caption;
    const { waiting } = position;
    if (waiting.length === 0) return null;
    const named = sentence(setup, waiting, 'has to throw', 'have to throw');
    return {
      text: pen.measure(named) <= pen.width - 2 ? named : `${waiting.length} still to throw`,
      tone: 'quiet',
    };
  }

  /** How far the walk to this position has come. */
  private follow(position: CaucusPosition): number {
    const { game, clock, latest } = this;
    const ms = tickMs(game.delay * 1000);
    const still = game.skipping || this.front.session.settings.reducedMotion || ms === 0;
    if (position.turns !== latest.turns)
      this.walk = position.turns === latest.turns + 1 ? { from: latest, began: clock.now() } : undefined;
    this.latest = position;
    const elapsed = clock.now() - (this.walk?.began ?? 0);
    const tick = this.walk && !still ? Math.min(WALK_TICKS, 1 + Math.floor(elapsed / ms)) : WALK_TICKS;
    this.cancelTick?.();
    if (tick === WALK_TICKS) this.walk = undefined;
    else this.cancelTick = clock.after(tick * ms - elapsed, () => this.front.redraw());
    return tick;
  }

  /** While tokens walk, the order, the cells and the lives are still those from before the throw. */
  private showField(position: CaucusPosition): void {
    const { setup } = this.game.record;
    const { walk, own } = this;
    this.field = placed((walk?.from ?? position).runners);
    this.rows = this.field.map(({ seat, place, runner: { cell, lives } }) => {
      const runner = position.runners[seat]!;
      const { die, thrown, tone } = hasMoved(runner, position) ? this.thrown(runner) : NO_THROW;
      const [name, computer] = [nameOf(setup, seat), Boolean(setup.players[seat]?.computer)];
      return { seat, place, name, computer, cell, lives, own: seat === own, die, thrown, tone };
    });
    this.showNews(
      this.field.find(({ seat }) => seat === own),
      position,
    );
  }

  private showTokens(position: CaucusPosition, tick: number): void {
    const cellOf = ({ seat, runner: { cell } }: Placed): number => {
      const runner = position.runners[seat]!;
      return this.walk && hasMoved(runner, position) ? cellAtTick(runner, tick) : cell;
    };
    this.tiles.setData(piecesOf(this.tiles, this.field, cellOf, this.own));
  }

  /** Such as `4 H+6`. */
  private thrown({ die, from, cell }: CaucusRunner): Pick<Row, 'die' | 'thrown' | 'tone'> {
    const carried = cell - bounceAtExit(from, die);
    const tile =
      carried > 0 ? Tile.ladder : carried < 0 ? Tile.trap : tileAt(this.game.record.setup.board, cell);
    if (this.walk || !MEANINGS.some(([each]) => each === tile))
      return { die, thrown: `${die}`, tone: 'quiet' };
    return {
      die,
      thrown: `${die} ${tile}${carried > 0 ? '+' : ''}${carried || ''}`,
      tone: TILE_STYLES[tile],
    };
  }

  private showNews(mine: Placed | undefined, { runners, turns }: CaucusPosition): void {
    const { game, log, walk } = this;
    const ownLines: Line[] = [];
    this.heading.showIf(mine);
    if (mine) {
      const { seat, place, runner } = mine;
      const text = `Your token: ${tokenOf(seat)[0]} · ${ordinal(place)} of ${runners.length} · ${lives(runner.lives)}`;
      this.heading.setData({ text, tone: 'title' });
      const latest = runners[seat]!;
      if (walk && latest.turns === turns) ownLines.push({ text: `You threw ${latest.die}.`, tone: 'plain' });
      else if (turns > 0) ownLines.push(ownThrow(game.record.setup, runner));
    }
    // The table has every throw, so the news keeps to those that led to something.
    if (!walk) this.news = game.log(MOST_NEWS).filter(({ tone }) => tone !== 'plain' || turns === 0);
    log.setLines((most) => [...this.news, ...ownLines].slice(-most));
  }
}
