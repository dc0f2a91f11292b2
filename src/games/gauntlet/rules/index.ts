import type { DiceBox } from '../../../engine/dice';
import { NOBODY, ONLY_SEAT, type Emit, type Game } from '../../../engine/rules';
import {
  isSamePlan,
  planProblem,
  TOP_SCORE,
  type Plan,
  type SolvedPuzzle,
} from '../../common/puzzle/rules/puzzle';
import {
  newShowing,
  SHOWING_PHASES,
  stepShowing,
  type Showing,
  type ShowingEvent,
  type ShowingResult,
} from '../../common/puzzle/rules/showing';
import { figuresOf } from '../../common/puzzle/solver/figures';

/** A try is a showing, which is then scored. */
export const GAUNTLET_PHASES = ['plan', ...SHOWING_PHASES, 'over'] as const;

export interface Try {
  readonly plan: Plan;
  readonly score: number;
}

/** The showing is that of the present or latest try. */
export interface GauntletPosition extends Showing<'plan' | 'over'> {
  /** Those that have been scored. */
  tries: readonly Try[];
}

export type GauntletChoice = Plan | 'stop';

export type GauntletEvent =
  | ShowingEvent
  | { type: 'plan'; plan: Plan }
  | { type: 'tried'; result: ShowingResult; chance: number; score: number }
  | { type: 'end'; score: number | null; tries: number; plan: Plan | null };

export interface GauntletTerms {
  readonly puzzle: SolvedPuzzle;
  readonly mostTries: number;
  /** A first try that was given before the game began. */
  readonly opening: Plan | null;
}

/** The first try with the highest score. */
export function bestTry({ tries }: GauntletPosition): Try | undefined {
  return tries.reduce<Try | undefined>(
    (best, each) => (best && best.score >= each.score ? best : each),
    undefined,
  );
}

/** Which try had this plan, from 0, or -1. */
export function tryWith({ tries }: GauntletPosition, plan: Plan): number {
  return tries.findIndex((each) => isSamePlan(each.plan, plan));
}

export class Gauntlet implements Game<GauntletPosition, GauntletEvent, GauntletChoice> {
  readonly position: GauntletPosition;
  private readonly puzzle: SolvedPuzzle;

  constructor(
    private readonly terms: GauntletTerms,
    from?: GauntletPosition,
  ) {
    this.puzzle = terms.puzzle;
    this.position = from ? { ...from } : { ...newShowing(this.puzzle, []), phase: 'plan', tries: [] };
  }

  get over(): boolean {
    return this.position.phase === 'over';
  }

  get due(): readonly number[] {
    const { phase, tries } = this.position;
    return phase === 'plan' && (tries.length > 0 || !this.terms.opening) ? ONLY_SEAT : NOBODY;
  }

  allows(choice: GauntletChoice): boolean {
    const { guards, limit } = this.puzzle;
    return (
      choice === 'stop' || (!planProblem(choice, guards.length, limit) && tryWith(this.position, choice) < 0)
    );
  }

  snapshot(): GauntletPosition {
    return { ...this.position };
  }

  step(dice: DiceBox, emit?: Emit<GauntletEvent>, choice?: GauntletChoice): void {
    const state = this.position;
    if (state.phase === 'plan') this.choose(choice ?? this.terms.opening ?? 'stop', emit);
    else if (state.phase === 'shown') this.score(emit);
    else stepShowing(this.puzzle, state, dice.fights, emit);
  }

  private choose(choice: GauntletChoice, emit?: Emit<GauntletEvent>): void {
    if (choice === 'stop') return this.end(emit);
    Object.assign(this.position, newShowing(this.puzzle, choice));
    emit?.({ type: 'plan', plan: choice });
  }

  private score(emit?: Emit<GauntletEvent>): void {
    const state = this.position;
    const { chance, score } = figuresOf(this.puzzle, state.plan);
    state.tries = [...state.tries, { plan: state.plan, score }];
    state.phase = 'plan';
    emit?.({ type: 'tried', result: state.result ?? 'slain', chance, score });
    if (score === TOP_SCORE || state.tries.length >= this.terms.mostTries) this.end(emit);
  }

  private end(emit?: Emit<GauntletEvent>): void {
    const best = bestTry(this.position);
    this.position.phase = 'over';
    emit?.({
      type: 'end',
      score: best?.score ?? null,
      tries: this.position.tries.length,
      plan: best?.plan ?? null,
    });
  }
}
