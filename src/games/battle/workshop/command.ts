import { existsSync } from 'node:fs';
import path from 'node:path';
import { deadline } from '../../../engine/deadline';
import { expectArguments, nameArgument, oneOf } from '../../../input/arguments';
import { ENEMIES_FILE, HERO_FILE, isFolder } from '../../../input/folder';
import { shownPath } from '../../../input/problems';
import { lossFromRewriting } from '../../../input/writing';
import { InputError, UserError } from '../../../text/errors';
import { count, percent } from '../../../text/format';
import type { CommandContext } from '../../entry';
import { printBattleOdds } from '../odds';
import { tune } from '../solver/tuning';
import { checkForGames } from './check';
import { castOf, withNumbersOf } from './draft';
import { createFolder, filesOf, folderNameOf, refuseIfTaken, startFolder, trimmingsOf } from './folders';
import { Source } from './source';
import { changesBetween, describeChange, whyNotTuned } from './tuned';

type Context = CommandContext<{ target: number; out: string }>;

const USAGES = {
  new: 'campaign new NAME',
  edit: 'campaign edit FOLDER',
  check: 'campaign check FOLDER',
  tune: 'campaign tune FOLDER --target 60% --out DIR',
} as const;
const ACTIONS = Object.keys(USAGES) as (keyof typeof USAGES)[];

function forShell(text: string): string {
  return /^[\w./-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}

/** A bare name goes among the player's own campaigns; a path is taken as it stands. */
async function create(name: string, context: Context): Promise<void> {
  const isPath = name.includes('/') || name.includes(path.sep) || /^\.\.?$/.test(name);
  const title = nameArgument('NAME', isPath ? path.basename(path.resolve(name)) : name);
  const folder = isPath
    ? path.resolve(name)
    : path.join((await context.campaigns()).ownFolder, folderNameOf(title));
  await startFolder(folder, title);
  if (context.options.json) return context.printJson({ title, folder });
  context.print(`Made ${folder}`, `Change it with: wonderland campaign edit ${forShell(folder)}`);
}

/** The folder, or else the player's own of that name, or else the campaign with that title. */
async function folderCalled(name: string, context: Context): Promise<string> {
  const library = await context.campaigns();
  const folder =
    [name, path.join(library.ownFolder, folderNameOf(name))].find(isFolder) ??
    (await library.all()).findLast(({ title }) => title.toLowerCase() === name.toLowerCase())?.folder;
  if (folder !== undefined) return folder;
  const why = existsSync(name)
    ? `this is a file; give the folder that holds ${HERO_FILE} and ${ENEMIES_FILE}`
    : 'no such folder, and no campaign has that title';
  throw new InputError(`${shownPath(name)}: ${why}`);
}

async function edit(folder: string, context: Context): Promise<number> {
  if (context.options.json) throw new InputError('campaign edit has no --json; campaign check has');
  const source = await Source.open(await context.campaigns(), folder, context.options);
  const { openWorkshop } = await import('./menu');
  return context.show((front) => openWorkshop(front, context.games, source));
}

async function check(folder: string, context: Context): Promise<void> {
  const campaign = await context.campaign([folder]);
  const { title, cast } = campaign;
  const { doubts, unplayable } = await checkForGames(campaign, context.games);
  context.warn(...doubts);
  const warnings = [...campaign.warnings, ...doubts];
  if (!context.options.json) {
    const verdict =
      warnings.length > 0
        ? count(warnings.length, 'warning')
        : unplayable.length > 0
          ? 'plays as a battle'
          : 'no problems';
    context.print(
      `${title}: ${verdict}.`,
      ...unplayable.map(({ game, problem }) => `Not as a ${game}: ${problem}`),
      '',
    );
  }
  const printJson = (odds: unknown): void =>
    context.printJson({ title, warnings, unplayable, ...(odds as object) });
  await printBattleOdds(cast, { ...context, printJson });
}

async function writeTuned(folder: string, context: Context): Promise<void> {
  const { target, out, json } = context.options;
  if (target === undefined || out === undefined)
    throw new InputError(
      `missing option ${target === undefined ? '--target' : '--out'}\nUsage: wonderland ${USAGES.tune}`,
    );
  await refuseIfTaken(out);
  const { saved, campaign } = await Source.open(await context.campaigns(), folder, context.options);
  context.warn(...campaign.warnings);
  const cast = castOf(saved);
  const tuning = tune(cast, target, deadline);
  if (tuning.outcome !== 'tuned') throw new UserError(whyNotTuned(tuning, cast, target));
  const { before, chance } = tuning;
  const files = filesOf(withNumbersOf(saved, tuning.cast));
  await createFolder(out, { ...(await trimmingsOf(folder, context.options)), ...files });
  const changes = changesBetween(cast, tuning.cast);
  if (json) return context.printJson({ folder: path.resolve(out), target, before, win: chance, changes });
  context.print(
    changes.length > 0
      ? `Tuned from ${percent(before, 2)} to ${percent(chance, 2)} by changing ${count(changes.length, 'number')}:`
      : `It is won ${percent(chance, 2)} of the time already, so no number is changed.`,
    ...changes.map((change) => `  ${describeChange(change)}`),
    `Wrote ${out}${(await lossFromRewriting(folder)) ? ', with the fighters only: no comments or other columns' : ''}`,
  );
}

export async function run(args: readonly string[], context: Context): Promise<number | void> {
  expectArguments(args.slice(0, 1), ['ACTION'], 1, `campaign ${ACTIONS.join('|')} FOLDER`);
  const [typed = '', name = ''] = args;
  const action = oneOf('ACTION', typed, ACTIONS);
  expectArguments(args.slice(1), [action === 'new' ? 'NAME' : 'FOLDER'], 1, USAGES[action]);
  if (action !== 'tune' && (context.options.target ?? context.options.out) !== undefined)
    throw new InputError(`--target and --out are for tuning\nUsage: wonderland ${USAGES[action]}`);
  if (action === 'new') return create(name, context);
  return { edit, check, tune: writeTuned }[action](await folderCalled(name, context), context);
}
