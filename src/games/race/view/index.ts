import { Match } from '../../../engine/match/match';
import { isDuel } from '../../../engine/match/policy';
import type { Line, Scene, Step } from '../../../engine/step';
import type { Estimate } from '../../../engine/workers/service';
import {
  chancesAt,
  skipBinding,
  type GameScreens,
  type GameView,
  type ViewContext,
} from '../../../screen/game-view';
import { bind, KEYS, type Binding } from '../../../screen/keymap';
import type { Style } from '../../../screen/theme';
import { BoardLayout } from '../../common/widgets/board';
import { happening } from '../../common/widgets/captions';
import { screens as caucus } from '../caucus/view';
import { SEATS, type RaceSeat } from '../rules';
import type { RaceTypes } from '../schema';
import { RACE_KEYS } from './keys';
import { NEXT_THROW_HEIGHT, NextThrowPanel } from './next-throw';
import { DiePanel, RUNNER_HEIGHT, RunnerPanel } from './panels';
import { RaceStoryteller } from './story';

const SPACE_THROWS = 'Space throws';
const INKS = ['one', 'two'] as const;
const TOKENS = ['tokenOne', 'tokenTwo'] as const;
const TALL_SIDE = 28;

class RaceView implements GameView<RaceTypes> {
  readonly element: BoardLayout;
  private readonly runners: RunnerPanel[];
  private readonly diePanel: DiePanel;
  private readonly nextThrow: NextThrowPanel;
  /** The throw that the last frame showed, while its token was on its way. */
  private drawn: { step: Step; layout: number } | undefined;
  private shownChances = { step: -1, estimates: [] as Estimate[] };

  constructor(private readonly context: ViewContext<RaceTypes>) {
    this.element = new BoardLayout({ screen: context.front.display }, context.game.record.setup.board);
    this.element.target = { name: 'space' };
    const parent = this.element.side;
    this.runners = SEATS.map(
      (seat) => new RunnerPanel({ parent, top: seat * RUNNER_HEIGHT, height: RUNNER_HEIGHT }),
    );
    this.diePanel = new DiePanel({ parent, top: SEATS.length * RUNNER_HEIGHT });
    this.nextThrow = new NextThrowPanel({ parent, bottom: 0, height: NEXT_THROW_HEIGHT });
  }

  /** The round under way, or about to begin. */
  status({ position: { runners, next, result }, cue }: Scene<RaceTypes>): string {
    return `turn ${runners[0].turns + (next === 0 && !cue && !result ? 1 : 0)}`;
  }

  update(scene: Scene<RaceTypes>): void {
    const { game } = this.context;
    const { tiles, caption, log } = this.element;
    if (this.element.isOutdated()) this.element.layOut();
    const { layout } = this.element.screen;
    const event = happening(scene);
    const prompt = scene.cue ? undefined : this.prompt();
    caption.setData(event && prompt ? this.both(event, prompt) : (event ?? prompt ?? null));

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
    // Most frames only walk a token on from the frame before, so the rest need not be worked out again.
    const walksOn = scene.cue === 'walk' && this.drawn?.step === game.step && this.drawn.layout === layout;
    this.drawn = scene.cue && scene.events.length === 1 ? { step: game.step, layout } : undefined;
    if (walksOn) return this.updateRunner(scene.before.next, scene);
    for (const seat of SEATS) this.updateRunner(seat, scene);
    this.updateNextThrow(scene);
    this.updateDiePanel(scene);
    log.setLines((most) => game.log(most, scene));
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
      ...(!match.policy.mayPause ? [] : [context.speedBinding(), skipBinding(context)]),
    ];
  }

  private prompt(): Line | undefined {
    const { ownSeat } = this.context;
    const awaited = ownSeat?.match.awaited[0];
    if (!ownSeat || awaited === undefined) return undefined;
    const { turnSeconds } = ownSeat.match.policy;
    if (turnSeconds === undefined)
      return { text: `${SPACE_THROWS} for ${ownSeat.match.seats[awaited]?.name}`, tone: 'plain' };
    if (awaited === ownSeat.index)
      return { text: `Your throw: Space, within ${turnSeconds} s`, tone: 'plain' };
    return { text: `Waiting for ${ownSeat.match.seats[awaited]?.name}`, tone: 'quiet' };
  }

  /** What the last throw led to and whose throw it is, as far as they fit. The prompt is never left out. */
  private both(event: Line, prompt: Line): Line {
    const { pen } = this.element.caption;
    // Between two terminals a clock is running, so the prompt stays whole.
    const prompts = this.context.ownSeat?.match.policy.turnSeconds
      ? [prompt.text]
      : [prompt.text, SPACE_THROWS];
    const text = prompts
      .map((each) => `${event.text} · ${each}`)
      .find((each) => pen.measure(each) <= pen.width - 2);
    return text ? { text, tone: event.tone } : prompt;
  }

  private updateRunner(seat: RaceSeat, { position }: Scene<RaceTypes>): void {
    const { game, ownSeat } = this.context;
    const away = game instanceof Match && game.isAway(seat);
    this.runners[seat]?.setData({
      runner: position.runners[seat],
      number: seat + 1,
      name: game.record.setup.players[seat].name,
      note: away ? ' (away)' : isDuel(game.record) && ownSeat?.index === seat ? ' (you)' : '',
      active: !position.result && position.next === seat,
      ink: INKS[seat],
    });
  }

  /** While a token moves, it still shows what the throw could have been. */
  private updateNextThrow({ before, position, cue }: Scene<RaceTypes>): void {
    const { board, players } = this.context.game.record.setup;
    const { runners, next, result } = cue ? before : position;
    const panel = this.nextThrow.showIf(!result && this.element.side.height >= TALL_SIDE);
    this.diePanel.place({ bottom: panel ? NEXT_THROW_HEIGHT : 0 });
    panel?.setTitle(`Next throw: ${players[next].name}`, INKS[next]);
    panel?.setRunner(board, runners[next].cell);
  }

  /** They stand still while a token moves, so that a late answer does not ride along with a step. */
  private chances(scene: Scene<RaceTypes>, most: number): Estimate[] {
    const { game } = this.context;
    if (!scene.cue || this.shownChances.step !== game.step.number) {
      this.shownChances = { step: game.step.number, estimates: chancesAt(game, scene, most) };
    }
    return this.shownChances.estimates;
  }

  private updateDiePanel(scene: Scene<RaceTypes>): void {
    const { game, ownSeat, front } = this.context;
    const { diePanel } = this;
    const [roll] = scene.events;
    const seat = ownSeat?.index === 1 ? 1 : 0;
    const chances = front.session.settings.showOdds ? this.chances(scene, diePanel.pen.width) : [];
    diePanel.die.setData({
      face: roll?.type === 'roll' ? roll.die : 0,
      style: roll ? INKS[scene.before.next] : 'faint',
    });
    diePanel.setData({ chances, seat, name: game.record.setup.players[seat].name, ink: INKS[seat] });
  }
}

export const screens: GameScreens<RaceTypes> = {
  keys: [RACE_KEYS.throw, RACE_KEYS.auto, KEYS.speed, KEYS.skip, KEYS.menu],
  poster: {
    fighters: ['Alice', 'White Rabbit', 'Red Queen', 'March Hare', 'Unicorn', 'Bill the Lizard'],
    backdrop: 'default',
  },
  createView: (context) => new RaceView(context),
  createStoryteller: (setup) => new RaceStoryteller(setup),
  createEndPicture(parent, front, { game }) {
    const scenery = front.createScenery(parent);
    scenery.setSubject(game);
    return scenery;
  },
  variants: { caucus },
};
