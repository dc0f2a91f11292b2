import type { Seat } from '../../../engine/match/match';
import { confirm } from '../../../engine/menu-items';
import type { ViewContext } from '../../../screen/game-view';
import { bind, directionOf, hidden, moved, type Binding } from '../../../screen/keymap';
import { onClick } from '../../../screen/mouse';
import { inTone, type Entry } from '../../../screen/widgets/text';
import { TIPS } from '../help';
import { tryLine } from '../narration';
import { bestTry, tryWith, type GauntletChoice } from '../rules';
import { gauntletSettings, type GauntletTypes } from '../schema';
import { stagesOf } from '../../common/puzzle/solver/tolls';
import { Draft } from './draft';
import { GAUNTLET_KEYS as KEYS } from './keys';
import type { Planning } from './planner';

type Done = void | Promise<void>;

/** A player's keys while planning, and what the planner then shows. It lasts for one try. */
export class PlanEditor {
  readonly bindings: Binding[];
  private readonly draft: Draft;
  private refusal: string | undefined = undefined;
  private hint: string | undefined = undefined;

  constructor(
    private readonly context: ViewContext<GauntletTypes>,
    private readonly ownSeat: Seat<GauntletTypes>,
  ) {
    const { game, draft: begun } = context;
    this.draft = new Draft(
      game.record.setup.puzzle,
      begun && begun !== 'stop' ? begun : game.step.position.plan,
    );
    this.draft.cursor = this.draft.plan.at(-1) ?? 1;
    this.bindings = this.bind();
  }

  get planning(): Planning {
    return { plan: this.draft.plan, cursor: this.draft.cursor, notes: this.notes() };
  }

  private bind(): Binding[] {
    const { context, draft } = this;
    const { guards } = context.game.record.setup.puzzle;
    const editing =
      <Input = string>(edit: (input: Input) => string | void) =>
      (input: Input): void => {
        this.refusal = edit(input) ?? undefined;
        context.keepDraft(draft.plan);
      };
    const move = (key: string): void =>
      void (draft.cursor = 1 + moved(draft.cursor - 1, key, guards.length, 8, true));
    const recall = (): void => void (draft.plan = bestTry(context.game.step.position)?.plan ?? draft.plan);
    return [
      {
        ...bind(
          KEYS.number,
          editing((key) => draft.toggle(Number(key))),
        ),
        shown: guards.length > 1 ? `1-${Math.min(9, guards.length)}` : '1',
      },
      hidden(
        bind(
          KEYS.toggle,
          editing(() => draft.toggle(draft.cursor)),
        ),
      ),
      hidden(bind(KEYS.move, editing(move))),
      bind(
        KEYS.shift,
        editing((key) => draft.shift(directionOf(key))),
      ),
      hidden(
        bind(
          KEYS.undo,
          editing(() => draft.dropLast()),
        ),
      ),
      hidden(
        bind(
          KEYS.clear,
          editing(() => void (draft.plan = [])),
        ),
      ),
      hidden(bind(KEYS.recall, editing(recall))),
      onClick(
        'guard',
        editing((guard: number) => draft.toggle(guard)),
      ),
      onClick(
        'planned-guard',
        editing((guard: number) => void (draft.cursor = guard)),
      ),
      onClick(
        'try',
        editing((index: number) => void (draft.plan = context.game.step.position.tries[index]?.plan ?? [])),
      ),
      bind(KEYS.fight, () => this.fight()),
      bind(KEYS.hint, () => context.confirmHint(() => context.send({ type: 'hint' }))),
      bind(KEYS.stop, () => this.confirmStop()),
    ];
  }

  private choose(choice: GauntletChoice): Done {
    return this.context.send({ type: 'choose', seat: this.ownSeat.index, choice });
  }

  private fight(): Done {
    const { game, front } = this.context;
    const { plan } = this.draft;
    const earlier = tryWith(game.step.position, plan);
    if (earlier >= 0) return void (this.refusal = `That is try ${earlier + 1}. Change the plan for another.`);
    const blocked = stagesOf(game.record.setup.puzzle, plan).find(({ toll }) => toll === null);
    if (!blocked && (plan.length > 0 || game.record.setup.puzzle.limit === 0)) return this.choose(plan);
    // A slip of the finger should not cost one of five tries.
    const text = blocked
      ? `The hero is too weak to hurt ${blocked.foe.name}, so this plan cannot win.`
      : 'This plan has no guards: the hero goes straight to the boss.';
    return confirm(front, { title: 'Spend a try on it?', text, no: 'plan on', yes: 'fight' }, () =>
      this.choose(plan),
    );
  }

  private confirmStop(): Done {
    const { game, front } = this.context;
    const best = bestTry(game.step.position);
    const result = best ? `Your score stays ${best.score}` : 'With no try there is no result';
    const text = !this.context.mayHint
      ? `${result}. A best plan stays hidden until the round is over.`
      : `${result}, and you see a best plan.`;
    return confirm(front, { title: 'Stop here?', text, no: 'play on', yes: 'stop' }, () =>
      this.choose('stop'),
    );
  }

  private askForHint(): string {
    const { game, front } = this.context;
    void this.context
      .hintText()
      .catch((error: unknown) => (front.session.report(error), 'No hint could be worked out.'))
      .then((hint) => {
        this.hint = hint;
        game.bus.emit('change');
      });
    return 'Working out the hint…';
  }

  private notes(): Entry[] {
    const { game, front } = this.context;
    const { position, number } = game.step;
    const { plan } = this.draft;
    if (this.ownSeat.match.hintedStep === number) this.hint ??= this.askForHint();
    const shown = tryWith(position, plan);
    const tried = position.tries.map((_, index) => ({
      text: tryLine(game.record.setup, position, index),
      tone: index === shown ? ('strong' as const) : ('quiet' as const),
    }));
    const tips = gauntletSettings(front.session.settings).knowsGauntlet ? [] : this.tips();
    return [
      ...inTone('warning', [this.refusal ?? [], this.hint ?? []].flat()),
      ...(shown < 0 ? [] : tried.splice(shown, 1)),
      ...inTone('key', tips),
      ...tried.reverse(),
      ...(position.tries.length === 0 && tips.length === 0 ? game.opening(game.step) : []),
      {
        text: 'Also: Up, Down and Enter pick guards, Backspace undoes, c clears, b recalls your best try.',
        tone: 'quiet',
      },
    ];
  }

  private tips(): string[] {
    const { record, step } = this.context.game;
    const taken = this.draft.plan.length;
    if (step.position.tries.length > 0) return [TIPS.again];
    if (taken === 0) return [`${TIPS.goal} Press a guard's number.`];
    return [taken < record.setup.puzzle.limit ? TIPS.tolls : `${TIPS.order} Then f fights.`];
  }
}
