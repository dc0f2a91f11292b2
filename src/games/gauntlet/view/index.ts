import { Playback } from '../../../engine/match/playback';
import type { Scene } from '../../../engine/step';
import {
  pauseBinding,
  skipBinding,
  type GameScreens,
  type GameView,
  type ViewContext,
} from '../../../screen/game-view';
import { bind, hidden, KEYS, type Binding } from '../../../screen/keymap';
import type { Entry } from '../../../screen/widgets/text';
import { Widget } from '../../../screen/widgets/widget';
import { percent } from '../../../text/format';
import { Gallery } from '../../common/arena/gallery';
import { describeFalls } from '../../common/puzzle/advice';
import { figuresOf } from '../../common/puzzle/solver/figures';
import { Planner, type Planning } from '../../common/puzzle/view/planner';
import { ShowingView } from '../../common/puzzle/view/showing';
import { TIPS } from '../help';
import { bestTry } from '../rules';
import type { GauntletTypes } from '../schema';
import { TryEditor } from './editor';
import { GAUNTLET_KEYS } from './keys';
import { March } from './march';
import { Review } from './review';
import { TRIES_WIDTH, TriesTable } from './tries';

type Part = 'planner' | 'showing' | 'march';

class GauntletView implements GameView<GauntletTypes> {
  readonly element: Widget;
  private readonly planner: Planner;
  private readonly tries: TriesTable;
  private readonly gallery: Gallery;
  /** Made at the first try, so that a room which starts together is playing sooner. */
  private showing: ShowingView | undefined = undefined;
  private march: March | undefined = undefined;
  /** Made when the player turns to planning, which puts the last try's march away. */
  private editing: { step: number; editor: TryEditor } | undefined = undefined;
  private wentOn = false;

  constructor(private readonly context: ViewContext<GauntletTypes>) {
    const parent = (this.element = new Widget({ screen: context.front.display }));
    const { campaign, puzzle } = context.game.record.setup;
    const cast = campaign && { hero: puzzle.hero, enemies: [puzzle.boss] };
    this.gallery = new Gallery(context.front, { ...campaign, cast, backdrop: 'gauntlet' });
    this.planner = new Planner(parent, this.gallery);
    this.tries = new TriesTable({ parent: this.planner });
  }

  status(scene: Scene<GauntletTypes>): string {
    const { record, unranked } = this.context.game;
    const { puzzle, mostTries, day } = record.setup;
    const { tries, fight, plan, phase, marched } = scene.position;
    const part = this.partAt(scene);
    const scored = phase === 'over' || (part === 'march' && marched === undefined);
    // The top line of 80 columns must keep room for a past day's date.
    const best = day && unranked ? 'best' : 'best wins';
    const where =
      part === 'showing' ? `fight ${fight + 1} of ${plan.length + 1}` : `${best} ${percent(puzzle.best)}`;
    return `try ${Math.max(1, tries.length + (scored ? 0 : 1))} of ${mostTries} · ${where}`;
  }

  update(scene: Scene<GauntletTypes>): void {
    const { game } = this.context;
    const { setup } = game.record;
    const part = this.partAt(scene);
    if (this.planner.showIf(part === 'planner')) this.updatePlanner(scene);
    if (part === 'showing') this.showing ??= new ShowingView(this.element, this.gallery);
    if (part === 'march') this.march ??= new March(this.element, this.gallery);
    this.showing?.showIf(part === 'showing')?.update({
      puzzle: setup.puzzle,
      scene,
      story: game.definition.narrate(setup, scene),
      log: (most) => game.log(most, scene),
    });
    this.march?.showIf(part === 'march')?.update(setup, scene.position, this.verdict(scene));
  }

