import { SeededDiceBox } from '../../../engine/dice';
import { Quest, type QuestPosition } from '../rules';
import { bestOption, expectedTotal, optionValues, type QuestSolution } from './solution';

export interface Mistake {
  /** How many steps of the quest came before this choice. */
  step: number;
  /** Before the choice. */
  position: QuestPosition;
  chosen: number;
  best: number;
  cost: number;
}

/** For a finished quest, `turns = par - luck + cost`. */
export interface Review {
  turns: number;
  par: number;
  luck: number;
  cost: number;
  /** The expected total at the start and after each turn. */
  expected: number[];
  /** The choices that cost something, costliest first. */
  mistakes: Mistake[];
}

/** Plays the quest again, as far as the choices go, and splits its length into luck and cost. */
export function reviewQuest(solution: QuestSolution, seed: string, choices: readonly number[]): Review {
  const quest = new Quest(solution.board);
  const dice = new SeededDiceBox(seed);
  const { par } = solution;
  const expected = [par];
  const mistakes: Mistake[] = [];
  let before = par;
  let luck = 0;
  let made = 0;
  for (let step = 0; !quest.over; step++) {
    const chosen = quest.due.length > 0 ? choices[made++] : undefined;
    if (chosen !== undefined) {
      const position = quest.snapshot();
      const values = optionValues(solution, position);
      const best = bestOption(solution, position);
      before = values[chosen]!;
      const cost = before - values[best]!;
      if (cost > 0) mistakes.push({ step, position, chosen, best, cost });
    } else if (quest.due.length > 0) {
      break;
    }
    quest.step(dice, undefined, chosen);
    // The carries before a fight, its attacks and the reward for losing it count as one chance event.
    if (quest.position.phase === 'fight') continue;
    const after = expectedTotal(solution, quest.position);
    luck += before - after;
    before = after;
    if (quest.due.length === 0) expected.push(after);
  }
  const cost = mistakes.reduce((sum, mistake) => sum + mistake.cost, 0);
  mistakes.sort((a, b) => b.cost - a.cost);
  return { turns: quest.position.turns, par, luck, cost, expected, mistakes };
}
