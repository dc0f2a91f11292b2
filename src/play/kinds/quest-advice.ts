import { Tile, tileAt, type Board } from '../../games/board/board';
import { stopAtExit } from '../../games/board/moves';
import { REWARDS, type Reward } from '../../games/fight';
import { carriedCount, collect, type QuestPosition } from '../../games/quest/rules';
import { foeAt, MAX_CARRIED } from '../../games/quest/world';
import type { Mistake } from '../../odds/quest/review';
import { chanceToBeat, optionValues, type QuestSolution } from '../../odds/quest/solution';
import { capitalised, listed, percent } from '../../text/format';

export interface Option {
  readonly name: string;
  /** What taking it leads to. */
  readonly effect: string;
  /** For a die: where it leads, and the chance to beat the foe there. */
  readonly cell?: number;
  readonly chance?: number;
}

function destination(board: Board, cell: number, { med }: QuestPosition): string {
  const tile = tileAt(board, cell);
  if (tile === Tile.trap) return 'trap, back 1 to 10';
  if (tile === Tile.ladder) return 'ladder, ahead 1 to 10';
  if (tile === Tile.life) return med < MAX_CARRIED ? 'a medicine' : 'a medicine, no room';
  return foeAt(board, cell)?.name ?? 'open path';
}

function rewardEffect(position: QuestPosition, item: Reward): string {
  if (carriedCount(position, item) >= MAX_CARRIED) return 'no room for more';
  const after = { ...position };
  collect(after, item);
  const stat = ({ sword: 'atk', shield: 'def', medicine: 'med' } as const)[item];
  return `${stat.toUpperCase()} ${position[stat]} to ${after[stat]}`;
}

/** The options of the choice at hand, as the player is shown them. */
export function optionsAt(solution: QuestSolution, position: QuestPosition): Option[] {
  if (position.phase === 'reward') {
    return REWARDS.map((item) => ({ name: capitalised(item), effect: rewardEffect(position, item) }));
  }
  return position.dice.map((die) => {
    const cell = stopAtExit(position.cell, die);
    const chance = foeAt(solution.board, cell) && chanceToBeat(solution, position, cell);
    return { name: `Move ${die}`, effect: destination(solution.board, cell, position), cell, chance };
  });
}

export function describeOption({ name, effect, cell, chance }: Option): string {
  const odds = chance === undefined ? '' : `, ${percent(chance)} to win`;
  return `${name}${cell === undefined ? '' : ` to cell ${cell}`}: ${effect}${odds}`;
}

function optionName(position: QuestPosition, option: number): string {
  return `the ${position.phase === 'reward' ? REWARDS[option] : position.dice[option]}`;
}

function inTurns(cost: number): string {
  return `${cost < 0.005 ? 'under 0.01' : cost.toFixed(2)} turns`;
}

export function hintAt(solution: QuestSolution, position: QuestPosition): string {
  const values = optionValues(solution, position);
  const least = Math.min(...values);
  const best = values.indexOf(least);
  if (values.every((value) => value === least)) return 'Hint: it makes no difference.';
  const costs = values.flatMap((value, option) =>
    option === best
      ? []
      : `${optionName(position, option)} costs ${value === least ? 'nothing' : inTurns(value - least)}`,
  );
  return `Hint: take ${optionName(position, best)}; ${listed(costs)}.`;
}

export function describeMistake({ position, chosen, best, cost }: Mistake): string {
  return `Turn ${position.turns}: took ${optionName(position, chosen)}, not ${optionName(position, best)}; it cost ${inTurns(cost)}`;
}
