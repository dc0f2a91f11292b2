import type { DiceBox } from '../../../engine/dice';
import { NOBODY, ONLY_SEAT, type Emit, type Game } from '../../../engine/rules';
import type { CharmName } from '../../common/puzzle/rules/charms';
import { planProblem, type Plan, type Puzzle } from '../../common/puzzle/rules/puzzle';
import {
  newShowing,
  stepShowing,
  type Showing,
  type ShowingEvent,
  type ShowingResult,
} from '../../common/puzzle/rules/showing';
import { floorOf, puzzleOn, type Terms } from './terms';

export const DESCENT_PHASES = ['charm', 'plan', 'over'] as const;

/** A plan whose showing has ended. */
export interface Try {
  readonly floor: number;
  readonly plan: Plan;
  readonly result: ShowingResult;
  /** How many of its fights were won. */
  readonly beaten: number;
}

/** No chance or score is stored: the solver derives them, so the rules search nothing and a replay cannot forge them. */
export interface DescentPosition extends Showing<(typeof DESCENT_PHASES)[number]> {
  floor: number;
  lives: number;
  taken: readonly CharmName[];
  tries: readonly Try[];
  /** The steps that the present or latest showing has had. */
  shownSteps: number;
}

export type DescentChoice = CharmName | Plan | 'stop';

export type DescentEvent =
  | ShowingEvent
  | { type: 'floor'; floor: number }
  | { type: 'charm'; charm: CharmName }
  | { type: 'plan'; plan: Plan }
  | { type: 'tried'; result: ShowingResult; lives: number }
  | { type: 'end'; won: boolean; floors: number; lives: number };

export function floorsCleared({ tries }: DescentPosition): number {
  return tries.filter(({ result }) => result === 'win').length;
}

export function isWon({ floors }: Terms, position: DescentPosition): boolean {
  return floorsCleared(position) === floors.length;
}

export function triesOn({ tries }: DescentPosition, floor: number): Try[] {
  return tries.filter((each) => each.floor === floor);
}

export function isShowing({ phase }: DescentPosition): boolean {
  return !DESCENT_PHASES.some((own) => own === phase);
}

/** Whether a showing has yet to finish with its guards. */
export function isAmongGuards(position: DescentPosition): boolean {
  const { phase, fight, plan, result } = position;
  return isShowing(position) && !result && fight + Number(phase === 'reward') < plan.length;
}

export function puzzleAt(terms: Terms, { floor, taken }: DescentPosition): Puzzle {
  return puzzleOn(terms, floor, taken);
}

export class Descent implements Game<DescentPosition, DescentEvent, DescentChoice> {
  readonly position: DescentPosition;

  constructor(
    private readonly terms: Terms,
    from?: DescentPosition,
  ) {
    const start = { floor: 1, lives: terms.lives, taken: [], tries: [], shownSteps: 0 };
    this.position = from
      ? { ...from }
      : { ...newShowing(puzzleOn(terms, 1, []), []), ...start, phase: 'plan' };
  }

  get over(): boolean {
    return this.position.phase === 'over';
  }

  get due(): readonly number[] {
    return this.over || isShowing(this.position) ? NOBODY : ONLY_SEAT;
  }

  allows(choice: DescentChoice): boolean {
    const { phase, floor } = this.position;
    if (choice === 'stop') return true;
    if (typeof choice === 'string')
      return phase === 'charm' && floorOf(this.terms, floor).offer.includes(choice);
    const { guards, limit } = puzzleAt(this.terms, this.position);
    return phase === 'plan' && !planProblem(choice, guards.length, limit);
  }

  snapshot(): DescentPosition {
    return { ...this.position };
  }

  step(dice: DiceBox, emit?: Emit<DescentEvent>, choice?: DescentChoice): void {
    const state = this.position;
    if (!isShowing(state)) return this.choose(choice ?? 'stop', emit);
    if (state.result) return this.settle(state.result, emit);
    state.shownSteps++;
    stepShowing(puzzleAt(this.terms, state), state, dice.fights, emit);
  }

  private choose(choice: DescentChoice, emit?: Emit<DescentEvent>): void {
    const state = this.position;
    if (choice === 'stop') return this.end(emit);
    if (typeof choice === 'string') {
      state.taken = [...state.taken, choice];
      state.phase = 'plan';
      return emit?.({ type: 'charm', charm: choice });
    }
    // The first floor has no step of arrival, since its plan is due from the start.
    if (state.tries.length === 0) emit?.({ type: 'floor', floor: 1 });
    Object.assign(state, newShowing(puzzleAt(this.terms, state), choice), { shownSteps: 0 });
    emit?.({ type: 'plan', plan: choice });
  }

  private settle(result: ShowingResult, emit?: Emit<DescentEvent>): void {
    const state = this.position;
    const { floor, plan, fight } = state;
    const won = result === 'win';
    state.tries = [...state.tries, { floor, plan, result, beaten: fight + Number(won) }];
    if (!won) state.lives--;
    state.phase = 'plan';
    emit?.({ type: 'tried', result, lives: state.lives });
    if (state.lives === 0 || isWon(this.terms, state)) return this.end(emit);
    if (!won) return;
    Object.assign(state, { floor: floor + 1, phase: 'charm', plan: [] });
    emit?.({ type: 'floor', floor: state.floor });
  }

  private end(emit?: Emit<DescentEvent>): void {
    const state = this.position;
    state.phase = 'over';
    emit?.({ type: 'end', won: isWon(this.terms, state), floors: floorsCleared(state), lives: state.lives });
  }
}
