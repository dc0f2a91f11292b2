import type { DebriefPage, DebriefRules, Played } from '../../engine/round';
import { count, grouped, listed, percent } from '../../text/format';
import { statLine } from '../common/fight/narration';
import { describeDifference, describeFalls } from '../common/puzzle/advice';
import { encountersOf } from '../common/puzzle/meetings';
import { comparisonLines, rosterLines } from '../common/puzzle/plain';
import {
  BOSS,
  countPlans,
  foesOf,
  guardOf,
  isSamePlan,
  TOP_SCORE,
  type Plan,
  type SolvedPuzzle,
} from '../common/puzzle/rules/puzzle';
import { CROWD, figuresOf } from '../common/puzzle/solver/figures';
import { stagesOf } from '../common/puzzle/solver/tolls';
import {
  bandLines,
  commonPlanLines,
  describeScores,
  MOST_PLANS,
  tally,
  topScoreOf,
  type Tally,
} from '../common/puzzle/tally';
import { planText } from '../common/puzzle/words';
import { bestTry } from './rules';
import type { GauntletSetup, GauntletTypes } from './schema';

/** The plan that is set beside a best one. */
export interface Rival {
  readonly plan: Plan;
  readonly title: string;
  /** How many players tried it. */
  readonly triers?: number;
}

export type GauntletPage = DebriefPage &
  (
    | { readonly kind: 'puzzle' }
    | { readonly kind: 'scores' | 'plans'; readonly tally: Tally }
    | { readonly kind: 'heroes' | 'why'; readonly rival: Rival | undefined }
  );

type Games = readonly Played<GauntletTypes>[];

const MOST_RIVALS = 8;
/** A longer plan leaves a headline no room for other words. */
const SHORT_PLAN = 3;

function guardsOf(plan: Plan): string {
  return String(plan.toSorted());
}

/** Every plan that was tried, by how many tried it, then by how many tried its guards in any order, then by first tries. */
function mostTried(games: Games): Tally['commonest'] {
  const tries = games.map(({ position }) => position.tries);
  const withGuards = (plan: Plan): number =>
    tries.filter((own) => own.some((each) => guardsOf(each.plan) === guardsOf(plan))).length;
  const first = (plan: Plan): number => tries.filter(([own]) => own && isSamePlan(own.plan, plan)).length;
  return tally(tries.flat())
    .commonest.map((entry) => ({ alike: withGuards(entry.plan), first: first(entry.plan), ...entry }))
    .sort((a, b) => b.count - a.count || b.alike - a.alike || b.first - a.first);
}

/**
 * The plans that can be set beside a best one. The class's favourite comes first, unless it is a best plan or shares
 * its place: the most tried plan with other guards then shows what the class had to unlearn.
 */
