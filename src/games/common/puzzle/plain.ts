import { grouped, percent } from '../../../text/format';
import { statLine } from '../fight/narration';
import { isSamePlan, type Plan, type Puzzle, type SolvedPuzzle } from './rules/puzzle';
import { figuresOf } from './solver/figures';
import { stagesOf, tollOf } from './solver/tolls';
import { planText, tollText } from './words';

function tollWords(toll: number | null): string {
  return toll === null ? 'the hero is too weak' : `toll ${tollText(toll)}`;
}

export function rosterLines({ hero, guards, boss }: Puzzle): string[] {
  return [
    `Hero: ${hero.name}, ${statLine(hero)}.`,
    ...guards.map(
      (guard, index) =>
        `Guard ${index + 1}: ${guard.name}, ${statLine(guard)}, keeps a ${guard.prize}. If first, ${tollWords(tollOf(hero, guard))}.`,
    ),
    `Boss: ${boss.name}, ${statLine(boss)}. If first, ${tollWords(tollOf(hero, boss))}.`,
  ];
}

/** How to type a plan. */
export function howToPlan({ guards, limit }: Puzzle): string {
  const example = planText(guards.slice(0, Math.min(2, limit)).map((_, index) => index + 1));
  return `Type up to ${limit} guards in order, such as ${example}, or none. Put ? before a plan to hear its tolls.`;
}

/** The answer to `? PLAN`: a line for each fight. */
export function stageLines(puzzle: Puzzle, plan: Plan, { hidesHealth = false } = {}): string[] {
  return stagesOf(puzzle, plan).map(({ foe, prize, toll, atk, def, health }) => {
    const left = hidesHealth ? '' : `, health left ${tollText(Math.max(0, health))}`;
    const gain = prize ? ` With its ${prize}, ATK ${grouped(atk)} and DEF ${grouped(def)}.` : '';
    return `${foe.name}: ${tollWords(toll)}${left}.${gain}`;
  });
}

export function* fightByFight(puzzle: SolvedPuzzle, whose: string, plan: Plan): Iterable<string> {
  const { chance, beats } = figuresOf(puzzle, plan);
  yield `${whose} is ${planText(plan)}. It wins ${percent(chance)}.`;
  for (const [fight, { foe, toll }] of stagesOf(puzzle, plan).entries())
    yield `${foe.name}: ${tollWords(toll)}, and ${percent(beats[fight] ?? 0)} get past.`;
}

/** The player's plan, which `whose` names, and then a best plan if that is another. */
export function* comparisonLines(
  puzzle: SolvedPuzzle,
  whose: string,
  plan: Plan | undefined,
): Iterable<string> {
  if (plan) yield* fightByFight(puzzle, whose, plan);
  if (!plan || !isSamePlan(plan, puzzle.bestPlan))
    yield* fightByFight(puzzle, 'A best plan', puzzle.bestPlan);
}
