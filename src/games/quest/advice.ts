import { capitalised, listed, percent } from '../../text/format';
import { Tile, tileAt, type Board } from '../common/board/board';
import { stopAtExit } from '../common/board/moves';
import { REWARDS, STAT_RAISED, type Reward } from '../common/fight/rules';
import { carriedCount, collect, type QuestPosition } from './rules';
import { foeAt, MAX_CARRIED } from './rules/world';
import type { Mistake, Review } from './solver/review';
import { chanceToBeat, optionValues, type QuestSolution } from './solver/solution';

export interface Option {
  readonly name: string;
  /** What taking it leads to. */
  readonly effect: string;
  /** For a die: where it leads, and the chance to beat the foe there. */
  readonly cell?: number;
  readonly chance?: number;
}

const PLACES: Partial<Record<Tile, string>> = {
  [Tile.trap]: 'trap',
  [Tile.ladder]: 'ladder',
  [Tile.life]: 'medicine',
};

export function placeName(board: Board, cell: number): string {
  return PLACES[tileAt(board, cell)] ?? foeAt(board, cell)?.name ?? 'open path';
}

function destination(board: Board, cell: number, { med }: QuestPosition): string {
  const notes: Partial<Record<Tile, string>> = {
    [Tile.trap]: ', back 1 to 10',
    [Tile.ladder]: ', ahead 1 to 10',
    [Tile.life]: med < MAX_CARRIED ? '' : ', but no room',
  };
  return placeName(board, cell) + (notes[tileAt(board, cell)] ?? '');
}

function rewardEffect(position: QuestPosition, item: Reward): string {
  if (carriedCount(position, item) >= MAX_CARRIED) return 'no room for more';
  const after = { ...position };
  collect(after, item);
  const stat = STAT_RAISED[item];
  return `${stat.toUpperCase()} ${position[stat]} to ${after[stat]}`;
}

/** The options of the choice at hand, as the player is shown them. A double has one. */
export function optionsAt(solution: QuestSolution, position: QuestPosition): Option[] {
  if (position.phase === 'reward') {
    return REWARDS.map((item) => ({ name: capitalised(item), effect: rewardEffect(position, item) }));
  }
  return [...new Set(position.dice)].map((die) => {
    const cell = stopAtExit(position.cell, die);
    const chance = foeAt(solution.board, cell) && chanceToBeat(solution, position, cell);
    return { name: `Move ${die}`, effect: destination(solution.board, cell, position), cell, chance };
  });
}

/** What Enter alone takes: never a reward that the hero has no room for, if another fits. */
export function defaultOption(position: QuestPosition): number {
  const fits = REWARDS.findIndex((item) => carriedCount(position, item) < MAX_CARRIED);
  return position.phase === 'reward' ? Math.max(0, fits) : 0;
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

export function hintAt(solution: QuestSolution, position: QuestPosition, lead = 'Hint'): string {
  const values = optionValues(solution, position);
  const least = Math.min(...values);
  const best = values.indexOf(least);
  if (values.every((value) => value === least)) return `${lead}: it makes no difference.`;
  const costs = values.flatMap((value, option) =>
    option === best
      ? []
      : `${optionName(position, option)} costs ${value === least ? 'nothing' : inTurns(value - least)}`,
  );
  return `${lead}: take ${optionName(position, best)}; ${listed(costs)}.`;
}

/** The choices that a review lists. */
export function costliest(review: Review | undefined): Mistake[] {
  return review?.mistakes.slice(0, 3) ?? [];
}

export function describeMistake(board: Board, { position, chosen, best, cost }: Mistake): string {
  const name = (option: number): string => {
    const die = position.phase === 'pick' ? position.dice[option] : undefined;
    return (
      optionName(position, option) + (die ? ` (${placeName(board, stopAtExit(position.cell, die))})` : '')
    );
  };
  return `Turn ${position.turns}: took ${name(chosen)}, not ${name(best)}; cost ${cost < 0.005 ? '<0.01' : cost.toFixed(2)}`;
}
