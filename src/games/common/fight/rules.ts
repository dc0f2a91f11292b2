import type { Dice } from '../../../engine/dice';
import type { Emit } from '../../../engine/rules';
import type { Enemy, Stats } from '../../../input/stats';

/** The hero as they are now, and the state of the present or latest fight. */
export interface FightState {
  hp: number;
  atk: number;
  def: number;
  med: number;
  enemyHp: number;
  heroTurn: boolean;
}

export type Outcome = 'hit' | 'critical' | 'miss';
export const REWARDS = ['sword', 'shield', 'medicine'] as const;
export type Reward = (typeof REWARDS)[number];
export const STAT_RAISED = { sword: 'atk', shield: 'def', medicine: 'med' } as const;

export type FightEvent =
  | { type: 'fight'; enemy: string }
  | { type: 'medicine'; hp: number; med: number }
  | { type: 'attack'; by: 'hero' | 'enemy'; outcome: Outcome; damage: number; hp: number }
  | { type: 'defeated'; enemy: string }
  | { type: 'reward'; item: Reward; atk: number; def: number; med: number };

/** Chances in tenths: both are drawn with a ten-sided die, in the order written. */
export const OUTCOME_TENTHS = { hit: 7, critical: 2, miss: 1 } as const;
export const REWARD_TENTHS = { sword: 3, shield: 3, medicine: 4 } as const;

/** Twice this still fits in 31 bits, so the critical hit's shift stays exact. */
const MAX_GROWN_STAT = 999_999_999;

export function damageOf(outcome: Outcome, atk: number, def: number): number {
  if (outcome === 'miss') return 0;
  return Math.max(0, (outcome === 'critical' ? atk << 1 : atk) - def);
}

export function isTooWeak(heroAtk: number, enemyDef: number): boolean {
  return 2 * heroAtk <= enemyDef;
}

export function needsMedicine(hp: number, fullHp: number): boolean {
  return 10 * hp <= 3 * fullHp;
}

/** A stat after a better sword or shield. */
export function improved(stat: number): number {
  return Math.min(MAX_GROWN_STAT, stat + Math.ceil(stat / 2));
}

export function drawReward(dice: Dice): Reward {
  const roll = dice.roll(10);
  if (roll <= REWARD_TENTHS.sword) return 'sword';
  return roll <= REWARD_TENTHS.sword + REWARD_TENTHS.shield ? 'shield' : 'medicine';
}

function drawOutcome(dice: Dice): Outcome {
  const roll = dice.roll(10);
  if (roll <= OUTCOME_TENTHS.hit) return 'hit';
  return roll <= OUTCOME_TENTHS.hit + OUTCOME_TENTHS.critical ? 'critical' : 'miss';
}

export function beginFight(state: FightState, enemy: Enemy, emit?: Emit<FightEvent>): void {
  state.enemyHp = enemy.hp;
  state.heroTurn = true;
  emit?.({ type: 'fight', enemy: enemy.name });
}

/** Plays one side's turn and returns the damage of its attack. */
export function attack(
  state: FightState,
  fullHp: number,
  enemy: Stats,
  dice: Dice,
  emit?: Emit<FightEvent>,
): number {
  const outcome = drawOutcome(dice);
  const byHero = state.heroTurn;
  state.heroTurn = !byHero;
  if (!byHero) {
    const damage = damageOf(outcome, enemy.atk, state.def);
    state.hp = Math.max(0, state.hp - damage);
    emit?.({ type: 'attack', by: 'enemy', outcome, damage, hp: state.hp });
    return damage;
  }
  if (state.med > 0 && needsMedicine(state.hp, fullHp)) {
    state.med--;
    state.hp = fullHp;
    emit?.({ type: 'medicine', hp: state.hp, med: state.med });
  }
  const damage = damageOf(outcome, state.atk, enemy.def);
  state.enemyHp = Math.max(0, state.enemyHp - damage);
  emit?.({ type: 'attack', by: 'hero', outcome, damage, hp: state.enemyHp });
  return damage;
}

export function giveReward(state: FightState, item: Reward): void {
  if (item === 'sword') state.atk = improved(state.atk);
  else if (item === 'shield') state.def = improved(state.def);
  else state.med++;
}

export function rewardEvent({ atk, def, med }: FightState, item: Reward): FightEvent {
  return { type: 'reward', item, atk, def, med };
}
