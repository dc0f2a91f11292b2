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
  /** The attacks that the enemy has left in its turn, once it has made one. */
  blowsLeft?: number;
  /** The turns that the enemy has yet to sit out. */
  idleTurns?: number;
}

/** An enemy, and how a fight with it departs from the usual rules. */
export interface Opponent extends Stats {
  /** Its attacks in each turn. */
  readonly blows?: number;
  readonly ignoresDef?: boolean;
  /** The most damage that one attack does to it. */
  readonly damageCap?: number;
  /** The turns at the start in which it makes no attack. */
  readonly idleTurns?: number;
  /** The chance of a critical hit, for its attacks and for the hero's. Ordinary hits make up the difference. */
  readonly criticalTenths?: number;
  readonly heroCriticalTenths?: number;
}

export type Outcome = 'hit' | 'critical' | 'miss';
export const REWARDS = ['sword', 'shield', 'medicine'] as const;
export type Reward = (typeof REWARDS)[number];
export const STAT_RAISED = { sword: 'atk', shield: 'def', medicine: 'med' } as const;

export type FightEvent =
  | ({ type: 'fight'; enemy: string } & Partial<Stats>)
  | { type: 'medicine'; hp: number; med: number }
  | { type: 'attack'; by: 'hero' | 'enemy'; outcome: Outcome; damage: number; hp: number }
  | { type: 'defeated'; enemy: string }
  | { type: 'reward'; item: Reward; atk: number; def: number; med: number; hp?: number };

/** Chances in tenths: both are drawn with a ten-sided die, in the order written. */
export const OUTCOME_TENTHS = { hit: 7, critical: 2, miss: 1 } as const;
export const REWARD_TENTHS = { sword: 3, shield: 3, medicine: 4 } as const;

/** Twice this still fits in 31 bits, so the critical hit's shift stays exact. */
const MAX_GROWN_STAT = 999_999_999;

export function damageOf(outcome: Outcome, atk: number, def: number): number {
  if (outcome === 'miss') return 0;
  return Math.max(0, (outcome === 'critical' ? atk << 1 : atk) - def);
}

export function damageTo(enemy: Opponent, outcome: Outcome, heroAtk: number): number {
  return Math.min(damageOf(outcome, heroAtk, enemy.def), enemy.damageCap ?? Infinity);
}

export function damageFrom(enemy: Opponent, outcome: Outcome, heroDef: number): number {
  return damageOf(outcome, enemy.atk, enemy.ignoresDef ? 0 : heroDef);
}

/** The tenths of attacks that are not a miss. */
export const LANDING_TENTHS = OUTCOME_TENTHS.hit + OUTCOME_TENTHS.critical;

export function isTooWeak(heroAtk: number, enemyDef: number): boolean {
  return 2 * heroAtk <= enemyDef;
}

export function needsMedicine(hp: number, fullHp: number): boolean {
  return 10 * hp <= 3 * fullHp;
}

/** The most HP at which a medicine is drunk. */
export function medicineThreshold(fullHp: number): number {
  return Math.floor((3 * fullHp) / 10);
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

function drawOutcome(dice: Dice, criticalTenths: number = OUTCOME_TENTHS.critical): Outcome {
  const roll = dice.roll(10);
  if (roll <= LANDING_TENTHS - criticalTenths) return 'hit';
  return roll <= LANDING_TENTHS ? 'critical' : 'miss';
}

export function beginFight(state: FightState, enemy: Enemy, emit?: Emit<FightEvent>): void {
  state.enemyHp = enemy.hp;
  state.heroTurn = true;
  emit?.({ type: 'fight', enemy: enemy.name });
}

/** Plays the next attack, by whichever side is due, and returns its damage. */
export function attack(
  state: FightState,
  fullHp: number,
  enemy: Opponent,
  dice: Dice,
  emit?: Emit<FightEvent>,
): number {
  const byHero = state.heroTurn;
  const outcome = drawOutcome(dice, byHero ? enemy.heroCriticalTenths : enemy.criticalTenths);
  state.heroTurn = !byHero;
  if (!byHero) {
    if (enemy.blows) {
      state.blowsLeft = (state.blowsLeft || enemy.blows) - 1;
      state.heroTurn = state.blowsLeft === 0;
    }
    const damage = damageFrom(enemy, outcome, state.def);
    state.hp = Math.max(0, state.hp - damage);
    emit?.({ type: 'attack', by: 'enemy', outcome, damage, hp: state.hp });
    return damage;
  }
  if (state.med > 0 && needsMedicine(state.hp, fullHp)) {
    state.med--;
    state.hp = fullHp;
    emit?.({ type: 'medicine', hp: state.hp, med: state.med });
  }
  if (state.idleTurns) {
    state.idleTurns--;
    state.heroTurn = true;
  }
  const damage = damageTo(enemy, outcome, state.atk);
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