function rivalsOf(puzzle: SolvedPuzzle, games: Games, { commonest }: Tally): Rival[] {
  const isWorse = ({ score }: { score: number }): boolean => score < TOP_SCORE;
  const [top, second] = commonest;
  const favourite = top && isWorse(top) && top.count !== second?.count ? top : undefined;
  const tried = mostTried(games).filter(isWorse);
  const first = favourite ?? tried.find(({ plan }) => guardsOf(plan) !== guardsOf(puzzle.bestPlan));
  const wanted = [first ?? [], commonest.slice(0, MOST_PLANS).filter(isWorse), tried].flat();
  const plans = [...new Map(wanted.map(({ plan }) => [String(plan), plan])).values()];
  if (plans.length === 0) return isWorse(figuresOf(puzzle, [])) ? [{ plan: [], title: 'No guards' }] : [];
  return plans.slice(0, MOST_RIVALS).map((plan) => ({
    plan,
    title: plan === favourite?.plan ? 'The favourite' : 'Another plan',
    triers: tried.find((each) => isSamePlan(each.plan, plan))?.count,
  }));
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

/** The tolls as they are shown, added up, so that a class gets the same sum. Infinite if the hero is too weak for a foe. */
function tollsInAll(puzzle: SolvedPuzzle, plan: Plan): number {
  return stagesOf(puzzle, plan).reduce((sum, { toll }) => sum + Math.round(toll ?? Infinity), 0);
}

function medicinesWon(puzzle: SolvedPuzzle, plan: Plan): number {
  return plan.filter((number) => guardOf(puzzle, number).prize === 'medicine').length;
}

export function describeTolls(puzzle: SolvedPuzzle, plan: Plan): string {
  const [tolls, medicines] = [tollsInAll(puzzle, plan), medicinesWon(puzzle, plan)];
  if (tolls === Infinity) return 'Too weak to win';
  return `Tolls in all ${grouped(tolls)}${medicines > 0 ? `, with ${count(medicines, 'medicine')}` : ''}`;
}

/** The tolls leave medicine out, so they alone would make such a best plan look the worse. */
function medicineReason(puzzle: SolvedPuzzle, plan: Plan): string | undefined {
  const [tolls, best] = [tollsInAll(puzzle, plan), tollsInAll(puzzle, puzzle.bestPlan)];
  const extra = medicinesWon(puzzle, puzzle.bestPlan) - medicinesWon(puzzle, plan);
  return best >= tolls && extra > 0
    ? `The best plan's tolls are no lower: ${grouped(best)} against ${grouped(tolls)}. But it wins ${count(extra, 'more medicine')}, and tolls leave out the health that medicine gives back.`
    : undefined;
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
  const { plan, score, count: players } = tallied.commonest[0]!;
  const chosen =
    players === 1 && tallied.players > 1
      ? 'No two best tries are the same, so the best of them is the favourite'
      : `The favourite was the best try of ${players} of the ${count(tallied.players, 'player')}`;
  const wins = percent(figuresOf(puzzle, plan).chance);
  const worth =
    score === TOP_SCORE
      ? `It is a best plan, and wins ${wins}`
      : `It wins ${wins}, and the best plan ${percent(puzzle.best)}`;
  return {
    kind: 'plans',
    tally: tallied,
    title: 'The commonest plans',
    headline: `${plan.length > SHORT_PLAN ? 'Plan' : `${players} chose plan`} ${planText(plan)}`,
    caption: `${chosen}. ${worth}.`,
    lines: commonPlanLines(puzzle, tallied),
  };
}

function heroesPage(puzzle: SolvedPuzzle, rival: Rival | undefined): GauntletPage {
  const winners = (plan: Plan): number => Math.round(CROWD * figuresOf(puzzle, plan).chance);
  const best = winners(puzzle.bestPlan);
  const beside = rival
    ? `, and ${winners(rival.plan)} with ${rival.plan.length > 0 ? `plan ${planText(rival.plan)}` : 'no guards'}`
    : '';
  const tried = rival?.triers ? `${count(rival.triers, 'player')} tried plan ${planText(rival.plan)}. ` : '';
  return {
    kind: 'heroes',
    rival,
    moving: {
      headline: 'Where do they fall?',
      caption: `${tried}A hundred heroes set out on ${rival ? 'each' : 'a best'} plan. In which fight will the most fall?`,
      lines: sidesOf(puzzle, rival).map(
        ({ plan, title }) =>
          `${title}: ${planText(plan)}, against ${listed(foesOf(puzzle, plan).map(({ name }) => name))}.`,
      ),
    },
    title: 'A hundred heroes',
    headline: rival
      ? `${percent(figuresOf(puzzle, rival.plan).chance)} against ${percent(puzzle.best)}`
      : `${best} of ${CROWD} win`,
    caption: `Of ${CROWD} heroes, expect ${best} to win with a best plan${beside}. One try can go either way. The plan sets how often it goes well.`,
    lines: sidesOf(puzzle, rival).map(
      ({ plan, title }) => `${title}: ${planText(plan)}. ${describeFalls(puzzle, plan)}`,
    ),
  };
}

function whyPage({ puzzle, campaign }: GauntletSetup, rival: Rival | undefined): GauntletPage {
  return {
    kind: 'why',
    rival,
    title: 'Why the best is best',
    headline: `Best plan ${planText(puzzle.bestPlan)}`,
    caption:
      (rival && medicineReason(puzzle, rival.plan)) ??
      describeDifference(puzzle, rival?.plan ?? puzzle.bestPlan),
    lines: [
      ...comparisonLines(puzzle, rival?.title ?? '', rival?.plan),
      ...sidesOf(puzzle, rival).map(({ plan, title }) => {
        const figures = Object.entries(heroAtBoss(puzzle, plan)).map((figure) => figure.join(' '));
        return `${title} comes to the boss with ${listed(figures)}. ${describeTolls(puzzle, plan)}.`;
      }),
      ...(campaign?.about ? [campaign.about] : []),
    ],
  };
}

export const debrief: DebriefRules<GauntletTypes> = {
  pages(games) {
    const { setup } = games[0]!;
    const { puzzle } = setup;
    const tallied = tally(games.flatMap(({ position }) => bestTry(position) ?? []));
    const [rival, ...others] = rivalsOf(puzzle, games, tallied);
    const comparing = (pageFor: (rival: Rival | undefined) => GauntletPage): GauntletPage => ({
      ...pageFor(rival),
      alternatives: others.map((other) => () => pageFor(other)),
    });
    return [
      puzzlePage(puzzle),
      scoresPage(games, tallied),
      plansPage(puzzle, tallied),
      comparing((other) => heroesPage(puzzle, other)),
      comparing((other) => whyPage(setup, other)),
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
