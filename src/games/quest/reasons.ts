import { count, percent } from '../../text/format';
import { EXIT_CELL, rowOf, Tile, tileAt } from '../common/board/board';
import { DIE_SIDES } from '../common/board/moves';
import { REWARDS, type Reward } from '../common/fight/rules';
import { destinations, placeName } from './advice';
import { carriedCount, withReward, type QuestPosition } from './rules';
import { foeAt, MAX_CARRIED, monsterInRow, QUEEN } from './rules/world';
import { FOES } from './solver/indexes';
import type { Mistake } from './solver/review';
import { chanceAgainst, chanceToBeat, turnsFrom, worthOf, type QuestSolution } from './solver/solution';

/** One part of a die's cost, in expected turns. The parts add up to the cost, and any may be negative. */
interface Cause {
  readonly turns: number;
  readonly text: string;
}

// Beside the main cause, the others are told when they come to this share.
const WORTH_TELLING = 0.25;

function inTurns(turns: number): string {
  return `${turns < 0.05 ? 'under 0.1' : turns.toFixed(1)} turns`;
}

function missed(solution: QuestSolution, position: QuestPosition, cell: number): Cause {
  const turns = worthOf(solution, position, cell);
  const [place, worth] = [placeName(solution.board, cell), `worth ${inTurns(turns)}`];
  if (foeAt(solution.board, cell)) {
    const chance = chanceToBeat(solution, position, cell);
    const gain = chance < 0.5 ? 'even a loss' : 'it';
    return { turns, text: `The ${place} (${percent(chance)} to win) was ${worth}: ${gain} gives a reward.` };
  }
  const why = tileAt(solution.board, cell) === Tile.trap ? ': it gives another go at the cells behind' : '';
  return { turns, text: `The ${place} was ${worth}${why}.` };
}

function suffered(solution: QuestSolution, position: QuestPosition, cell: number): Cause {
  const turns = -worthOf(solution, position, cell);
  const [place, lost] = [placeName(solution.board, cell), `costs ${inTurns(turns)}`];
  if (foeAt(solution.board, cell)) {
    const chance = percent(chanceToBeat(solution, position, cell));
    return {
      turns,
      text: `The ${place} (${chance} to win) ${lost}: a loss goes back, and medicine is spent.`,
    };
  }
  const why =
    tileAt(solution.board, cell) === Tile.ladder ? ': it skips cells worth landing on' : ' on average';
  return { turns, text: `The ${place} ${lost}${why}.` };
}

/** The cells that one throw can reach from `from`, and cannot from `other`. */
function reachedOnlyFrom(from: number, other: number): number[] {
  return Array.from({ length: DIE_SIDES }, (_, die) => from + die + 1).filter(
    (cell) => cell <= EXIT_CELL && (cell <= other || cell > other + DIE_SIDES),
  );
}

/** What the better cell gains by where it lies alone. */
function ground(solution: QuestSolution, position: QuestPosition, taken: number, better: number): Cause {
  const turns = turnsFrom(solution, position, taken) - turnsFrom(solution, position, better);
  const die = `The ${position.dice[destinations(position).indexOf(better)]}`;
  const worth = (cell: number): number => worthOf(solution, position, cell);
  const [prize] = reachedOnlyFrom(better, taken)
    .filter((cell) => worth(cell) > turns && tileAt(solution.board, cell) !== Tile.trap)
    .sort((a, b) => worth(b) - worth(a));
  const reach = prize && `the ${placeName(solution.board, prize)} in reach`;
  const gain =
    better > taken
      ? `goes ${count(better - taken, 'cell')} further${reach ? `, with ${reach}` : ''}`
      : reach
        ? `keeps ${reach}`
        : 'is better placed for the cells ahead';
  return { turns, text: `${die} ${gain}: worth ${inTurns(turns)}.` };
}

/** The parts of a die's cost, largest first: what the better die lands on, what this one does, and where they lie. */
export function causesOf(solution: QuestSolution, { position, chosen, best }: Mistake): Cause[] {
  const cells = destinations(position);
  const [taken, better] = [cells[chosen]!, cells[best]!];
  return [
    missed(solution, position, better),
    suffered(solution, position, taken),
    ground(solution, position, taken, better),
  ].sort((a, b) => b.turns - a.turns);
}

function rewardReason(
  solution: QuestSolution,
  position: QuestPosition,
  taken: Reward,
  better: Reward,
): string {
  if (carriedCount(position, taken) >= MAX_CARRIED) return `There was no room for another ${taken}.`;
  const [had, could] = [withReward(position, taken), withReward(position, better)];
  const next = monsterInRow(rowOf(position.cell) + 1) ?? QUEEN;
  const [clearest] = FOES.slice(FOES.indexOf(next))
    .map((foe) => ({
      foe,
      low: chanceAgainst(solution, had, foe),
      high: chanceAgainst(solution, could, foe),
    }))
    .filter(({ low, high }) => high - low >= 0.02)
    .sort((a, b) => b.high - b.low - (a.high - a.low));
  if (clearest) {
    const { foe, low, high } = clearest;
    return `With the ${better} the ${foe.name} is ${percent(high)} to win; with the ${taken}, ${percent(low)}.`;
  }
  if (taken === 'medicine') return `A medicine works once, and a ${better} in every fight to come.`;
  return `The ${better} adds no more now, but does with the rewards still to come.`;
}

/** Why a choice was worse than the best one, in a sentence or two. */
export function reasonsFor(solution: QuestSolution, mistake: Mistake): string[] {
  const { position, chosen, best } = mistake;
  if (position.phase === 'reward')
    return [rewardReason(solution, position, REWARDS[chosen]!, REWARDS[best]!)];
  const [first, second] = causesOf(solution, mistake) as [Cause, Cause];
  if (first.turns > mistake.cost * (1 + WORTH_TELLING))
    return [first.text, `On balance, ${inTurns(mistake.cost)}.`];
  return second.turns >= WORTH_TELLING * first.turns ? [first.text, second.text] : [first.text];
}
