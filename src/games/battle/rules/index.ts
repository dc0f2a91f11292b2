import type { DiceBox } from '../../../engine/dice';
import { NOBODY, type Emit, type Game } from '../../../engine/rules';
import type { Cast, Enemy, Hero } from '../../../input/stats';
import {
  attack,
  beginFight,
  drawReward,
  giveReward,
  isTooWeak,
  rewardEvent,
  type FightEvent,
  type FightState,
} from '../../common/fight/rules';
import { Stack } from './stack';

export const BATTLE_RESULTS = ['win', 'slain', 'too-weak'] as const;
export type BattleResult = (typeof BATTLE_RESULTS)[number];

/** Each step leads to a new screen; the phase names the screen that is showing. */
export const BATTLE_PHASES = ['welcome', 'status', 'fight', 'defeated', 'reward', 'over'] as const;

export interface BattlePosition extends FightState {
  phase: (typeof BATTLE_PHASES)[number];
  /** Rises on entering the `defeated` phase, one step after the enemy's HP reaches 0. */
  defeated: number;
  /** Attacks by both sides. */
  turns: number;
  heroAttacks: number;
  damageDealt: number;
  result: BattleResult | null;
}

export type BattleEvent = FightEvent | { type: 'end'; result: BattleResult };

export function battleStart({ hp, atk, def, med }: Hero): BattlePosition {
  return {
    hp,
    atk,
    def,
    med,
    enemyHp: 0,
    heroTurn: true,
    phase: 'welcome',
    defeated: 0,
    turns: 0,
    heroAttacks: 0,
    damageDealt: 0,
    result: null,
  };
}

/** The enemy of a fight, counting from 0 in fighting order. */
export function enemyOfFight({ enemies }: Cast, fight: number): Enemy | undefined {
  return enemies[enemies.length - 1 - fight];
}

export class Battle implements Game<BattlePosition, BattleEvent> {
  readonly position: BattlePosition;
  readonly due = NOBODY;
  private readonly fullHp: number;
  private readonly waiting = new Stack<Enemy>();

  constructor({ hero, enemies }: Cast, from?: BattlePosition) {
    this.position = from ? { ...from } : battleStart(hero);
    this.fullHp = hero.hp;
    for (const enemy of enemies) this.waiting.push(enemy);
    for (let fight = 0; fight < this.position.defeated; fight++) this.waiting.pop();
  }

  get over(): boolean {
    return this.position.phase === 'over';
  }

  snapshot(): BattlePosition {
    return { ...this.position };
  }

  step(dice: DiceBox, emit?: Emit<BattleEvent>): void {
    const state = this.position;
    const enemy = this.waiting.peek();
    if (state.phase === 'fight' && enemy) {
      if (state.enemyHp === 0) this.defeat(enemy, emit);
      else if (state.hp === 0) this.end('slain', emit);
      else this.exchange(enemy, dice, emit);
    } else if (state.phase === 'defeated') {
      const item = drawReward(dice.fights);
      giveReward(state, item);
      state.phase = 'reward';
      emit?.(rewardEvent(state, item));
    } else if (state.phase === 'welcome') {
      state.phase = 'status';
    } else if (enemy) {
      beginFight(state, enemy, emit);
      state.phase = 'fight';
      if (isTooWeak(state.atk, enemy.def)) this.end('too-weak', emit);
      else this.exchange(enemy, dice, emit);
    } else {
      this.end('win', emit);
    }
  }

  private exchange(enemy: Enemy, dice: DiceBox, emit?: Emit<BattleEvent>): void {
    const state = this.position;
    const byHero = state.heroTurn;
    const damage = attack(state, this.fullHp, enemy, dice.fights, emit);
    state.turns++;
    if (byHero) {
      state.heroAttacks++;
      state.damageDealt += damage;
    }
  }

  private defeat(enemy: Enemy, emit?: Emit<BattleEvent>): void {
    this.waiting.pop();
    this.position.defeated++;
    this.position.phase = 'defeated';
    emit?.({ type: 'defeated', enemy: enemy.name });
  }

  private end(result: BattleResult, emit?: Emit<BattleEvent>): void {
    this.position.phase = 'over';
    this.position.result = result;
    emit?.({ type: 'end', result });
  }
}
