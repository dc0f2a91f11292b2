import type { Prompts, Turn } from '../../engine/definition';
import { grouped, percent } from '../../text/format';
import { statLine } from '../common/fight/narration';
import { TIPS } from './help';
import { tryLine } from './narration';
import { bestTry, tryWith, type GauntletChoice, type GauntletPosition } from './rules';
import type { Plan, SolvedPuzzle } from '../common/puzzle/rules/puzzle';
import { gauntletSettings, type GauntletSetup, type GauntletTypes } from './schema';
import { figuresOf } from '../common/puzzle/solver/figures';
import { stagesOf, tollOf, type Stage } from '../common/puzzle/solver/tolls';
import { parsePlan, typedPlanProblem } from '../common/puzzle/typed-plan';
import { planText, tollText } from '../common/puzzle/words';

function tollWords(toll: number | null): string {
  return toll === null ? 'the hero is too weak' : `toll ${tollText(toll)}`;
}

function roster({ hero, guards, boss }: SolvedPuzzle): string[] {
  return [
    `Hero: ${hero.name}, ${statLine(hero)}.`,
    ...guards.map(
      (guard, index) =>
        `Guard ${index + 1}: ${guard.name}, ${statLine(guard)}, keeps a ${guard.prize}. If first, ${tollWords(tollOf(hero, guard))}.`,
    ),
    `Boss: ${boss.name}, ${statLine(boss)}. If first, ${tollWords(tollOf(hero, boss))}.`,
  ];
}

function stageLine({ foe, prize, toll, atk, def, health }: Stage): string {
  const gain = prize ? ` With its ${prize}, ATK ${grouped(atk)} and DEF ${grouped(def)}.` : '';
  return `${foe.name}: ${tollWords(toll)}, health left ${tollText(Math.max(0, health))}.${gain}`;
}

function question({ setup, position }: Turn<GauntletTypes>): string[] {
  const { puzzle, mostTries } = setup;
  const { tries, plan } = position;
  const example = planText(puzzle.guards.slice(0, Math.min(2, puzzle.limit)).map((_, index) => index + 1));
  const how = `Type up to ${puzzle.limit} guards in order, such as ${example}, or none. Put ? before a plan to hear its tolls. Type stop to end.`;
  const last = tries.length > 0 ? ` The last plan was ${planText(plan)}.` : '';
  return [`Try ${tries.length + 1} of ${mostTries}.${last} ${how}`];
}

function problemWith({ guards, limit }: SolvedPuzzle, plan: Plan): string | undefined {
  return typedPlanProblem(plan, guards.length, limit);
}

function choiceIn({ setup, position }: Turn<GauntletTypes>, answer: string): GauntletChoice | undefined {
  if (answer === 'stop') return answer;
  const plan = parsePlan(answer);
  return plan && !problemWith(setup.puzzle, plan) && tryWith(position, plan) < 0 ? plan : undefined;
}

function reply({ setup, position }: Turn<GauntletTypes>, answer: string): string[] | undefined {
  const asking = answer.startsWith('?');
  const plan = parsePlan(asking ? answer.slice(1) : answer);
  if (!plan) return undefined;
  const problem = problemWith(setup.puzzle, plan);
  if (problem) return [`That is no plan: ${problem}.`];
  if (asking) return stagesOf(setup.puzzle, plan).map(stageLine);
  return ['That plan has been tried, so it costs no try.', tryLine(setup, position, tryWith(position, plan))];
}

function* fightByFight(puzzle: SolvedPuzzle, whose: string, plan: Plan): Iterable<string> {
  const { chance, beats } = figuresOf(puzzle, plan);
  yield `${whose} is ${planText(plan)}. It wins ${percent(chance)}.`;
  for (const [fight, { foe, toll }] of stagesOf(puzzle, plan).entries())
    yield `${foe.name}: ${tollWords(toll)}, and ${percent(beats[fight] ?? 0)} get past.`;
}

function* table({ puzzle }: GauntletSetup, position: GauntletPosition): Iterable<string> {
  if (position.phase !== 'over') return;
  const best = bestTry(position);
  if (best) yield* fightByFight(puzzle, 'Your best plan', best.plan);
  if (String(best?.plan) !== String(puzzle.bestPlan))
    yield* fightByFight(puzzle, 'A best plan', puzzle.bestPlan);
}

function survey(setup: GauntletSetup, position: GauntletPosition): string[] {
  const tries = position.tries.map(
    ({ plan }, index) => `Plan ${planText(plan)}: ${tryLine(setup, position, index)}`,
  );
  return [...roster(setup.puzzle), ...tries];
}

export const prompts: Prompts<GauntletTypes> = {
  briefing: (setup, position, settings) => [
    ...survey(setup, position),
    ...(gauntletSettings(settings).knowsGauntlet
      ? []
      : [TIPS.goal, TIPS.tolls, TIPS.order, TIPS.score].map((tip) => `Tip: ${tip}`)),
  ],
  question,
  choiceIn,
  reply,
  survey,
  table,
  hurry: 'skip the fights',
};
