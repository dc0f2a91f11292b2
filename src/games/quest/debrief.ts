import type { DebriefPage, DebriefRules, Played } from '../../engine/round';
import { count, listed } from '../../text/format';
import { describeOption, optionsAt } from './advice';
import { reasonsFor } from './reasons';
import type { QuestTypes } from './schema';
import { reviewQuest, type Mistake } from './solver/review';
import type { QuestSolution } from './solver/solution';

const MOST_TURNS = 5;
/** In expected turns. A smaller loss reads as 0.00. */
const LEAST_LOSS = 0.005;

/** What the class lost in one turn. Everyone had the same dice in it, though not all on the same cell. */
export interface CostlyTurn {
  readonly turn: number;
  readonly losers: number;
  /** In expected turns, added up over the losers. */
  readonly loss: number;
  /** The mistake that cost the class most in the turn, and how many made it. */
  readonly mistake: Mistake;
  readonly makers: number;
}

export type QuestPage = DebriefPage &
  (
    | { readonly kind: 'turns'; readonly turns: readonly CostlyTurn[]; readonly players: number }
    | { readonly kind: 'turn'; readonly turn: CostlyTurn }
  );

function grouped<T>(items: readonly T[], keyOf: (item: T) => string | number): T[][] {
  const groups = new Map<string | number, T[]>();
  for (const item of items) groups.set(keyOf(item), [...(groups.get(keyOf(item)) ?? []), item]);
  return [...groups.values()];
}

function lossOf(mistakes: readonly Mistake[]): number {
  return mistakes.reduce((sum, { cost }) => sum + cost, 0);
}

/** Costliest first, from each player's mistakes. A loss counts as often as it has losers, so that one player's blunder does not lead. */
export function costlyTurns(byPlayer: readonly (readonly Mistake[])[]): CostlyTurn[] {
  const all = byPlayer.flatMap((mistakes, player) =>
    mistakes.flatMap((mistake) => (mistake.cost >= LEAST_LOSS ? { ...mistake, player } : [])),
  );
  const turns = grouped(all, ({ position }) => position.turns).map((mistakes) => {
    const [alike = []] = grouped(mistakes, ({ position, chosen, best }) =>
      [position.phase, position.cell, chosen, best].join(),
    ).sort((a, b) => lossOf(b) - lossOf(a));
    const mistake = alike.toSorted((a, b) => a.cost - b.cost)[alike.length >> 1]!;
    const losers = new Set(mistakes.map(({ player }) => player)).size;
    return { turn: mistake.position.turns, losers, loss: lossOf(mistakes), mistake, makers: alike.length };
  });
  return turns.sort((a, b) => b.losers * b.loss - a.losers * a.loss || a.turn - b.turn);
}

function describeLoss({ losers, loss }: CostlyTurn, players: number): string {
  return `${losers} of ${players} lost ${(loss / losers).toFixed(2)} turns${losers > 1 ? ' on average' : ''}`;
}

/** A turn's costliest mistake, in a line. */
export function describeSlip(solution: QuestSolution, { mistake, makers }: CostlyTurn): string {
  const options = optionsAt(solution.board, mistake.position, solution);
  const [taken, best] = [mistake.chosen, mistake.best].map((option) => options[option]!.name.toLowerCase());
  return `${makers} chose ${taken} on cell ${mistake.position.cell}, where ${best} was best.`;
}

function turnPage(solution: QuestSolution, turn: CostlyTurn, players: number): QuestPage {
  const { mistake, makers } = turn;
  const { position, chosen, best, cost } = mistake;
  const options = optionsAt(solution.board, position, solution);
  const choice =
    position.phase === 'reward' ? 'a reward to choose' : `the dice ${listed(position.dice.map(String))}`;
  return {
    kind: 'turn',
    turn,
    title: `Turn ${turn.turn}: ${describeLoss(turn, players)}`,
    headline: `Turn ${turn.turn}`,
    caption: reasonsFor(solution, mistake).join(' '),
    lines: [
      `On cell ${position.cell}, with ${choice}.`,
      `${describeOption(options[chosen]!)}. ${count(makers, 'player')} took this, and it costs ${cost.toFixed(2)} turns.`,
      `${describeOption(options[best]!)}. This is best.`,
    ],
  };
}

export const debrief: DebriefRules<QuestTypes> = {
  pages(games: readonly Played<QuestTypes>[]) {
    const { solution } = games[0]!;
    const players = games.length;
    const mistakes = games.map(({ seed, choices }) => reviewQuest(solution, seed, choices).mistakes);
    const turns = costlyTurns(mistakes).slice(0, MOST_TURNS);
    const mean = (lossOf(mistakes.flat()) / players).toFixed(2);
    const overview: QuestPage = {
      kind: 'turns',
      turns,
      players,
      title: 'Where most lost most',
      headline: turns.length > 0 ? `${mean} turns lost` : 'No turn lost',
      caption:
        turns.length > 0
          ? `The best play needs ${solution.par.toFixed(1)} turns, on average. A player's choices added ${mean} to that, on average. Luck does not count.`
          : 'Every choice was a best one, or within a hair of it.',
      lines: turns.map(
        (turn) => `Turn ${turn.turn}: ${describeLoss(turn, players)}. ${describeSlip(solution, turn)}`,
      ),
    };
    return [overview, ...turns.map((turn) => turnPage(solution, turn, players))];
  },
};
