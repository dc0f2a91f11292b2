import { count, grouped, listed, percent } from '../../../text/format';
import { statLine } from '../fight/narration';
import { encountersOf, explainMedicine, explainRally, explainTrait, type Encounter } from './meetings';
import { BOSS, guardNumbers, isSamePlan, type Plan, type Puzzle, type SolvedPuzzle } from './rules/puzzle';
import { figuresOf } from './solver/figures';
import { stagesOf, type Stage } from './solver/tolls';
import { parsePlan, typedPlanProblem } from './typed-plan';
import { healthLeft, nameWithTrait, planText, tollText } from './words';

const MOST_COMPARED = 5;

interface Terms {
  readonly hidesHealth?: boolean;
}

function tollWords(toll: number | null): string {
  return toll === null ? 'the hero is too weak' : `toll ${tollText(toll)}`;
}

/** The figures that are not as listed. */
function asMet({ foe, listed: own }: Stage): string {
  const changed = (['hp', 'atk', 'def'] as const).filter((stat) => foe[stat] !== own[stat]);
  const figures = changed.map((stat) => `${stat.toUpperCase()} ${grouped(foe[stat])}`);
  return changed.length > 0 ? `met with ${listed(figures)}, ` : '';
}

function healthWords({ health, med }: Stage): string {
  if (health > 0)
    return `health left ${grouped(healthLeft(health))}${med > 0 ? ` and ${count(med, 'medicine')} in hand` : ''}`;
  const short = Math.max(1, Math.round(-health));
  return short < Infinity ? `fallen, ${grouped(short)} short` : 'fallen';
}

function sentences(...parts: (string | undefined)[]): string {
  return parts.filter(Boolean).join(' ');
}

export function rosterLines(puzzle: Puzzle): string[] {
  const { hero } = puzzle;
  const lines = [...guardNumbers(puzzle), BOSS].map(encountersOf(puzzle, [])).map((encounter) => {
    const { number, listed: foe, prize, toll } = encounter.stage;
    return sentences(
      `${prize ? `Guard ${number}` : 'Boss'}: ${foe.name}, ${statLine(foe)}${prize ? `, keeps a ${prize}` : ''}.`,
      explainTrait(puzzle, encounter, true),
      `If first, ${asMet(encounter.stage)}${tollWords(toll)}.`,
    );
  });
  return [`Hero: ${hero.name}, ${statLine(hero)}.`, ...lines];
}

/** How to type a plan. */
export function howToPlan({ guards, limit }: Puzzle): string {
  const example = planText(guards.slice(0, Math.min(2, limit)).map((_, index) => index + 1));
  return `Type up to ${limit} guards in order, such as ${example}, or none. Put ? before a plan to hear its tolls, and vs between two to compare them.`;
}

function encounterLine(puzzle: Puzzle, encounter: Encounter, { hidesHealth }: Terms): string {
  const { stage } = encounter;
  const { foe, prize, toll, atk, def } = stage;
  return sentences(
    `${foe.name}: ${asMet(stage)}${tollWords(toll)}${hidesHealth ? '' : `, ${healthWords(stage)}`}.`,
    explainTrait(puzzle, encounter, hidesHealth),
    explainRally(puzzle, encounter),
    hidesHealth ? undefined : explainMedicine(puzzle, encounter),
    prize && `With its ${prize}, ATK ${grouped(atk)} and DEF ${grouped(def)}.`,
  );
}

/** A line for each fight of a plan. */
export function stageLines(puzzle: Puzzle, plan: Plan, terms: Terms = {}): string[] {
  return [...plan, BOSS]
    .map(encountersOf(puzzle, plan))
    .map((encounter) => encounterLine(puzzle, encounter, terms));
}

function outline(puzzle: Puzzle, plan: Plan, { hidesHealth }: Terms): string {
  const stages = stagesOf(puzzle, plan);
  const tolls = stages.map(({ toll }) => (toll === null ? 'hero too weak' : tollText(toll)));
  return `Plan ${planText(plan)}: tolls ${tolls.join(', ')}${hidesHealth ? '' : `; ${healthWords(stages.at(-1)!)}`}.`;
}

/** The reply to numbers that are no plan for this puzzle. Undefined for a plan that fits. */
export function refusalOf({ guards, limit }: Puzzle, plan: Plan): string[] | undefined {
  const problem = typedPlanProblem(plan, guards.length, limit);
  return problem ? [`That is no plan: ${problem}.`] : undefined;
}

/** A plan whose tolls a player asks for. In a comparison, `label` tells its puzzle from the others. */
export interface Asked {
  readonly puzzle: Puzzle;
  readonly plan: Plan | undefined;
  readonly label?: string;
}

/** One plan fight by fight, or a line for each of several. Undefined if the text for any of them was no plan at all. */
export function tollLines(asked: readonly Asked[], terms: Terms = {}): string[] | undefined {
  if (!asked.every((each): each is Asked & { plan: Plan } => each.plan !== undefined)) return undefined;
  if (asked.length > MOST_COMPARED) return [`Compare at most ${MOST_COMPARED} plans at once.`];
  return (
    asked.map(({ puzzle, plan }) => refusalOf(puzzle, plan)).find(Boolean) ??
    asked.flatMap(({ puzzle, plan, label }) =>
      asked.length > 1 ? sentences(label, outline(puzzle, plan, terms)) : stageLines(puzzle, plan, terms),
    )
  );
}

/** The answer to what follows a `?`: a plan, or several with `vs` between them. */
export function answerAbout(puzzle: Puzzle, text: string): string[] | undefined {
  return tollLines(text.split('vs').map((typed) => ({ puzzle, plan: parsePlan(typed) })));
}

function* fightByFight(puzzle: SolvedPuzzle, whose: string, plan: Plan): Iterable<string> {
  const { chance, beats } = figuresOf(puzzle, plan);
  yield `${whose} is ${planText(plan)}. It wins ${percent(chance)}.`;
  for (const [fight, { foe, toll }] of stagesOf(puzzle, plan).entries())
    yield `${nameWithTrait(foe)}: ${tollWords(toll)}, and ${percent(beats[fight] ?? 0)} get past.`;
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
