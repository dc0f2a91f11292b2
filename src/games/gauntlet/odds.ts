import { readAbout } from '../../input/about';
import { oneOf } from '../../input/arguments';
import type { ReadOptions } from '../../input/options';
import { InputError } from '../../text/errors';
import { listed, percent } from '../../text/format';
import { CHARM_NAMES, CHARMS, type CharmName } from '../common/puzzle/rules/charms';
import { withCharms } from '../common/puzzle/rules/encounter';
import type { Plan } from '../common/puzzle/rules/puzzle';
import { figuresOf } from '../common/puzzle/solver/figures';
import { solvePuzzle } from '../common/puzzle/solver/solve';
import { stagesOf } from '../common/puzzle/solver/tolls';
import { planText, tollText } from '../common/puzzle/words';
import { chanceLines } from '../common/report/bars';
import { solved } from '../common/report/figures';
import type { CommandContext } from '../entry';
import { ignoredTraits } from './file-traits';
import { checkPlanOption, puzzleFrom } from './files';

function charmsIn(list: string): CharmName[] {
  const words = list.split(/[\s,]+/).filter(Boolean);
  const charms = words.map((word) => oneOf('each of --charms', word, CHARM_NAMES));
  const repeated = charms.find((charm, index) => charms.indexOf(charm) < index);
  if (repeated) throw new InputError(`--charms names ${repeated} twice, and a hero holds one of each`);
  return charms;
}

export async function odds(
  files: readonly string[],
  context: CommandContext<{ limit: number; plan: Plan; charms: string } & ReadOptions>,
): Promise<void> {
  const { limit, plan: given, json } = context.options;
  const charms = charmsIn(context.options.charms ?? '');
  const reading = await context.fighters(files);
  const about = files.length === 1 ? await readAbout(files[0]!, context.options) : undefined;
  context.warn(...ignoredTraits(reading));
  const unsolved = withCharms(puzzleFrom({ ...reading, limits: about?.limits }, limit), charms);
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
    label: [
      plan[fight],
      foe.name,
      (foe.trait || prize) && `(${[foe.trait ?? [], prize ?? []].flat().join(', ')})`,
    ]
      .filter(Boolean)
      .join(' '),
    chance: solved(beats[fight] ?? 0),
    note: toll === null ? 'too weak' : `toll ${tollText(toll)}`,
  }));
  const verdict = given
    ? `The plan ${planText(plan)} wins ${percent(chance, 2)} and scores ${score}. The best wins ${percent(best, 2)}.`
    : `A best plan is ${planText(plan)}. It wins ${percent(best, 2)}.`;
  context.print(
    `Gauntlet: ${hero.name} against ${boss.name}, after up to ${puzzle.limit} of ${puzzle.guards.length} guards`,
    ...(charms.length > 0 ? [`${hero.name} holds ${listed(charms.map((name) => CHARMS[name].title))}.`] : []),
    best > 0 ? verdict : `No plan has any chance to beat ${boss.name}.`,
    '',
    'The exact chance to get past each fight:',
    ...chanceLines(rows),
  );
}
