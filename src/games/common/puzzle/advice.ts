import { grouped, listed, percent } from '../../../text/format';
import { guardOf, TOP_SCORE, type Plan, type Puzzle, type SolvedPuzzle } from './rules/puzzle';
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

/** `start` names the plan to which `change` is the best single change. */
export function hintText(puzzle: SolvedPuzzle, start: string, change: Change | null): string {
  if (change) return `Hint: starting from ${start}, ${describeChange(puzzle, change)}.`;
  const [first] = puzzle.bestPlan;
  if (first === undefined) return 'Hint: a best plan goes straight to the boss.';
  return `Hint: no one change helps ${start}. A best plan begins with ${guardName(puzzle, first)}.`;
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
  const better = Object.entries(theirs)
    .filter(([name, value]) => value > (yours[name] ?? 0))
    .map(([name, value]) => `${name} ${grouped(value)} to your ${grouped(yours[name] ?? 0)}`);
  return better.length > 0 ? `meets ${puzzle.boss.name} with ${listed(better)}` : undefined;
}

/** The guard of both plans whose toll the best one lowers most. */
function cheaperGuard(
  puzzle: SolvedPuzzle,
  mine: readonly Stage[],
  best: readonly Stage[],
): string | undefined {
  const savings = best.slice(0, -1).flatMap(({ foe, toll }) => {
    const yours = mine.find((stage) => stage.foe === foe)?.toll;
    return toll !== null && yours && Math.round(yours) > Math.round(toll) ? { foe, toll, yours } : [];
  });
  const [most] = savings.sort((a, b) => b.yours - b.toll - (a.yours - a.toll));
  return most && `pays a toll of ${tollText(most.toll)} for ${most.foe.name}, not ${tollText(most.yours)}`;
}

/** What a best plan does better than this one, in a sentence. */
export function describeDifference(puzzle: SolvedPuzzle, plan: Plan): string {
  const { bestPlan } = puzzle;
  const { score, chance } = figuresOf(puzzle, plan);
  if (score === TOP_SCORE)
    return chance < puzzle.best * (1 - 1e-9)
      ? 'Your plan is within a hair of the best.'
      : 'No plan does better.';
  const [mine, best] = [stagesOf(puzzle, plan), stagesOf(puzzle, bestPlan)];
  const names = (numbers: Plan): string => listed(numbers.map((number) => guardOf(puzzle, number).name));
  const added = names(bestPlan.filter((number) => !plan.includes(number)));
  const dropped = names(plan.filter((number) => !bestPlan.includes(number)));
  const choice =
    added && dropped
      ? `fights ${added} in place of ${dropped}`
      : added
        ? `also fights ${added}`
        : dropped
          ? `leaves out ${dropped}`
          : 'fights your guards in another order';
  return `The best plan ${choice}, and so ${gainOf(puzzle, plan, mine, best)}.`;
}

/** Explains the fight in which this plan runs the most risk beyond the best plan's. */
function gainOf(puzzle: SolvedPuzzle, plan: Plan, mine: readonly Stage[], best: readonly Stage[]): string {
  const [myRisks, bestRisks] = [risksOf(puzzle, plan), risksOf(puzzle, puzzle.bestPlan)];
  const compared = mine.map(({ foe, toll }, fight) => ({
    foe,
    toll,
    yours: myRisks[fight] ?? 0,
    theirs: bestRisks[best.findIndex((stage) => stage.foe === foe)],
  }));
  const { foe, toll, yours, theirs } = compared.reduce((a, b) =>
    b.yours - (b.theirs ?? 0) > a.yours - (a.theirs ?? 0) ? b : a,
  );
  if (toll === null) return `is never too weak for a foe, as you were for ${foe.name}`;
  if (theirs === undefined) return `skips a fight that ${percent(yours)} of your heroes lose`;
  const safer = `loses ${percent(theirs)} of its heroes to ${foe.name}, not ${percent(yours)}`;
  const sameGuards =
    plan.length === puzzle.bestPlan.length && plan.every((each) => puzzle.bestPlan.includes(each));
  if (sameGuards || foe !== puzzle.boss) return cheaperGuard(puzzle, mine, best) ?? safer;
  return atBoss(puzzle, mine, best) ?? safer;
}
