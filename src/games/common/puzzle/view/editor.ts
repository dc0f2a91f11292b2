import { bind, directionOf, hidden, moved, type Binding } from '../../../../screen/keymap';
import { onClick } from '../../../../screen/mouse';
import { BOSS, guardNumbers, hasTraits, isSamePlan, type Plan, type Puzzle } from '../rules/puzzle';
import { Draft } from './draft';
import { PLANNER_KEYS as KEYS } from './keys';
import type { Pin } from './pin';
import type { Drafted } from './planner';

export interface EditorOptions {
  /** Asked at every key and frame, since a charm under the cursor changes the puzzle. */
  readonly puzzle: () => Puzzle;
  readonly plan: Plan;
  /** An earlier editor's. */
  readonly pin?: Pin;
  readonly onEdit: (plan: Plan) => void;
}

const PAGE = 8;

/** The keys and clicks that make a plan. The game adds its own, such as the key that fights. */
export class PlanEditor {
  readonly bindings: readonly Binding[];
  private readonly draft: Draft;
  private refusal: string | undefined = undefined;
  private pin: Pin | undefined;

  constructor(private readonly options: EditorOptions) {
    this.draft = new Draft(options.puzzle, options.plan);
    this.pin = options.pin;
    this.bindings = this.bind();
  }

  get plan(): Plan {
    return this.draft.plan;
  }

  /** For the planner to show. */
  get drafted(): Drafted {
    return { plan: this.draft.plan, cursor: this.draft.cursor, refusal: this.refusal, pin: this.pin };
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

  private togglePin(): void {
    const { pin, plan } = this;
    const puzzle = this.options.puzzle();
    this.pin = pin?.puzzle === puzzle && isSamePlan(pin.plan, plan) ? undefined : { puzzle, plan };
  }

  private bind(): Binding[] {
    const { draft } = this;
    const puzzle = this.options.puzzle();
    const guards = puzzle.guards.length;
    // The cursor stops at the boss only where there can be something to explain.
    const stops = [...guardNumbers(puzzle), ...(hasTraits(puzzle) ? [BOSS] : [])];
    const toggle = (guard: number): void => this.edit(() => draft.toggle(guard));
    const point = (guard: number): void => this.edit(() => void (draft.cursor = guard));
    return [
      {
        ...bind(KEYS.number, (key) => toggle(Number(key))),
        shown: guards > 1 ? `1-${Math.min(9, guards)}` : '1',
        digits: guards,
      },
      hidden(bind(KEYS.toggle, () => toggle(draft.cursor))),
      hidden(
        bind(KEYS.move, (key) =>
          point(stops[moved(stops.indexOf(draft.cursor), key, stops.length, PAGE, true)] ?? 1),
        ),
      ),
      bind(KEYS.shift, (key) => this.edit(() => draft.shift(directionOf(key)))),
      hidden(bind(KEYS.undo, () => this.edit(() => draft.dropLast()))),
      hidden(bind(KEYS.clear, () => this.setPlan([]))),
      bind(KEYS.pin, () => this.edit(() => this.togglePin())),
      onClick('pinned-plan', () => this.setPlan(this.pin?.plan ?? this.plan)),
      onClick('guard', toggle),
      onClick('pointed-foe', point),
    ];
  }
}
