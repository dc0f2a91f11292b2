import { count, grouped, listed, percent } from '../../../text/format';
import { damageFrom, medicineThreshold } from '../fight/rules';
import { dosesIn, encountersOf, type Encounter } from './meetings';
import { listedFoe } from './rules/encounter';
import { decidingTrait } from './solver/deciding-trait';
import { traitGain } from './trait-advice';
import {
  BOSS,
  guardOf,
  isSamePlan,
  TOP_SCORE,
  type Plan,
  type Puzzle,
  type SolvedPuzzle,
} from './rules/puzzle';
import type { Change } from './solver/changes';
import { CROWD, fallsOf, figuresOf } from './solver/figures';
import { stagesOf } from './solver/tolls';
import { guardName, nameWithTrait } from './words';

function placeOf(puzzle: SolvedPuzzle, plan: Plan, at: number): string {
  if (plan.length === 1) return 'before the boss';
  return at === 0 ? 'first' : `after ${guardName(puzzle, plan[at - 1] ?? 0)}`;
}

function describeChange(puzzle: SolvedPuzzle, change: Change): string {
  const guard = guardName(puzzle, change.guard);
  switch (change.kind) {
    case 'add':
      return `also fight ${guard}, ${placeOf(puzzle, change.plan, change.at)}`;
    case 'move':
      return `fight ${guard} ${placeOf(puzzle, change.plan, change.at)}`;
    case 'remove':
      return `leave out ${guard}`;
    case 'replace':
      return `fight ${guard} in place of ${guardName(puzzle, change.old)}`;
  }
}

/** How a change gets the better of the trait that decides. */
function reasonFor(puzzle: Puzzle, plan: Plan, changed: Plan, number: number): string {
  const { name, trait } = listedFoe(puzzle, number);
  return plan.includes(number) && !changed.includes(number)
    ? `The ${trait} trait makes ${name} cost too much.`
    : `The hero then ${traitGain(puzzle, plan, changed, number)}.`;
}

/** `start` names `plan`, to which `change` is the best single change. */
export function hintText(puzzle: SolvedPuzzle, plan: Plan, start: string, change: Change | null): string {
  if (change) {
    const trait = decidingTrait(puzzle, plan, change.plan);
    const why = trait ? ` ${reasonFor(puzzle, plan, change.plan, trait.number)}` : '';
    return `Hint: starting from ${start}, ${describeChange(puzzle, change)}.${why}`;
  }
  const [first] = puzzle.bestPlan;
  if (first === undefined) return 'Hint: a best plan goes straight to the boss.';
  const trait = decidingTrait(puzzle, plan, puzzle.bestPlan);
  const why = trait
    ? `, and loses less to the trait of ${nameWithTrait(listedFoe(puzzle, trait.number))}`
    : '';
  return `Hint: no one change helps ${start}. A best plan begins with ${guardName(puzzle, first)}${why}.`;
}

/** Why a plan may be a slip of the finger, if it may. */
export function doubtAbout(puzzle: Puzzle, plan: Plan): string | undefined {
  const blocked = stagesOf(puzzle, plan).find(({ toll }) => toll === null);
  if (blocked) return `The hero is too weak to hurt ${blocked.foe.name}, so this plan cannot win.`;
  return plan.length === 0 && puzzle.limit > 0
    ? 'This plan has no guards: the hero goes straight to the boss.'
    : undefined;
}

/** Where a hundred heroes with this plan fall, the worst fights first. */
export function describeFalls(puzzle: SolvedPuzzle, plan: Plan): string {
  const stages = stagesOf(puzzle, plan);
  const worst = fallsOf(figuresOf(puzzle, plan))
    .map((fallen, fight) => ({ fallen, name: stages[fight]?.foe.name }))
    .filter(({ fallen }) => fallen > 0)
    .sort((a, b) => b.fallen - a.fallen);
  const others = worst.slice(2).reduce((sum, { fallen }) => sum + fallen, 0);
  const parts = worst
    .slice(0, 2)
    .map(
      ({ fallen, name }, index) => `${fallen} ${index ? '' : fallen === 1 ? 'falls ' : 'fall '}to ${name}`,
    );
  if (others > 0) parts.push(`${others} elsewhere`);
  return `Of ${CROWD} heroes, ${listed(parts) || 'none falls'}.`;
}

/** What to do about the fight in which the most heroes fall. */
export function describeRemedy(puzzle: SolvedPuzzle, plan: Plan): string {
  const falls = fallsOf(figuresOf(puzzle, plan));
  const worst = plan[falls.lastIndexOf(Math.max(...falls))];
  return worst === undefined
    ? 'The boss fells the most heroes: come better armed, or with more health left.'
    : `${guardName(puzzle, worst)} fells the most heroes: arm yourself first, or leave that guard out.`;
}

/** The share of those who begin each fight that fall in it. */
function risksOf(puzzle: SolvedPuzzle, plan: Plan): number[] {
  const { beats } = figuresOf(puzzle, plan);
  return beats.map((past, fight) => {
    const before = beats[fight - 1] ?? 1;
    return before > 0 ? 1 - past / before : 0;
  });
}

/** What the hero brings more of to one fight, in the best plan. */
function betterMet(mine: Encounter, best: Encounter): string | undefined {
  const { name, idleTurns } = best.stage.foe;
  if (idleTurns && !mine.stage.foe.idleTurns) return `meets ${name} first, when it loses ${idleTurns} turns`;
  const figures = ({ before: { atk, def, health, med } }: Encounter): Record<string, number> => ({
    ATK: atk,
    DEF: def,
    MED: med,
    health: Math.round(Math.max(0, health)),
  });
  const [yours, theirs] = [figures(mine), figures(best)];
  const better = Object.entries(theirs).filter(([name, value]) => value > (yours[name] ?? 0));
  const now = listed(better.map(([name, value]) => `${name} ${grouped(value)}`));
  const before = listed(better.map(([name]) => grouped(yours[name] ?? 0)));
  return better.length > 0 ? `meets ${name} with ${now}, not ${before}` : undefined;
}

