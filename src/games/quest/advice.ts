import { capitalised, listed, percent } from '../../text/format';
import { Tile, tileAt, type Board } from '../common/board/board';
import { stopAtExit } from '../common/board/moves';
import { REWARDS, STAT_RAISED, type Reward } from '../common/fight/rules';
import { carriedCount, withReward, type QuestPosition } from './rules';
import { foeAt, MAX_CARRIED, QUEEN } from './rules/world';
import type { Mistake } from './solver/review';
import { chanceAgainst, optionValues, type QuestSolution } from './solver/solution';

export interface Option {
  readonly name: string;
  /** What taking it leads to. */
  readonly effect: string;
  /** For a die: the cell that it leads to, what is there, and the chance to beat it if that is a foe. */
  readonly cell?: number;
  readonly place?: string;
  readonly note?: string;
  readonly chance?: number;
  /** For a reward: the chance to beat the Queen without it and with it. */
  readonly queen?: readonly [number, number];
}

const PLACES: Partial<Record<Tile, string>> = {
  [Tile.trap]: 'trap',
  [Tile.ladder]: 'ladder',
  [Tile.life]: 'medicine',
};

export function placeName(board: Board, cell: number): string {
  return PLACES[tileAt(board, cell)] ?? foeAt(board, cell)?.name ?? 'open path';
}

function clauseOn(board: Board, cell: number, { med }: QuestPosition): string | undefined {
  const clauses: Partial<Record<Tile, string>> = {
    [Tile.trap]: 'back 1 to 10',
    [Tile.ladder]: 'ahead 1 to 10',
    [Tile.life]: med < MAX_CARRIED ? undefined : 'but no room',
  };
  return clauses[tileAt(board, cell)];
}

function rewardEffect(position: QuestPosition, item: Reward): string {
  if (carriedCount(position, item) >= MAX_CARRIED) return 'no room for more';
  const after = withReward(position, item);
  const stat = STAT_RAISED[item];
  return `${stat.toUpperCase()} ${position[stat]} to ${after[stat]}`;
}

/** The cell that each die leads to. */
export function destinations({ cell, dice }: QuestPosition): number[] {
  return dice.map((die) => stopAtExit(cell, die));
}

/** The index of the die that goes further; the first, if they go equally far. */
export function furtherDie(position: QuestPosition): number {
  const cells = destinations(position);
  return cells.indexOf(Math.max(...cells));
}

/** Whether both dice lead to one cell: a double, or two that reach the exit. */
export function isForced(position: QuestPosition): boolean {
  return position.phase === 'pick' && new Set(destinations(position)).size === 1;
}

/** Whether a die is to be picked, and neither lands on anything. */
export function isOpenAhead(board: Board, position: QuestPosition): boolean {
  return (
    position.phase === 'pick' && destinations(position).every((cell) => tileAt(board, cell) === Tile.path)
  );
}

/** The options of the choice at hand, as the player is shown them. A double has one. The chances need the solution. */
export function optionsAt(board: Board, position: QuestPosition, solution?: QuestSolution): Option[] {
  if (position.phase === 'reward') {
    return REWARDS.map((item) => ({
      name: capitalised(item),
      effect: rewardEffect(position, item),
      queen: solution && [
        chanceAgainst(solution, position, QUEEN),
        chanceAgainst(solution, withReward(position, item), QUEEN),
      ],
    }));
  }
  return [...new Set(position.dice)].map((die) => {
    const cell = stopAtExit(position.cell, die);
    const [foe, place] = [foeAt(board, cell), placeName(board, cell)];
    const clause = clauseOn(board, cell, position);
    return {
      name: `Move ${die}`,
      effect: clause ? `${place}, ${clause}` : place,
      cell,
      place,
      note: foe ? `HP ${foe.hp} ATK ${foe.atk} DEF ${foe.def}` : (clause ?? `to cell ${cell}`),
      chance: foe && solution && chanceAgainst(solution, position, foe),
    };
  });
}

/** What Enter alone takes in plain mode: never a reward that the hero has no room for, if another fits. */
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

export function describeMistake(board: Board, { position, chosen, best, cost }: Mistake): string {
  const name = (option: number): string => {
    const die = position.phase === 'pick' ? position.dice[option] : undefined;
    return (
      optionName(position, option) + (die ? ` (${placeName(board, stopAtExit(position.cell, die))})` : '')
    );
  };
  return `Turn ${position.turns}: took ${name(chosen)}, not ${name(best)}; cost ${cost < 0.005 ? '<0.01' : cost.toFixed(2)}`;
}
