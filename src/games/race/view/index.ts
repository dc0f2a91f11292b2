import { Match, TURN_SECONDS } from '../../../engine/match/match';
import { describeEstimate, estimateFor } from '../../../engine/odds/tracker';
import type { Line, Scene } from '../../../engine/step';
import type { Estimate } from '../../../engine/workers/service';
import type { Canvas, Rect } from '../../../screen/canvas';
import { chancesAt, type GameScreens, type GameView, type ViewContext } from '../../../screen/game-view';
import { KEYS } from '../../../screen/keymap';
import { bind, type Binding } from '../../../screen/screen';
import type { Style } from '../../../screen/theme';
import { Backdrop } from '../../../screen/widgets/backdrop';
import { drawColumns } from '../../../screen/widgets/bars';
import { drawLog } from '../../../screen/widgets/log';
import { Tile } from '../../common/board/board';
import { BoardLayout, drawLegend, drawProgress, type Legend } from '../../common/widgets/board';
import { happening } from '../../common/widgets/captions';
import { DIE_HEIGHT, DIE_WIDTH, drawDie } from '../../common/widgets/die';
import { SEATS, type RaceSeat, type Runner } from '../rules';
import type { RaceTypes } from '../schema';
import { RACE_KEYS } from './keys';

const INKS = ['one', 'two'] as const;
const TOKENS = ['tokenOne', 'tokenTwo'] as const;
const LEGEND: Legend = [
  [Tile.life, 'life'],
  [Tile.poison, 'poison'],
  [Tile.trap, 'trap, back'],
  [Tile.ladder, 'ladder, ahead'],
];
const PANEL_HEIGHT = 4;

class RaceView implements GameView<RaceTypes> {
  private readonly backdrop = new Backdrop();
  private shownChances = { step: -1, estimates: [] as Estimate[] };

  constructor(private readonly context: ViewContext<RaceTypes>) {}

  /** The round under way, or about to begin. */
  status({ position: { runners, next, result }, cue }: Scene<RaceTypes>): string {
    return `turn ${runners[0].turns + (next === 0 && !cue && !result ? 1 : 0)}`;
  }

  draw(canvas: Canvas, area: Rect, scene: Scene<RaceTypes>): void {
    const { game } = this.context;
    const layout = new BoardLayout(canvas, area);
    this.backdrop.draw(canvas, layout.frame, () => layout.drawBoard(game.record.setup.board, 'Wonderland'));
    const event = happening(scene);
    const prompt = scene.cue ? undefined : this.prompt();
    // Between two terminals a clock is running, so whose throw it is matters most.
    const caption = this.context.ownSeat?.match.multiTerminal ? (prompt ?? event) : (event ?? prompt);
    if (caption) layout.drawCaption(caption);

    const [one, two] = scene.position.runners;
    const token = (seat: RaceSeat): [string, Style] => [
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
    drawLog(canvas, layout.log, game.log(layout.log.height - 2, scene));
  }

  playerBindings(): Binding[] {
    const { context } = this;
    if (!context.ownSeat) return [];
    const { match, index: seat } = context.ownSeat;
    return [
      ...(match.isAutomatic(seat) ? [] : [bind(RACE_KEYS.throw, () => context.send({ type: 'go', seat }))]),
      bind(
        RACE_KEYS.auto,
        () => context.send({ type: 'auto', seat }),
        match.isAutomatic(seat) ? 'stop auto' : 'auto',
      ),
      ...(match.multiTerminal
        ? []
        : [context.speedBinding(), bind(KEYS.skip, () => context.send({ type: 'skip' }))]),
    ];
  }

  private prompt(): Line | undefined {
    const { ownSeat } = this.context;
    const awaited = ownSeat?.match.awaited[0];
    if (!ownSeat || awaited === undefined) return undefined;
    if (!ownSeat.match.multiTerminal)
      return { text: `Space throws for ${ownSeat.match.seats[awaited]?.name}`, tone: 'plain' };
    if (awaited === ownSeat.index)
      return { text: `Your throw: Space, within ${TURN_SECONDS} s`, tone: 'plain' };
    return { text: `Waiting for ${ownSeat.match.seats[awaited]?.name}`, tone: 'quiet' };
  }

  private drawRunner(
    canvas: Canvas,
    frame: Rect,
    seat: RaceSeat,
    { lives, steps, cell }: Runner,
    active: boolean,
  ): void {
    const { game, ownSeat } = this.context;
    const away = game instanceof Match && game.isAway(seat);
    const note = away ? ' (away)' : ownSeat?.match.multiTerminal && ownSeat.index === seat ? ' (you)' : '';
    const name = canvas.fit(game.record.setup.players[seat].name, frame.width - 10 - note.length);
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
  private chances(scene: Scene<RaceTypes>, most: number): Estimate[] {
    const { game } = this.context;
    if (!scene.cue || this.shownChances.step !== game.step.number) {
      this.shownChances = { step: game.step.number, estimates: chancesAt(game, scene, most) };
    }
    return this.shownChances.estimates;
  }

  /** The die, the legend and the chance to win. */
  private drawDesk(canvas: Canvas, frame: Rect, scene: Scene<RaceTypes>): void {
    const { game, ownSeat, host } = this.context;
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

    const seat = ownSeat?.index === 1 ? 1 : 0;
    const chances = host.session.settings.showOdds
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
    const name = canvas.fit(game.record.setup.players[seat].name, inner.width - figure.length - 1);
    canvas.text(inner.x, bottom, ` ${name}${figure}`, 'strong');
  }
}

export const screens: GameScreens<RaceTypes> = {
  keys: [RACE_KEYS.throw, RACE_KEYS.auto, KEYS.speed, KEYS.skip, KEYS.menu],
  createView: (context) => new RaceView(context),
};
