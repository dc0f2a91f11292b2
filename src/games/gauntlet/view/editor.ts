import type { Seat } from '../../../engine/match/match';
import { confirm } from '../../../engine/menu-items';
import type { ViewContext } from '../../../screen/game-view';
import { bind, hidden, type Binding } from '../../../screen/keymap';
import { onClick } from '../../../screen/mouse';
import { inTone, type Entry } from '../../../screen/widgets/text';
import { describeRemedy, doubtAbout } from '../../common/puzzle/advice';
import { PlanEditor } from '../../common/puzzle/view/editor';
import type { Planning } from '../../common/puzzle/view/planner';
import { TIPS } from '../help';
import { tryLine } from '../narration';
import { bestTry, tryWith, type GauntletChoice } from '../rules';
import { gauntletSettings, type GauntletTypes } from '../schema';
import { GAUNTLET_KEYS as KEYS } from './keys';

type Done = void | Promise<void>;

/** A player's keys while planning, and what the planner then shows. It lasts for one try. */
export class TryEditor {
  readonly bindings: Binding[];
  private readonly editor: PlanEditor;
  private hint: string | undefined = undefined;

  constructor(
    private readonly context: ViewContext<GauntletTypes>,
    private readonly ownSeat: Seat<GauntletTypes>,
    earlier: TryEditor | undefined,
  ) {
    const { game, draft } = context;
    const editor = (this.editor = new PlanEditor({
      puzzle: () => game.record.setup.puzzle,
      plan: draft && draft !== 'stop' ? draft : game.step.position.plan,
      pin: earlier?.editor.drafted.pin,
      onEdit: (plan) => context.keepDraft(plan),
    }));
    this.bindings = [
      ...editor.bindings,
      hidden(bind(KEYS.recall, () => editor.setPlan(bestTry(game.step.position)?.plan ?? editor.plan))),
      onClick('try', (index) => editor.setPlan(game.step.position.tries[index]?.plan ?? [])),
      bind(KEYS.fight, () => this.fight()),
      bind(KEYS.hint, () => context.confirmHint(() => context.send({ type: 'hint' }))),
      bind(KEYS.stop, () => this.confirmStop()),
    ];
  }

  get planning(): Planning {
    if (this.ownSeat.match.hintedStep === this.context.game.step.number) this.hint ??= this.askForHint();
    return { hint: this.hint, notes: this.notes(), ...this.editor.drafted };
  }

  private choose(choice: GauntletChoice): Done {
    return this.context.send({ type: 'choose', seat: this.ownSeat.index, choice });
  }

  private fight(): Done {
    const { game, front } = this.context;
    const { plan } = this.editor;
    const earlier = tryWith(game.step.position, plan);
    if (earlier >= 0) return this.editor.refuse(`That is try ${earlier + 1}. Change the plan for another.`);
    // A slip of the finger should not cost one of five tries.
    const text = doubtAbout(game.record.setup.puzzle, plan);
    if (!text) return this.choose(plan);
    return confirm(front, { title: 'Spend a try on it?', text, no: 'plan on', yes: 'fight' }, () =>
      this.choose(plan),
    );
  }

  private confirmStop(): Done {
    const { game, front } = this.context;
    if (this.context.isHomework) return this.context.stopHomework(() => this.choose('stop'));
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
    const { position } = game.step;
    const { plan } = this.editor;
    const shown = tryWith(position, plan);
    const tried = position.tries.map((_, index) => ({
      text: tryLine(game.record.setup, position, index),
      tone: index === shown ? ('strong' as const) : ('quiet' as const),
    }));
    // A study's line tells how to solve it, which a room keeps for the debrief.
    const about = this.context.mayHint && game.record.setup.campaign?.about;
    const tips = gauntletSettings(front.session.settings).knowsGauntlet ? [] : this.tips();
    return [
      ...(shown < 0 ? [] : tried.splice(shown, 1)),
      ...inTone('good', about ? [about] : []),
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
    const taken = this.editor.plan.length;
    if (step.position.tries.length > 0) return [describeRemedy(record.setup.puzzle, step.position.plan)];
    if (taken === 0) return [`${TIPS.goal} Press a guard's number.`];
    return [taken < record.setup.puzzle.limit ? TIPS.tolls : `${TIPS.order} Then f fights.`];
  }
}
