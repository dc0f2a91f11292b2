import { Tile } from '../../games/board/board';
import type { Runner, Seat } from '../../games/race/rules';
import type { Line, Scene } from '../../play/kinds/kind';
import { SEATS } from '../../play/kinds/race';
import { Match, PATIENCE_SECONDS } from '../../play/match/match';
import type { Estimate } from '../../play/odds/service';
import { describeEstimate, estimateFor } from '../../play/odds/tracker';
import type { Canvas, Rect } from '../canvas';
import { KEYS } from '../keymap';
import { bind, type Binding } from '../screen';
import type { Style } from '../theme';
import { Backdrop } from '../widgets/backdrop';
import { drawColumns } from '../widgets/bars';
import { BoardLayout, drawLegend, drawProgress, type Legend } from '../widgets/board';
import { DIE_HEIGHT, DIE_WIDTH, drawDie } from '../widgets/die';
import { drawLog } from '../widgets/log';
import { happening } from './captions';
import { chancesAt, type GameView, type Table } from './view';

const INKS = ['one', 'two'] as const;
const TOKENS = ['tokenOne', 'tokenTwo'] as const;
const LEGEND: Legend = [
  [Tile.life, 'life'],
  [Tile.poison, 'poison'],
  [Tile.trap, 'trap, back'],
  [Tile.ladder, 'ladder, ahead'],
];
const PANEL_HEIGHT = 4;

export class RaceView implements GameView<'race'> {
  private readonly backdrop = new Backdrop();
  private shownChances = { step: -1, estimates: [] as Estimate[] };

  constructor(private readonly table: Table<'race'>) {}

  /** The round under way, or about to begin. */
  status({ position: { runners, next, result }, cue }: Scene<'race'>): string {
    return `turn ${runners[0].turns + (next === 0 && !cue && !result ? 1 : 0)}`;
  }

  draw(canvas: Canvas, area: Rect, scene: Scene<'race'>): void {
    const { show } = this.table;
    const layout = new BoardLayout(canvas, area);
    this.backdrop.draw(canvas, layout.frame, () => layout.drawBoard(show.record.setup.board, 'Wonderland'));
    const event = happening(scene);
    const prompt = scene.cue ? undefined : this.prompt();
    // Between two terminals a clock is running, so whose throw it is matters most.
    const caption = this.table.place?.match.duel ? (prompt ?? event) : (event ?? prompt);
    if (caption) layout.drawCaption(caption);

    const [one, two] = scene.position.runners;
    const token = (seat: Seat): [string, Style] => [
      `${seat + 1}`,
      event && seat === scene.before.next ? event.flash : TOKENS[seat],
    ];
    if (one.cell === two.cell) layout.drawTokens(one.cell, SEATS.map(token));
    else for (const seat of SEATS) layout.drawTokens(scene.position.runners[seat].cell, [token(seat)]);

    const { side } = layout;
    for (const seat of SEATS) {
      const active = !scene.position.result && scene.position.next === seat;
      this.drawRunner(
        canvas,
        { ...side, y: side.y + seat * PANEL_HEIGHT, height: PANEL_HEIGHT },
        seat,
        scene.position.runners[seat],
        active,
      );
    }
    this.drawDesk(
      canvas,
      { ...side, y: side.y + 2 * PANEL_HEIGHT, height: side.height - 2 * PANEL_HEIGHT },
      scene,
    );
    drawLog(canvas, layout.log, show.log(layout.log.height - 2, scene));
  }

  playerBindings(): Binding[] {
    const { table } = this;
    if (!table.place) return [];
    const { match, seat } = table.place;
    return [
      ...(match.isAutomatic(seat) ? [] : [bind(KEYS.throw, () => table.send({ type: 'throw', seat }))]),
      bind(
        KEYS.auto,
        () => table.send({ type: 'auto', seat }),
        match.isAutomatic(seat) ? 'stop auto' : 'auto',
      ),
      ...(match.duel ? [] : [table.speedBinding(), bind(KEYS.skip, () => table.send({ type: 'skip' }))]),
    ];
  }

  private prompt(): Line | undefined {
    const { place, show } = this.table;
    const awaited = place?.match.awaited;
    if (!place || awaited === undefined) return undefined;
    if (!place.match.duel)
      return { text: `Space throws for ${show.record.setup.players[awaited].name}`, tone: 'plain' };
    if (awaited === place.seat)
      return { text: `Your throw: Space, within ${PATIENCE_SECONDS} s`, tone: 'plain' };
    return { text: `Waiting for ${show.record.setup.players[awaited].name}`, tone: 'quiet' };
  }

  private drawRunner(
    canvas: Canvas,
    frame: Rect,
    seat: Seat,
    { lives, steps, cell }: Runner,
    active: boolean,
  ): void {
    const { show, place } = this.table;
    const away = show instanceof Match && show.isAway(seat);
    const note = away ? ' (away)' : place?.match.duel && place.seat === seat ? ' (you)' : '';
    const name = canvas.fit(show.record.setup.players[seat].name, frame.width - 10 - note.length);
    const { x, y, width } = canvas.box(
      frame,
      `${active ? '> ' : ''}${seat + 1} ${name}${note}`,
      active ? INKS[seat] : 'frame',
      INKS[seat],
    );
    const stepsStart = canvas.textRight(x + width, y, `steps ${steps}`);
    const hearts = Math.min(lives, stepsStart - x - 10);
    canvas.run(x, y, hearts, '♥', 'bad');
    canvas.text(x + hearts + (hearts > 0 ? 1 : 0), y, `${lives} ${lives === 1 ? 'life' : 'lives'}`);
    drawProgress(canvas, x, y + 1, width, cell, INKS[seat]);
  }

  /** They stand still while a token moves, so that a late answer does not ride along with a step. */
  private chances(scene: Scene<'race'>, most: number): Estimate[] {
    const { show } = this.table;
    if (!scene.cue || this.shownChances.step !== show.step.number) {
      this.shownChances = { step: show.step.number, estimates: chancesAt(show, scene, most) };
    }
    return this.shownChances.estimates;
  }

  /** The die, the legend and the chance to win. */
  private drawDesk(canvas: Canvas, frame: Rect, scene: Scene<'race'>): void {
    const { show, place, stage } = this.table;
    const inner = canvas.box(frame);
    const [roll] = scene.events;
    drawDie(
      canvas,
      inner.x,
      inner.y,
      roll?.type === 'roll' ? roll.die : 0,
      roll ? INKS[scene.before.next] : 'faint',
    );
    drawLegend(canvas, inner.x + DIE_WIDTH + 3, inner.y + 1, LEGEND);

    const seat = place?.seat ?? 0;
    const chances = stage.visit.settings.showOdds
      ? this.chances(scene, inner.width).map((estimate) => estimateFor(seat, estimate))
      : [];
    const latest = chances.at(-1);
    if (!latest) return;
    const y = inner.y + DIE_HEIGHT + (inner.height > DIE_HEIGHT + 3 ? 1 : 0);
    const bottom = inner.y + inner.height;
    drawColumns(
      canvas,
      { ...inner, y, height: bottom - y },
      chances.map(({ chance }) => chance),
      INKS[seat],
    );
    const figure = ` wins ${describeEstimate(latest)} `;
    const name = canvas.fit(show.record.setup.players[seat].name, inner.width - figure.length - 1);
    canvas.text(inner.x, bottom, ` ${name}${figure}`, 'strong');
  }
}
