import type { Seat } from '../../../engine/match/match';
import { Playback } from '../../../engine/match/playback';
import type { Scene } from '../../../engine/step';
import {
  pauseBinding,
  skipBinding,
  type GameScreens,
  type GameView,
  type ViewContext,
} from '../../../screen/game-view';
import { bind, directionOf, KEYS, type Binding } from '../../../screen/keymap';
import { onClick } from '../../../screen/mouse';
import type { Entry } from '../../../screen/widgets/text';
import { Widget } from '../../../screen/widgets/widget';
import { defaultOption, furtherDie, hintAt, isForced, isOpenAhead, optionsAt, type Option } from '../advice';
import { questSettings, type QuestTypes } from '../schema';
import { OPENING_TIPS, tipAt } from '../tips';
import { FightLayout } from './fight';
import { JourneyLayout } from './journey';
import { QUEST_KEYS } from './keys';
import { ReviewPanel } from './review';
import { Shortcuts } from './shortcuts';
import { Study } from './study';

const TIPS = [
  'Left and Right pick a die, Enter moves. [ ] on the board is where it leads.',
  ...OPENING_TIPS,
  'w walks on by the larger die, until either die would land on something.',
];

class QuestView implements GameView<QuestTypes> {
  readonly element: Widget;
  private readonly journey: JourneyLayout;
  /** Made at the first fight, so that a room which starts together is playing sooner. */
  private fight: FightLayout | undefined;
  private readonly shortcuts: Shortcuts;
  private readonly study: Study | undefined;
  private pick = { step: -1, option: 0 };
  /** The latest step at which a walk was asked for with something in the way. */
  private refusedWalkAt = -1;
  /** The opening tip that was shown last. Dice that play themselves leave no time to read one. */
  private tip: { step: number; index: number };

  constructor(private readonly context: ViewContext<QuestTypes>) {
    const { game, front } = context;
    this.element = new Widget({ screen: front.display });
    this.journey = new JourneyLayout({ parent: this.element }, game.record.setup.board);
    this.shortcuts = new Shortcuts(context);
    if (game instanceof Playback) this.study = new Study(context, game as Playback<QuestTypes>);
    this.tip = { step: -1, index: Math.max(1, context.game.step.position.turns) - 2 };
  }

  status({ position }: Scene<QuestTypes>): string {
    return `turn ${Math.max(1, position.turns)} · par ${this.context.game.solution?.par.toFixed(1) ?? '…'}`;
  }

  update(scene: Scene<QuestTypes>): void {
    const { game } = this.context;
    const { phase } = scene.position;
    // The step that leads onto a monster ends on the board, so that the token is seen to arrive.
    const arriving = scene.before.phase === 'pick' && scene.events.length > 0;
    const fighting = phase === 'reward' || phase === 'over' || (phase === 'fight' && !arriving);
    const options = this.options(scene);
    const choice = { options, selected: this.selectedAmong(options) };
    const advice = options.length > 0 ? this.advice(options) : [];
    if (fighting) this.fight ??= new FightLayout(this.element, this.context.front);
    this.fight?.showIf(fighting)?.update(game, scene, choice, advice);
    this.journey.showIf(!fighting)?.update(game, scene, choice, advice, this.caption());
  }

  setHeld(held: boolean): void {
    this.shortcuts.setHeld(held);
  }

  leave(): void {
    this.shortcuts.stop();
  }

  viewerBindings(): Binding[] {
    const { study, context } = this;
    const playing = context.ownSeat !== undefined;
    return [...(study?.bindings() ?? []), ...(playing ? [] : this.foesBindings(study !== undefined))];
  }

  closeBinding(): Binding | undefined {
    const { journey } = this;
    if (journey.hidden || journey.foesFit || !journey.foesWanted) return undefined;
    return bind(KEYS.back, () => void (journey.foesWanted = false));
  }

  playerBindings(): Binding[] {
    const { context } = this;
    const { game, ownSeat } = context;
    if (!ownSeat) return [];
    if (!context.playsByHand) {
      const skip = skipBinding(context);
      return [pauseBinding(context), ...this.foesBindings(), context.speedBinding(), skip];
    }
    const { phase } = game.step.position;
    if (phase === 'fight' || phase === 'over')
      return [bind(QUEST_KEYS.skipFight, () => this.hurry()), context.speedBinding()];
    // Between two choices a key first brings on the next dice. Enter then stops, so that nobody chooses blind.
    const ready = (then: (key: string) => void | Promise<void>) => (key: string) => this.hurry() ?? then(key);
    const hint = (): void | Promise<void> => {
      this.journey.foesWanted = false;
      return context.confirmHint(() => context.send({ type: 'hint' }));
    };
    return [
      bind(
        QUEST_KEYS.pick,
        ready((key) => this.moveSelection(directionOf(key))),
        phase === 'reward' ? 'pick a reward' : 'pick',
      ),
      bind(
        QUEST_KEYS.confirm,
        () => this.choose(ownSeat, this.selected() ?? 0),
        { reward: 'take it', pick: 'move', throw: 'hurry' }[phase],
      ),
      onClick(phase === 'reward' ? 'reward' : 'die', (option) => this.choose(ownSeat, option)),
      ...this.walkBindings(),
      ...this.foesBindings(),
      bind(QUEST_KEYS.hint, ready(hint)),
      context.speedBinding(),
    ];
  }

