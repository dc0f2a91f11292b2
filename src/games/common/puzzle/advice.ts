import { count, grouped, listed, percent } from '../../../text/format';
import { nameWithTrait } from './meetings';
import { listedFoe } from './rules/encounter';
import { decidingTrait } from './solver/deciding-trait';
import { traitGain } from './trait-advice';
import { BOSS, guardOf, TOP_SCORE, type Plan, type Puzzle, type SolvedPuzzle } from './rules/puzzle';
import type { Change } from './solver/changes';
import { CROWD, fallsOf, figuresOf } from './solver/figures';
import { stagesOf, type Stage } from './solver/tolls';
import { guardName, tollText } from './words';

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

function atBoss(puzzle: SolvedPuzzle, mine: readonly Stage[], best: readonly Stage[]): string | undefined {
  const figures = (stages: readonly Stage[]): Record<string, number> => {
    const { atk, def, health, med } = stages.at(-2) ?? { ...puzzle.hero, health: puzzle.hero.hp };
    return { ATK: atk, DEF: def, MED: med, health: Math.round(Math.max(0, health)) };
  };
  const [yours, theirs] = [figures(mine), figures(best)];
  const better = Object.entries(theirs).filter(([name, value]) => value > (yours[name] ?? 0));
  const now = listed(better.map(([name, value]) => `${name} ${grouped(value)}`));
  const before = listed(better.map(([name]) => grouped(yours[name] ?? 0)));
  return better.length > 0 ? `meets ${puzzle.boss.name} with ${now}, not ${before}` : undefined;
}

/** The guard of both plans whose toll the best one lowers most. */
function cheaperGuard(
  puzzle: SolvedPuzzle,
  mine: readonly Stage[],
  best: readonly Stage[],
): string | undefined {
  const savings = best.slice(0, -1).flatMap(({ number, foe, toll }) => {
    const yours = mine.find((stage) => stage.number === number)?.toll;
    return toll !== null && yours && Math.round(yours) > Math.round(toll) ? { foe, toll, yours } : [];
  });
  const [most] = savings.sort((a, b) => b.yours - b.toll - (a.yours - a.toll));
  return most && `pays a toll of ${tollText(most.toll)} for ${most.foe.name}, not ${tollText(most.yours)}`;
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

/** How a best plan's guards differ from this plan's. */
function choiceOf(puzzle: SolvedPuzzle, plan: Plan): string {
  const names = (numbers: Plan): string => listed(numbers.map((number) => guardOf(puzzle, number).name));
  const added = puzzle.bestPlan.filter((number) => !plan.includes(number));
  const dropped = plan.filter((number) => !puzzle.bestPlan.includes(number));
  if (added.length === 0)
    return dropped.length > 0 ? `leaves out ${names(dropped)}` : 'fights the same guards in another order';
  if (dropped.length === 0) return `also fights ${names(added)}`;
  if (added.length + dropped.length > MOST_NAMED) return `fights ${count(added.length, 'other guard')}`;
  return `fights ${names(added)} in place of ${names(dropped)}`;
}

function differenceFrom(puzzle: SolvedPuzzle, plan: Plan): string {
  const { bestPlan } = puzzle;
  const { score, chance } = figuresOf(puzzle, plan);
  if (score === TOP_SCORE || puzzle.best === 0)
    return chance < puzzle.best * (1 - 1e-9) ? 'That is within a hair of the best.' : 'No plan does better.';
  const [mine, best] = [stagesOf(puzzle, plan), stagesOf(puzzle, bestPlan)];
  const choice = choiceOf(puzzle, plan);
  const trait = decidingTrait(puzzle, plan, bestPlan);
  if (!trait) return `The best plan ${choice}, and so ${gainOf(puzzle, plan, mine, best)}.`;
  const weight = trait.isWholeGap
    ? 'but for that trait it would do no better'
    : 'that trait makes most of the gap';
  if (plan.includes(trait.number) && !bestPlan.includes(trait.number))
    return `The best plan leaves out ${nameWithTrait(guardOf(puzzle, trait.number))}; ${weight}.`;
  return `The best plan ${choice}, and so ${traitGain(puzzle, plan, bestPlan, trait.number)}; ${weight}.`;
}

/** Explains the fight in which this plan runs the most risk beyond the best plan's. */
function gainOf(puzzle: SolvedPuzzle, plan: Plan, mine: readonly Stage[], best: readonly Stage[]): string {
  const [myRisks, bestRisks] = [risksOf(puzzle, plan), risksOf(puzzle, puzzle.bestPlan)];
  const compared = mine.map(({ number, foe, toll }, fight) => ({
    number,
    foe,
    toll,
    yours: myRisks[fight] ?? 0,
    theirs: bestRisks[best.findIndex((stage) => stage.number === number)],
  }));
  const { number, foe, toll, yours, theirs } = compared.reduce((a, b) =>
    b.yours - (b.theirs ?? 0) > a.yours - (a.theirs ?? 0) ? b : a,
  );
  if (toll === null) return 'never meets a foe that it is too weak to hurt';
  if (theirs === undefined)
    return `is spared the fight in which ${foe.name} fells ${percent(yours)} of those who get so far`;
  const safer = `loses ${percent(theirs)} of its heroes to ${foe.name}, not ${percent(yours)}`;
  const sameGuards =
    plan.length === puzzle.bestPlan.length && plan.every((each) => puzzle.bestPlan.includes(each));
  if (sameGuards || number !== BOSS) return cheaperGuard(puzzle, mine, best) ?? safer;
  return atBoss(puzzle, mine, best) ?? safer;
}