/** Whether health left counts on a medicine in this fight that a critical hit can forestall, and the best plan does not. */
function leansOnMedicine(puzzle: Puzzle, mine: Encounter, best: Encounter): boolean {
  const critical = damageFrom(mine.stage.foe, 'critical', mine.before.def);
  return dosesIn(puzzle, mine) > dosesIn(puzzle, best) && critical > medicineThreshold(puzzle.hero.hp);
}

// An ending asks on every frame, and finding the deciding trait judges a dozen plans.
const differences = new WeakMap<SolvedPuzzle, Map<string, string>>();

/** What a best plan does better than this one. */
export function describeDifference(puzzle: SolvedPuzzle, plan: Plan): string {
  const byPlan = differences.get(puzzle) ?? new Map<string, string>();
  const text = byPlan.get(String(plan)) ?? differenceFrom(puzzle, plan);
  differences.set(puzzle, byPlan.set(String(plan), text));
  return text;
}

// More names than these would push the reason off an ending's three rows.
const MOST_NAMED = 4;

/** All that a best plan does otherwise, since what follows "and so" may come from any of it. */
function choiceOf(puzzle: SolvedPuzzle, plan: Plan): string {
  const { bestPlan } = puzzle;
  const names = (numbers: Plan): string => listed(numbers.map((number) => guardOf(puzzle, number).name));
  const added = bestPlan.filter((number) => !plan.includes(number));
  const dropped = plan.filter((number) => !bestPlan.includes(number));
  if (added.length + dropped.length === 0) return 'fights the same guards in another order';
  const kept = plan.filter((number) => bestPlan.includes(number));
  const isInOrder =
    added.length === dropped.length
      ? kept.every((number) => plan.indexOf(number) === bestPlan.indexOf(number))
      : isSamePlan(
          kept,
          bestPlan.filter((number) => kept.includes(number)),
        );
  const order = isInOrder ? '' : ', in another order';
  if (added.length === 0) return `leaves out ${names(dropped)}${isInOrder ? '' : ', changes the order'}`;
  if (dropped.length === 0) return `also fights ${names(added)}${order}`;
  if (added.length + dropped.length > MOST_NAMED) return `fights ${count(added.length, 'other guard')}`;
  return `fights ${names(added)} in place of ${names(dropped)}${order}`;
}

function differenceFrom(puzzle: SolvedPuzzle, plan: Plan): string {
  const { bestPlan } = puzzle;
  const { score, chance } = figuresOf(puzzle, plan);
  if (score === TOP_SCORE || puzzle.best === 0)
    return chance < puzzle.best * (1 - 1e-9) ? 'That is within a hair of the best.' : 'No plan does better.';
  const healthAfter = (each: Plan): number => Math.round(stagesOf(puzzle, each).at(-1)!.health);
  if (healthAfter(bestPlan) < healthAfter(plan))
    return `The best plan has less health left on average, but ${gainOf(puzzle, plan, true)}.`;
  const choice = choiceOf(puzzle, plan);
  const trait = decidingTrait(puzzle, plan, bestPlan);
  if (!trait) return `The best plan ${choice}, and so ${gainOf(puzzle, plan, false)}.`;
  const weight = `That trait makes ${trait.isWholeGap ? 'all' : 'most of'} the difference.`;
  if (plan.includes(trait.number) && !bestPlan.includes(trait.number))
    return `The best plan leaves out ${nameWithTrait(guardOf(puzzle, trait.number))}. ${weight}`;
  return `The best plan ${choice}, and so ${traitGain(puzzle, plan, bestPlan, trait.number)}. ${weight}`;
}

/** Explains the fight in which this plan runs the most risk beyond the best plan's. */
function gainOf(puzzle: SolvedPuzzle, plan: Plan, despiteAverages: boolean): string {
  const { bestPlan } = puzzle;
  const [myRisks, bestRisks] = [risksOf(puzzle, plan), risksOf(puzzle, bestPlan)];
  const compared = [...plan, BOSS].map((number, fight) => ({
    number,
    yours: myRisks[fight] ?? 0,
    theirs: bestRisks[[...bestPlan, BOSS].indexOf(number)],
  }));
  const { number, yours, theirs } = compared.reduce((a, b) =>
    b.yours - (b.theirs ?? 0) > a.yours - (a.theirs ?? 0) ? b : a,
  );
  const [mine, best] = [encountersOf(puzzle, plan)(number), encountersOf(puzzle, bestPlan)(number)];
  const { foe, toll } = mine.stage;
  if (toll === null) return 'never meets a foe that it is too weak to hurt';
  if (theirs === undefined)
    return `is spared the fight in which ${foe.name} fells ${percent(yours)} of those who get so far`;
  const safer = `loses ${percent(theirs)} of its heroes to ${foe.name}, not ${percent(yours)}`;
  if (!despiteAverages) return betterMet(mine, best) ?? safer;
  if (leansOnMedicine(puzzle, mine, best))
    return `${safer}: a critical hit can kill before a medicine is drunk`;
  const met = betterMet(mine, best);
  return met ? `${met}, and ${percent(theirs)} fall there, not ${percent(yours)}` : safer;
}
