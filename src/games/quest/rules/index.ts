import type { DiceBox } from '../../../engine/dice';
import { NOBODY, ONLY_SEAT, type Emit, type Game } from '../../../engine/rules';
import type { Enemy } from '../../../input/stats';
import { EXIT_CELL, Tile, tileAt, type Board } from '../../common/board/board';
import { DIE_SIDES, followChain, stopAtExit, type Carry } from '../../common/board/moves';
import {
  attack,
  beginFight,
  drawReward,
  giveReward,
  rewardEvent,
  REWARDS,
  type FightEvent,
  type FightState,
  type Reward,
} from '../../common/fight/rules';
import { foeAt, MAX_CARRIED, QUEST_HERO, retreatFrom } from './world';

/** What the next step does. `pick` chooses an index of `dice`, `reward` an index of `REWARDS`. */
export const QUEST_PHASES = ['throw', 'pick', 'fight', 'reward', 'over'] as const;

export interface QuestPosition extends FightState {
  phase: (typeof QUEST_PHASES)[number];
  cell: number;
  swords: number;
  shields: number;
  /** Counts a turn from the moment its dice are thrown. */
  turns: number;
  dice: readonly [number, number];
}

export type QuestEvent =
  | { type: 'dice'; dice: readonly [number, number] }
  | { type: 'move'; die: number; cell: number }
  | Carry
  | { type: 'found'; med: number }
  | FightEvent
  | { type: 'retreat'; cell: number }
  | { type: 'end'; turns: number };

export function questStart(): QuestPosition {
  const { hp, atk, def } = QUEST_HERO;
  return {
    hp,
    atk,
    def,
    med: 0,
    enemyHp: 0,
    heroTurn: true,
    phase: 'throw',
    cell: 0,
    swords: 0,
    shields: 0,
    turns: 0,
    dice: [1, 1],
  };
}

export function carriedCount(position: Readonly<QuestPosition>, item: Reward): number {
  return { sword: position.swords, shield: position.shields, medicine: position.med }[item];
}

/** Gives the hero an item, unless there is no room for it. */
function collect(position: QuestPosition, item: Reward): void {
  if (carriedCount(position, item) >= MAX_CARRIED) return;
  giveReward(position, item);
  if (item === 'sword') position.swords++;
  if (item === 'shield') position.shields++;
}

export function withReward(position: Readonly<QuestPosition>, item: Reward): QuestPosition {
  const after = { ...position };
  collect(after, item);
  return after;
}

function chosen<T>(options: readonly T[], choice: number | undefined): T {
  const option = options[choice ?? -1];
  if (option === undefined)
    throw new RangeError(`choice ${choice} is not one of the ${options.length} options`);
  return option;
}

export class Quest implements Game<QuestPosition, QuestEvent, number> {
  readonly position: QuestPosition;

  constructor(
    private readonly board: Board,
    from?: QuestPosition,
  ) {
    this.position = from ? { ...from } : questStart();
  }

  get over(): boolean {
    return this.position.phase === 'over';
  }

  get due(): readonly number[] {
    return this.position.phase === 'pick' || this.position.phase === 'reward' ? ONLY_SEAT : NOBODY;
  }

  allows(choice: number): boolean {
    return choice < (this.position.phase === 'pick' ? this.position.dice : REWARDS).length;
  }

  snapshot(): QuestPosition {
    return { ...this.position };
  }

  step(dice: DiceBox, emit?: Emit<QuestEvent>, choice?: number): void {
    const state = this.position;
    const foe = foeAt(this.board, state.cell);
    if (state.phase === 'pick') this.move(chosen(state.dice, choice), dice, emit);
    else if (state.phase === 'reward') this.reward(chosen(REWARDS, choice), emit);
    else if (state.phase === 'fight' && foe) this.fight(foe, dice, emit);
    else this.throwDice(dice, emit);
  }

  private throwDice(dice: DiceBox, emit?: Emit<QuestEvent>): void {
    const state = this.position;
    state.dice = [dice.moves.roll(DIE_SIDES), dice.moves.roll(DIE_SIDES)];
    state.turns++;
    state.phase = 'pick';
    emit?.({ type: 'dice', dice: state.dice });
  }

  private move(die: number, dice: DiceBox, emit?: Emit<QuestEvent>): void {
    const state = this.position;
    const landed = stopAtExit(state.cell, die);
    emit?.({ type: 'move', die, cell: landed });
    state.cell = followChain(this.board, landed, stopAtExit, dice.carries, emit);
    const foe = foeAt(this.board, state.cell);
    state.phase = foe ? 'fight' : 'throw';
    if (foe) {
      beginFight(state, foe, emit);
    } else if (tileAt(this.board, state.cell) === Tile.life) {
      collect(state, 'medicine');
      emit?.({ type: 'found', med: state.med });
    }
  }

  private fight(foe: Enemy, dice: DiceBox, emit?: Emit<QuestEvent>): void {
    const state = this.position;
    if (state.enemyHp === 0) {
      emit?.({ type: 'defeated', enemy: foe.name });
      state.phase = state.cell === EXIT_CELL ? 'over' : 'reward';
      if (this.over) emit?.({ type: 'end', turns: state.turns });
    } else if (state.hp === 0) {
      state.med = 0;
      state.cell = retreatFrom(state.cell);
      emit?.({ type: 'retreat', cell: state.cell });
      this.reward(drawReward(dice.fights), emit);
    } else {
      attack(state, QUEST_HERO.hp, foe, dice.fights, emit);
    }
  }

  /** Every fight but the last ends here, so this is where the hero recovers for the next. */
  private reward(item: Reward, emit?: Emit<QuestEvent>): void {
    collect(this.position, item);
    this.position.hp = QUEST_HERO.hp;
    this.position.phase = 'throw';
    emit?.(rewardEvent(this.position, item));
  }
}
