import { bind, directionOf, hidden, moved, type Binding } from '../../../../screen/keymap';
import { onClick } from '../../../../screen/mouse';
import type { Plan, Puzzle } from '../rules/puzzle';
import { Draft } from './draft';
import { PLANNER_KEYS as KEYS } from './keys';
import type { Drafted } from './planner';

export interface EditorOptions {
  /** Asked at every key and frame, since a charm under the cursor changes the puzzle. */
  readonly puzzle: () => Puzzle;
  readonly plan: Plan;
  readonly onEdit: (plan: Plan) => void;
}

const PAGE = 8;

/** The keys and clicks that make a plan. The game adds its own, such as the key that fights. */
export class PlanEditor {
  readonly bindings: readonly Binding[];
  private readonly draft: Draft;
  private refusal: string | undefined = undefined;

  constructor(private readonly options: EditorOptions) {
    this.draft = new Draft(options.puzzle, options.plan);
    this.bindings = this.bind();
  }

  get plan(): Plan {
    return this.draft.plan;
  }

  /** For the planner to show. */
  get drafted(): Drafted {
    return { plan: this.draft.plan, cursor: this.draft.cursor, refusal: this.refusal };
  }

  setPlan(plan: Plan): void {
    this.edit(() => void (this.draft.plan = plan));
  }

  /** Tells the player why a key did nothing, until the next edit. */
  refuse(why: string): void {
    this.refusal = why;
  }

  private edit(change: () => string | void): void {
    this.refusal = change() ?? undefined;
    this.options.onEdit(this.draft.plan);
  }

  private bind(): Binding[] {
    const { draft } = this;
    const guards = this.options.puzzle().guards.length;
    const toggle = (guard: number): void => this.edit(() => draft.toggle(guard));
    const point = (guard: number): void => this.edit(() => void (draft.cursor = guard));
    return [
      {
        ...bind(KEYS.number, (key) => toggle(Number(key))),
        shown: guards > 1 ? `1-${Math.min(9, guards)}` : '1',
        digits: guards,
      },
      hidden(bind(KEYS.toggle, () => toggle(draft.cursor))),
      hidden(bind(KEYS.move, (key) => point(1 + moved(draft.cursor - 1, key, guards, PAGE, true)))),
      bind(KEYS.shift, (key) => this.edit(() => draft.shift(directionOf(key)))),
      hidden(bind(KEYS.undo, () => this.edit(() => draft.dropLast()))),
      hidden(bind(KEYS.clear, () => this.setPlan([]))),
      onClick('guard', toggle),
      onClick('planned-guard', point),
    ];
  }
}
