// A showing is one plan played with dice. Each step is one attack, one defeat or one prize.
import type { Dice } from '../../../../engine/dice';
import type { Emit } from '../../../../engine/rules';
import { attack, beginFight, isTooWeak, type FightEvent, type FightState } from '../../fight/rules';
import { afterOpening, foeAt, hasOpening, spoilsOf, type MetFoe } from './encounter';
import { guardOf, type Plan, type Puzzle } from './puzzle';
import type { TraitName } from './traits';

export const SHOWING_RESULTS = ['win', 'slain', 'too-weak'] as const;
export type ShowingResult = (typeof SHOWING_RESULTS)[number];

/** A showing goes from `ready` to `shown`. `opened` follows a theft or a thirst, before the first attack. */
export const SHOWING_PHASES = ['ready', 'opened', 'fight', 'defeated', 'reward', 'shown'] as const;
export type ShowingPhase = (typeof SHOWING_PHASES)[number];

/** A game's position extends this, with phases of its own before and after the showing's. */
export interface Showing<Phase extends string = string> extends FightState {
  phase: ShowingPhase | Phase;
  plan: Plan;
  /** From 0. After a win, the fight just won. */
  fight: number;
  result: ShowingResult | null;
}

export type ShowingEvent = FightEvent | { type: 'trait'; trait: TraitName; hp: number; med: number };

export function newShowing({ hero: { hp, atk, def, med } }: Puzzle, plan: Plan): Showing<never> {
  return {
    ...{ hp, atk, def, med, enemyHp: 0, heroTurn: true, blowsLeft: undefined, idleTurns: undefined },
    ...{ fight: 0, result: null, phase: 'ready', plan },
  };
}

/** The foe of the present or latest fight, as it was met. */
export function foeShown(puzzle: Puzzle, { plan, fight }: Pick<Showing, 'plan' | 'fight'>): MetFoe {
  return foeAt(puzzle, plan, fight);
}

/** Plays one step of a showing that is not yet `shown`. */
export function stepShowing(puzzle: Puzzle, state: Showing, dice: Dice, emit?: Emit<ShowingEvent>): void {
  if (state.phase === 'defeated') return takePrize(puzzle, state, emit);
  if (state.phase === 'reward') state.fight++;
  const foe = foeShown(puzzle, state);
  if (state.phase === 'ready' || state.phase === 'reward') {
    open(state, foe, emit);
    if (hasOpening(foe)) return;
  }
  state.phase = 'fight';
  if (isTooWeak(state.atk, foe.def)) return end(state, 'too-weak');
  if (state.hp === 0) return end(state, 'slain');
  if (state.enemyHp > 0) return void attack(state, puzzle.hero.hp, foe, dice, emit);
  emit?.({ type: 'defeated', enemy: foe.name });
  if (state.fight < state.plan.length) state.phase = 'defeated';
  else end(state, 'win');
}

function open(state: Showing, foe: MetFoe, emit?: Emit<ShowingEvent>): void {
  beginFight(state, foe);
  emit?.({ type: 'fight', enemy: foe.name, hp: foe.hp, atk: foe.atk, def: foe.def });
  const { hp, med } = afterOpening(foe, state);
  Object.assign(state, { phase: 'opened', hp, med, idleTurns: foe.idleTurns, blowsLeft: undefined });
  if (foe.trait && hasOpening(foe)) emit?.({ type: 'trait', trait: foe.trait, hp, med });
}

function takePrize(puzzle: Puzzle, state: Showing, emit?: Emit<ShowingEvent>): void {
  const { prize } = guardOf(puzzle, state.plan[state.fight] ?? 0);
  const { atk, def, ...gained } = spoilsOf(puzzle, state, prize);
  const [hp, med] = [Math.min(puzzle.hero.hp, state.hp + gained.hp), state.med + gained.med];
  Object.assign(state, { phase: 'reward', hp, atk, def, med });
  emit?.({ type: 'reward', item: prize, atk, def, med, ...(gained.hp > 0 && { hp }) });
}

function end(state: Showing, result: ShowingResult): void {
  state.phase = 'shown';
  state.result = result;
}
