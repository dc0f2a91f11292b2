import type { RaceSeat } from '../rules';
import type { Line, Scene } from '../../../engine/definition';
import { SEATS } from '../definition';
import { Match, PATIENCE_SECONDS } from '../../../engine/match/match';
import type { Estimate } from '../../../engine/workers/service';
import { estimateFor } from '../../../engine/odds/tracker';
import { KEYS } from '../../../screen/keymap';
import { bind, type Binding } from '../../../screen/screen';
import type { Style } from '../../../screen/theme';
import { BoardLayout } from '../../common/widgets/board';
import { happening } from '../../common/widgets/captions';
import { chancesAt, type GameView, type ViewContext } from '../../../screen/game-view';
import { DiePanel, RunnerPanel, RUNNER_HEIGHT } from './panels';

const INKS = ['one', 'two'] as const;
const TOKENS = ['tokenOne', 'tokenTwo'] as const;

export class RaceView implements GameView<'race'> {
  readonly element: BoardLayout;
  private readonly runners: RunnerPanel[];
  private readonly diePanel: DiePanel;
  private shownChances = { step: -1, estimates: [] as Estimate[] };

  constructor(private readonly context: ViewContext<'race'>) {
    this.element = new BoardLayout({ screen: context.host.display }, context.game.record.setup.board);
    const parent = this.element.side;
    this.runners = SEATS.map(
      (seat) => new RunnerPanel({ parent, top: seat * RUNNER_HEIGHT, height: RUNNER_HEIGHT }),
    );
    this.diePanel = new DiePanel({ parent, top: SEATS.length * RUNNER_HEIGHT });
  }

  /** The round under way, or about to begin. */
  status({ position: { runners, next, result }, cue }: Scene<'race'>): string {
    return `turn ${runners[0].turns + (next === 0 && !cue && !result ? 1 : 0)}`;
  }

  update(scene: Scene<'race'>): void {
    const { game, ownSeat } = this.context;
    const { tiles, caption, log } = this.element;
    this.element.arrange();
    const event = happening(scene);
    const prompt = scene.cue ? undefined : this.prompt();
    // Between two terminals a clock is running, so whose throw it is matters most.
    caption.setCaption(ownSeat?.match.duel ? (prompt ?? event) : (event ?? prompt));

    const [one, two] = scene.position.runners;
    const token = (seat: RaceSeat): [string, Style] => [
      `${seat + 1}`,
      event && seat === scene.before.next ? event.flash : TOKENS[seat],
    ];
    tiles.setData(
      one.cell === two.cell
        ? tiles.tokens(one.cell, SEATS.map(token))
        : [...tiles.tokens(one.cell, [token(0)]), ...tiles.tokens(two.cell, [token(1)])],
    );
    for (const seat of SEATS) this.updateRunner(seat, scene);
    this.updateDiePanel(scene);
    log.setData(game.log(log.inner.height, scene));
  }

  playerBindings(): Binding[] {
    const { context } = this;
    if (!context.ownSeat) return [];
    const { match, index: seat } = context.ownSeat;
    return [
      ...(match.isAutomatic(seat) ? [] : [bind(KEYS.throw, () => context.send({ type: 'throw', seat }))]),
      bind(
        KEYS.auto,
        () => context.send({ type: 'auto', seat }),
        match.isAutomatic(seat) ? 'stop auto' : 'auto',
      ),
      ...(match.duel ? [] : [context.speedBinding(), bind(KEYS.skip, () => context.send({ type: 'skip' }))]),
    ];
  }

  private prompt(): Line | undefined {
    const { ownSeat, game } = this.context;
    const awaited = ownSeat?.match.awaited;
    if (!ownSeat || awaited === undefined) return undefined;
    if (!ownSeat.match.duel)
      return { text: `Space throws for ${game.record.setup.players[awaited].name}`, tone: 'plain' };
    if (awaited === ownSeat.index)
      return { text: `Your throw: Space, within ${PATIENCE_SECONDS} s`, tone: 'plain' };
    return { text: `Waiting for ${game.record.setup.players[awaited].name}`, tone: 'quiet' };
  }

  private updateRunner(seat: RaceSeat, { position }: Scene<'race'>): void {
    const { game, ownSeat } = this.context;
    const away = game instanceof Match && game.isAway(seat);
    this.runners[seat]?.setRunner(position.runners[seat], {
      number: seat + 1,
      name: game.record.setup.players[seat].name,
      note: away ? ' (away)' : ownSeat?.match.duel && ownSeat.index === seat ? ' (you)' : '',
      active: !position.result && position.next === seat,
      ink: INKS[seat],
    });
  }

  /** They stand still while a token moves, so that a late answer does not ride along with a step. */
  private chances(scene: Scene<'race'>, most: number): Estimate[] {
    const { game } = this.context;
    if (!scene.cue || this.shownChances.step !== game.step.number) {
      this.shownChances = { step: game.step.number, estimates: chancesAt(game, scene, most) };
    }
    return this.shownChances.estimates;
  }

  private updateDiePanel(scene: Scene<'race'>): void {
    const { game, ownSeat, host } = this.context;
    const { diePanel } = this;
    const [roll] = scene.events;
    const seat = ownSeat?.index ?? 0;
    const chances = host.session.settings.showOdds ? this.chances(scene, diePanel.inner.width) : [];
    diePanel.die.setData({
      face: roll?.type === 'roll' ? roll.die : 0,
      style: roll ? INKS[scene.before.next] : 'faint',
    });
    diePanel.setChances(
      chances.map((estimate) => estimateFor(seat, estimate)),
      game.record.setup.players[seat].name,
      INKS[seat],
    );
  }
}
