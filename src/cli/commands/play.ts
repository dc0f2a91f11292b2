import type { Board } from '../../games/board/board';
import type { Campaign } from '../../input/campaigns';
import { battlePlan, COMPUTER, person, questPlan, racePlan, recordOf, type Plan } from '../../play/plans';
import type { Shelf } from '../../play/shelf';
import { DEFAULT_SETTINGS, type Settings } from '../../storage/settings';
import { InputError, UserError } from '../../text/errors';
import { delayArgument } from '../arguments';
import type { Context } from '../context';
import { arcadeOf, quietly } from '../local';
import { runInTerminal } from '../terminal';

type Planner = (name: string, settings: Settings) => Plan;

/** With `--json` a game follows from its arguments alone: the settings are not read. */
async function play(context: Context, planner: Planner): Promise<number | void> {
  const { json, name = DEFAULT_SETTINGS.name, seed } = context.options;
  if (json)
    return (await import('../events')).printEvents(
      context,
      recordOf(planner(name, DEFAULT_SETTINGS), [], seed),
    );
  const { startGame } = await import('../../play/launch');
  return runInTerminal(context, (front) => startGame(front, planner(front.visit.name, front.visit.settings)));
}

async function ownBoard({ options }: Context, game: 'race' | 'quest'): Promise<Board | undefined> {
  return options.board === undefined
    ? undefined
    : (await import('../../input/board')).readBoard(options.board, game);
}

export function menu(context: Context): Promise<number> {
  if (context.options.json) throw new InputError('--json needs a command, such as: wonderland race --json');
  return runInTerminal(context, (front) => front.home());
}

export async function race(context: Context): Promise<number | void> {
  const { players, difficulty } = context.options;
  const board = await ownBoard(context, 'race');
  return play(context, (name, settings) =>
    racePlan(
      [person(name), players === 2 ? person(settings.secondName) : COMPUTER],
      board ?? difficulty ?? settings.difficulty,
    ),
  );
}

async function campaignFrom(
  shelf: Shelf,
  hero: string | undefined,
  enemies: string | undefined,
): Promise<Campaign> {
  if (hero !== undefined && enemies !== undefined) {
    return shelf.campaignOf(await (await import('../../input/cast')).readCast(hero, enemies), enemies);
  }
  const [first] = await shelf.bundled();
  if (!first) throw new UserError('The bundled campaigns are missing. Install the arcade again.');
  return first;
}

export async function battle(
  [hero, enemies, delay]: readonly string[],
  given: Context,
): Promise<number | void> {
  if (delay !== undefined && given.options.delay !== undefined)
    throw new InputError('DELAY and --delay are one setting: give only one');
  const context =
    delay === undefined
      ? given
      : { ...given, options: { ...given.options, delay: delayArgument('DELAY', delay) } };
  const campaign = await campaignFrom(arcadeOf(context, false).shelf, hero, enemies);
  return play(context, (name) => battlePlan(campaign, name));
}

async function dailyQuest(context: Context): Promise<number | void> {
  const { seed, board, json, auto } = context.options;
  if (seed !== undefined || board !== undefined)
    throw new InputError(`--daily cannot be used with ${seed === undefined ? '--board' : '--seed'}`);
  const { practiceRecord, startDaily } = await import('../../play/daily');
  const record = json || auto ? await quietly(context, practiceRecord) : undefined;
  if (json && record) return (await import('../events')).printEvents(context, record);
  return runInTerminal(context, startDaily);
}

export async function quest(context: Context): Promise<number | void> {
  if (context.options.daily) return dailyQuest(context);
  const board = await ownBoard(context, 'quest');
  return play(context, (name) => questPlan(name, board));
}
