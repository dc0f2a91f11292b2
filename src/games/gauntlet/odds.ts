import { InputError } from '../../text/errors';
import { percent } from '../../text/format';
import { chanceLines } from '../common/report/bars';
import { solved } from '../common/report/figures';
import type { CommandContext } from '../entry';
import { checkPlanOption, puzzleFrom } from './files';
import type { Plan } from '../common/puzzle/rules/puzzle';
import { figuresOf } from '../common/puzzle/solver/figures';
import { solvePuzzle } from '../common/puzzle/solver/solve';
import { stagesOf } from '../common/puzzle/solver/tolls';
import { planText, tollText } from '../common/puzzle/words';

export async function odds(
  files: readonly string[],
  context: CommandContext<{ limit: number; plan: Plan }>,
): Promise<void> {
  const { limit, plan: given, json } = context.options;
  const unsolved = puzzleFrom(await context.fighters(files), limit);
  checkPlanOption(given, unsolved.guards.length, unsolved.limit);
  const puzzle = solvePuzzle(unsolved);
  if (typeof puzzle === 'string') throw new InputError(puzzle);
  const { best, hero, boss } = puzzle;
  const plan = given ?? puzzle.bestPlan;
  const { chance, score, beats } = figuresOf(puzzle, plan);
  const stages = stagesOf(puzzle, plan);
  if (json)
    return context.printJson({ best, plan, chance, score, beats, tolls: stages.map(({ toll }) => toll) });
  const rows = stages.map(({ foe, prize, toll }, fight) => ({
    label: prize ? `${plan[fight]} ${foe.name} (${prize})` : foe.name,
    chance: solved(beats[fight] ?? 0),
    note: toll === null ? 'too weak' : `toll ${tollText(toll)}`,
  }));
  const verdict = given
    ? `The plan ${planText(plan)} wins ${percent(chance, 2)} and scores ${score}. The best wins ${percent(best, 2)}.`
    : `A best plan is ${planText(plan)}. It wins ${percent(best, 2)}.`;
  context.print(
    `Gauntlet: ${hero.name} against ${boss.name}, after up to ${puzzle.limit} of ${puzzle.guards.length} guards`,
    best > 0 ? verdict : `No plan has any chance to beat ${boss.name}.`,
    '',
    'The exact chance to get past each fight:',
    ...chanceLines(rows),
  );
}