  playerBindings(): Binding[] {
    const { context } = this;
    const { game, ownSeat } = context;
    if (!ownSeat) return [];
    if (!context.playsByHand) return [pauseBinding(context), context.speedBinding(), skipBinding(context)];
    const scene = context.front.session.settings.reducedMotion ? game.step : game.scene;
    const { phase, marched } = scene.position;
    if (marched !== undefined)
      return [bind(GAUNTLET_KEYS.skip, () => context.send({ type: 'settle' }), 'skip')];
    const goOn = (): void | Promise<void> => {
      this.wentOn = true;
      return context.send({ type: 'hurry' });
    };
    if (phase === 'over') return [bind(GAUNTLET_KEYS.next, goOn, 'go on')];
    if (game.step.due.length === 0)
      return [bind(GAUNTLET_KEYS.skip, () => context.send({ type: 'hurry' })), context.speedBinding()];
    if (this.partAt(scene) === 'planner') return this.editor()?.bindings ?? [];
    // A guard's number goes straight on to planning, and counts there.
    const edit = (key: string): void | Promise<void> =>
      this.editor()
        ?.bindings.find(({ keys }) => keys.includes(key))
        ?.run(key);
    const editKeys = [
      GAUNTLET_KEYS.number,
      GAUNTLET_KEYS.move,
      GAUNTLET_KEYS.clear,
      GAUNTLET_KEYS.recall,
      GAUNTLET_KEYS.undo,
      GAUNTLET_KEYS.pin,
    ];
    return [
      bind(GAUNTLET_KEYS.next, () => void this.editor()),
      ...editKeys.map((spec) => hidden(bind(spec, edit))),
      bind(GAUNTLET_KEYS.hint, edit),
      bind(GAUNTLET_KEYS.stop, edit),
    ];
  }

  staysAtEnd(): boolean {
    const { game, playsByHand } = this.context;
    return playsByHand && !this.wentOn && this.partAt(game.step) === 'march';
  }

  private updatePlanner(scene: Scene<GauntletTypes>): void {
    const { setup } = this.context.game.record;
    const side = { widget: this.tries, leastWidth: TRIES_WIDTH, rows: setup.mostTries };
    this.planner.update(setup.puzzle, this.planning(scene), side);
    if (this.tries.isOutdated(setup, scene.position)) this.tries.setTries(setup, scene.position);
  }

  private partAt({ position: { phase, marched }, events }: Scene<GauntletTypes>): Part {
    const justScored = events[0]?.type === 'tried' && this.editing?.step !== this.context.game.step.number;
    if (marched !== undefined || justScored) return 'march';
    return phase === 'plan' || phase === 'ready' || phase === 'over' ? 'planner' : 'showing';
  }

  /** Undefined unless this terminal is to plan now. */
  private editor(): TryEditor | undefined {
    const { game, ownSeat, playsByHand } = this.context;
    if (!ownSeat || !playsByHand || game.step.due.length === 0) return undefined;
    if (this.editing?.step !== game.step.number)
      this.editing = {
        step: game.step.number,
        editor: new TryEditor(this.context, ownSeat, this.editing?.editor),
      };
    return this.editing.editor;
  }

  private planning(scene: Scene<GauntletTypes>): Planning {
    const { game } = this.context;
    const next = game instanceof Playback ? (game as Playback<GauntletTypes>).nextMove?.choice : undefined;
    const plan = next && next !== 'stop' ? next : scene.position.plan;
    return this.editor()?.planning ?? { plan, notes: game.log(1, scene) };
  }

  private verdict({ position }: Scene<GauntletTypes>): Entry[] {
    const { puzzle } = this.context.game.record.setup;
    if (position.marched !== undefined) return [{ text: TIPS.score, tone: 'quiet' }];
    const { chance, score } = figuresOf(puzzle, position.plan);
    const isBest = bestTry(position) === position.tries.at(-1);
    const record = isBest && position.tries.length > 1 ? ', the best so far' : '';
    return [
      { text: `Score ${score}${record}.`, tone: isBest ? 'good' : 'warning' },
      { text: `This plan wins ${percent(chance)}, and the best ${percent(puzzle.best)}.`, tone: 'strong' },
      { text: describeFalls(puzzle, position.plan), tone: 'plain' },
    ];
  }
}

const { number, toggle, shift, undo, clear, pin, recall, fight, hint, stop, skip } = GAUNTLET_KEYS;

export const screens: GameScreens<GauntletTypes> = {
  keys: [number, toggle, shift, undo, clear, pin, recall, fight, hint, stop, skip, KEYS.speed, KEYS.menu],
  poster: {
    fighters: ['Alice', 'Card Soldier', 'Jabberwock', 'Knave of Hearts', 'March Hare', 'Dormouse'],
    backdrop: 'gauntlet',
  },
  createView: (context) => new GauntletView(context),
  createDebrief: async (parent, front, { setup }) =>
    new (await import('./debrief')).GauntletDebrief(parent, front, setup),
  createReview: (parent) => new Review({ parent }),
};