  /** A key that decides anything also ends a walk. */
  private hurry(): void | Promise<void> {
    this.shortcuts.setWalking(false);
    return this.context.send({ type: 'hurry' });
  }

  private choose({ match, index: seat }: Seat<QuestTypes>, choice: number): void | Promise<void> {
    if (match.awaited.length === 0 || this.shortcuts.walking) return this.hurry();
    return this.context.send({ type: 'choose', seat, choice });
  }

  private walkBindings(): Binding[] {
    const { step, record } = this.context.game;
    const { position, number } = step;
    if (position.phase === 'reward') return [];
    // The key stays on the bottom line where it cannot walk, or a newcomer might never see it.
    const walk = (): void => {
      if (position.phase === 'throw' || isOpenAhead(record.setup.board, position))
        this.shortcuts.setWalking(true);
      else this.refusedWalkAt = number;
    };
    return [bind(QUEST_KEYS.walk, walk, 'walk')];
  }

  private foesBindings(hidden = false): Binding[] {
    const { journey } = this;
    if (journey.hidden || journey.foesFit) return [];
    const toggle = (): void => void (journey.foesWanted = !journey.foesWanted);
    return [{ ...bind(QUEST_KEYS.foes, toggle, journey.foesWanted ? 'log' : 'foes'), hidden }];
  }

  private options({ position, cue }: Scene<QuestTypes>): Option[] {
    const { solution, record } = this.context.game;
    return !cue && (position.phase === 'pick' || position.phase === 'reward')
      ? optionsAt(record.setup.board, position, solution)
      : [];
  }

  private selected(): number | undefined {
    const { game, playsByHand } = this.context;
    if (game instanceof Playback) return (game as Playback<QuestTypes>).nextMove?.choice;
    if (!playsByHand) return undefined;
    const { number, position } = game.step;
    if (this.pick.step === number && !this.shortcuts.walking) return this.pick.option;
    return position.phase === 'pick' ? furtherDie(position) : defaultOption(position);
  }

  /** A replay may have recorded either die of a double. */
  private selectedAmong(options: readonly Option[]): number | undefined {
    const selected = this.selected();
    return selected === undefined || options.length === 0
      ? undefined
      : Math.min(selected, options.length - 1);
  }

  private moveSelection(direction: -1 | 1): void {
    const { step } = this.context.game;
    const last = this.options(step).length - 1;
    this.pick = {
      step: step.number,
      option: Math.max(0, Math.min(last, (this.selected() ?? 0) + direction)),
    };
  }

  private caption(): Entry | undefined {
    if (this.refusedWalkAt === this.context.game.step.number)
      return { text: 'No walk: a die lands on something', tone: 'warning' };
    return this.shortcuts.walking ? { text: 'Walking on. Enter stops', tone: 'plain' } : this.study?.status();
  }

  /** What there is to say about the choice at hand. */
  private advice(options: readonly Option[]): Entry[] {
    const { game, ownSeat, front } = this.context;
    const { number, position } = game.step;
    if (!ownSeat) return this.study?.comments() ?? [];
    if (ownSeat.match.hintedStep === number)
      return [
        { text: game.solution ? hintAt(game.solution, position) : 'Working out the hint…', tone: 'warning' },
      ];
    const byItself = !this.context.playsByHand || this.shortcuts.walking || isForced(position);
    if (byItself || questSettings(front.session.settings).knowsQuest) return [];
    if (this.tip.step !== number && position.phase === 'pick')
      this.tip = { step: number, index: this.tip.index + 1 };
    const tip = tipAt(position, options, TIPS[this.tip.index]);
    return tip ? [{ text: tip, tone: 'key' }] : [];
  }
}

const { pick, confirm, walk, foes, hint, skipFight, mistake, tryIt } = QUEST_KEYS;

export const screens: GameScreens<QuestTypes> = {
  keys: [pick, confirm, walk, foes, hint, skipFight, KEYS.speed, KEYS.menu],
  replayKeys: [mistake, tryIt, foes],
  poster: {
    fighters: ['Alice', 'Queen of Hearts', 'Executioner', 'Gryphon', 'Mock Turtle', 'Jubjub Bird'],
    backdrop: 'quest',
  },
  createView: (context) => new QuestView(context),
  createDebrief: async (parent, _front, { solution }) =>
    new (await import('./debrief')).QuestDebrief(parent, solution),
  createReview: (parent, solution) => new ReviewPanel({ parent }, solution),
};
