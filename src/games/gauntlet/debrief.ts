import type { DebriefPage, DebriefRules, Played } from '../../engine/round';
import { count, listed, percent } from '../../text/format';
import { statLine } from '../common/fight/narration';
import { describeDifference, describeFalls } from '../common/puzzle/advice';
import { encountersOf } from '../common/puzzle/meetings';
import { comparisonLines, rosterLines } from '../common/puzzle/plain';
import { BOSS, countPlans, TOP_SCORE, type Plan, type SolvedPuzzle } from '../common/puzzle/rules/puzzle';
import { CROWD, figuresOf } from '../common/puzzle/solver/figures';
import {
  bandLines,
  commonPlanLines,
  describeScores,
  tally,
  topScoreOf,
  type Tally,
} from '../common/puzzle/tally';
import { planText } from '../common/puzzle/words';
import { bestTry } from './rules';
import type { GauntletTypes } from './schema';

/** The plan that is set beside a best one. */
export interface Rival {
  readonly plan: Plan;
  readonly title: string;
}

export type GauntletPage = DebriefPage &
  (
    | { readonly kind: 'puzzle' }
    | { readonly kind: 'scores' | 'plans'; readonly tally: Tally }
    | { readonly kind: 'heroes' | 'why'; readonly rival: Rival | undefined }
  );

type Games = readonly Played<GauntletTypes>[];

/** The class's favourite. If that is a best plan, the commonest of the others has more to teach. */
function rivalOf(puzzle: SolvedPuzzle, games: Games, { commonest }: Tally): Rival | undefined {
  const isWorse = ({ score }: { score: number }): boolean => score < TOP_SCORE;
  const kept = commonest.find(isWorse);
  if (kept) return { plan: kept.plan, title: kept === commonest[0] ? 'The favourite' : 'The runner-up' };
  const tried = tally(games.flatMap(({ position }) => position.tries)).commonest.find(isWorse);
  if (tried) return { plan: tried.plan, title: 'An earlier try' };
  return isWorse(figuresOf(puzzle, [])) ? { plan: [], title: 'No guards' } : undefined;
}

/** The plans that a page sets side by side, the best last. */
export function sidesOf({ bestPlan }: SolvedPuzzle, rival: Rival | undefined): Rival[] {
  return [rival ?? [], { plan: bestPlan, title: 'A best plan' }].flat();
}

/** What a plan leaves the hero with for the boss. The health is the planner's rough guide. */
export function heroAtBoss(puzzle: SolvedPuzzle, plan: Plan): Record<string, number> {
  const { health, atk, def, med } = encountersOf(puzzle, plan)(BOSS).before;
  return { health: Math.max(0, Math.round(health)), ATK: atk, DEF: def, MED: med };
}

function puzzlePage(puzzle: SolvedPuzzle): GauntletPage {
  const { hero, guards, limit, best } = puzzle;
  const plans = count(countPlans(guards.length, limit), 'plan');
  return {
    kind: 'puzzle',
    title: 'The puzzle',
    headline: `Best wins ${percent(best)}`,
    caption: `${hero.name} has ${statLine(hero)}. Up to ${limit} of ${count(guards.length, 'guard')}, in any order, make ${plans}.`,
    lines: [...rosterLines(puzzle), `The best plan wins ${percent(best)}.`],
  };
}

function scoresPage(games: Games, tallied: Tally): GauntletPage {
  const solvers = tallied.bands.at(-1)?.count;
  const first = Math.round(tally(games.flatMap(({ position }) => position.tries.slice(0, 1))).meanScore);
  return {
    kind: 'scores',
    tally: tallied,
    title: 'How the scores fell',
    headline: solvers ? `${solvers} of ${tallied.players} solved it` : `Top score ${topScoreOf(tallied)}`,
    caption: `A score is a plan's chance to win, as a percentage of the best plan's. The mean was ${first} at the first try, and ${Math.round(tallied.meanScore)} in the end.`,
    lines: [describeScores(tallied), ...bandLines(tallied)],
  };
}

function plansPage(puzzle: SolvedPuzzle, tallied: Tally): GauntletPage {
  const { plan, count: players } = tallied.commonest[0]!;
  const chosen =
    players === 1 && tallied.players > 1
      ? 'No two best tries are the same, so the best of them is the favourite'
      : `The favourite was the best try of ${players} of the ${count(tallied.players, 'player')}`;
  return {
    kind: 'plans',
    tally: tallied,
    title: 'The commonest plans',
    headline: `Favourite ${planText(plan)}`,
    caption: `${chosen}. It wins ${percent(figuresOf(puzzle, plan).chance)}, and the best plan ${percent(puzzle.best)}.`,
    lines: commonPlanLines(puzzle, tallied),
  };
}

function heroesPage(puzzle: SolvedPuzzle, rival: Rival | undefined): GauntletPage {
  const winners = (plan: Plan): number => Math.round(CROWD * figuresOf(puzzle, plan).chance);
  const best = winners(puzzle.bestPlan);
  const beside = rival ? `, and ${winners(rival.plan)} with ${rival.title.toLowerCase()}` : '';
  return {
    kind: 'heroes',
    rival,
    moving: {
      headline: 'How many win?',
      caption: `${CROWD} heroes set out on ${rival ? 'each' : 'a best'} plan, and fall in the shares that the chances give.`,
    },
    title: 'A hundred heroes',
    headline: rival ? `${winners(rival.plan)} against ${best}` : `${best} of ${CROWD} win`,
    caption: `Of ${CROWD} heroes, expect ${best} to win with a best plan${beside}. One try can go either way. The plan sets how often it goes well.`,
    lines: sidesOf(puzzle, rival).map(
      ({ plan, title }) => `${title}: ${planText(plan)}. ${describeFalls(puzzle, plan)}`,
    ),
  };
}

function whyPage(puzzle: SolvedPuzzle, rival: Rival | undefined): GauntletPage {
  return {
    kind: 'why',
    rival,
    title: 'Why the best is best',
    headline: `Best plan ${planText(puzzle.bestPlan)}`,
    caption: describeDifference(puzzle, rival?.plan ?? puzzle.bestPlan),
    lines: [
      ...comparisonLines(puzzle, rival?.title ?? '', rival?.plan),
      ...sidesOf(puzzle, rival).map(({ plan, title }) => {
        const figures = Object.entries(heroAtBoss(puzzle, plan)).map((figure) => figure.join(' '));
        return `${title} comes to the boss with ${listed(figures)}.`;
      }),
    ],
  };
}

export const debrief: DebriefRules<GauntletTypes> = {
  pages(games) {
    const { puzzle } = games[0]!.setup;
    const tallied = tally(games.flatMap(({ position }) => bestTry(position) ?? []));
    const rival = rivalOf(puzzle, games, tallied);
    return [
      puzzlePage(puzzle),
      scoresPage(games, tallied),
      plansPage(puzzle, tallied),
      heroesPage(puzzle, rival),
      whyPage(puzzle, rival),
    ];
  },

  showing({ position }) {
    const best = bestTry(position)!;
    return {
      choice: position.tries.indexOf(best),
      title: `plan ${planText(best.plan)}, score ${best.score}`,
    };
  },
};
