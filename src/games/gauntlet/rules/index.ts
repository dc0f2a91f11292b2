import type { DiceBox } from '../../../engine/dice';
import { NOBODY, type Emit, type Game } from '../../../engine/rules';
import type { Enemy } from '../../../input/stats';
import {
  attack,
  beginFight,
  giveReward,
  isTooWeak,
  rewardEvent,
  type FightEvent,
  type FightState,
} from '../../common/fight/rules';
import { figuresOf } from '../../common/puzzle/solver/figures';
import {
  foesOf,
  guardOf,
  isSamePlan,
  planProblem,
  TOP_SCORE,
  type Plan,
  type SolvedPuzzle,
} from '../../common/puzzle/rules/puzzle';

export const SHOWING_RESULTS = ['win', 'slain', 'too-weak'] as const;
export type ShowingResult = (typeof SHOWING_RESULTS)[number];

/** A try goes from `ready` to `shown`, and is then scored. */
export const GAUNTLET_PHASES = ['plan', 'ready', 'fight', 'defeated', 'reward', 'shown', 'over'] as const;

export interface Try {
  readonly plan: Plan;
  readonly score: number;
}

export interface GauntletPosition extends FightState {
  phase: (typeof GAUNTLET_PHASES)[number];
  /** The plan of the present or latest try, and how its showing went. */
  plan: Plan;
  /** From 0. After a win, the fight just won. */
  fight: number;
  result: ShowingResult | null;
  /** Those that have been scored. */
  tries: readonly Try[];
}

export type GauntletChoice = Plan | 'stop';

export type GauntletEvent =
  | FightEvent
  | { type: 'plan'; plan: Plan }
  | { type: 'tried'; result: ShowingResult; chance: number; score: number }
  | { type: 'end'; score: number | null; tries: number; plan: Plan | null };

export interface GauntletTerms {
  readonly puzzle: SolvedPuzzle;
  readonly mostTries: number;
  /** A first try that was given before the game began. */
  readonly opening: Plan | null;
}

const ONLY_PLAYER = [0];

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

export function foeShown(puzzle: SolvedPuzzle, { plan, fight }: GauntletPosition): Enemy {
  return foesOf(puzzle, plan)[fight] ?? puzzle.boss;
}

function freshHero({
  hero: { hp, atk, def, med },
}: SolvedPuzzle): Omit<GauntletPosition, 'phase' | 'plan' | 'tries'> {
  return { hp, atk, def, med, enemyHp: 0, heroTurn: true, fight: 0, result: null };
}

export class Gauntlet implements Game<GauntletPosition, GauntletEvent, GauntletChoice> {
  readonly position: GauntletPosition;
  private readonly puzzle: SolvedPuzzle;

  constructor(
    private readonly terms: GauntletTerms,
    from?: GauntletPosition,
  ) {
    this.puzzle = terms.puzzle;
    this.position = from ? { ...from } : { ...freshHero(this.puzzle), phase: 'plan', plan: [], tries: [] };
  }

  get over(): boolean {
    return this.position.phase === 'over';
  }

  get due(): readonly number[] {
    const { phase, tries } = this.position;
    return phase === 'plan' && (tries.length > 0 || !this.terms.opening) ? ONLY_PLAYER : NOBODY;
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
    else if (state.phase === 'fight') this.fightOn(dice, emit);
    else if (state.phase === 'defeated') this.takePrize(emit);
    else if (state.phase === 'shown') this.score(emit);
    else {
      if (state.phase === 'reward') state.fight++;
      const foe = foeShown(this.puzzle, state);
      beginFight(state, foe, emit);
      state.phase = 'fight';
      if (isTooWeak(state.atk, foe.def)) this.endShowing('too-weak');
      else this.fightOn(dice, emit);
    }
  }

  private choose(choice: GauntletChoice, emit?: Emit<GauntletEvent>): void {
    if (choice === 'stop') return this.end(emit);
    Object.assign(this.position, freshHero(this.puzzle), { phase: 'ready', plan: choice });
    emit?.({ type: 'plan', plan: choice });
  }

  private fightOn(dice: DiceBox, emit?: Emit<GauntletEvent>): void {
    const state = this.position;
    const foe = foeShown(this.puzzle, state);
    if (state.hp === 0) return this.endShowing('slain');
    if (state.enemyHp > 0) return void attack(state, this.puzzle.hero.hp, foe, dice.fights, emit);
    emit?.({ type: 'defeated', enemy: foe.name });
    if (state.fight < state.plan.length) state.phase = 'defeated';
    else this.endShowing('win');
  }

  private takePrize(emit?: Emit<GauntletEvent>): void {
    const state = this.position;
    const { prize } = guardOf(this.puzzle, state.plan[state.fight] ?? 0);
    giveReward(state, prize);
    state.phase = 'reward';
    emit?.(rewardEvent(state, prize));
  }

  private endShowing(result: ShowingResult): void {
    this.position.phase = 'shown';
    this.position.result = result;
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
