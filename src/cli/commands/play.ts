import type { Board } from '../../games/common/board/board';
import type { Campaign } from '../../input/campaigns';
import {
  newBattle,
  COMPUTER,
  person,
  newQuest,
  newRace,
  recordOf,
  type NewGame,
} from '../../engine/new-game';
import type { CampaignLibrary } from '../../input/campaign-library';
import { DEFAULT_SETTINGS, type Settings } from '../../storage/settings';
import { InputError, UserError } from '../../text/errors';
import { delayArgument } from '../../input/arguments';
import type { Context } from '../context';
import { arcadeOf, quietly } from '../local';
import { runInTerminal } from '../terminal';

type Planner = (name: string, settings: Settings) => NewGame;

/** With `--json` a game follows from its arguments alone: the settings are not read. */
async function play(context: Context, planner: Planner): Promise<number | void> {
  const { json, name = DEFAULT_SETTINGS.name, seed } = context.options;
  if (json)
    return (await import('../events')).printEvents(
      context,
      recordOf(planner(name, DEFAULT_SETTINGS), [], seed),
    );
  const { startGame } = await import('../../engine/launch');
  return runInTerminal(context, (front) =>
    startGame(front, planner(front.session.name, front.session.settings)),
  );
}

async function ownBoard({ options }: Context, game: 'race' | 'quest'): Promise<Board | undefined> {
  return options.board === undefined
    ? undefined
    : (await import('../../games/common/board/file')).readBoard(options.board, game);
}

export function menu(context: Context): Promise<number> {
  if (context.options.json) throw new InputError('--json needs a command, such as: wonderland race --json');
  return runInTerminal(context, (front) => front.home());
}

export async function race(context: Context): Promise<number | void> {
  const { players, difficulty } = context.options;
  const board = await ownBoard(context, 'race');
  return play(context, (name, settings) =>
    newRace(
      [person(name), players === 2 ? person(settings.secondName) : COMPUTER],
      board ?? difficulty ?? settings.difficulty,
    ),
  );
}

async function campaignFrom(
  campaigns: CampaignLibrary,
  hero: string | undefined,
  enemies: string | undefined,
): Promise<Campaign> {
  if (hero !== undefined && enemies !== undefined) {
    return campaigns.campaignOf(await (await import('../../input/cast')).readCast(hero, enemies), enemies);
  }
  const [first] = await campaigns.bundled();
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
  const campaign = await campaignFrom(arcadeOf(context, false).campaigns, hero, enemies);
  return play(context, (name) => newBattle(campaign, name));
}

async function dailyQuest(context: Context): Promise<number | void> {
  const { seed, board, json, auto } = context.options;
  if (seed !== undefined || board !== undefined)
    throw new InputError(`--daily cannot be used with ${seed === undefined ? '--board' : '--seed'}`);
  const { practiceRecord, startDaily } = await import('../../engine/daily/start');
  const record = json || auto ? await quietly(context, practiceRecord) : undefined;
  if (json && record) return (await import('../events')).printEvents(context, record);
  return runInTerminal(context, startDaily);
}

export async function quest(context: Context): Promise<number | void> {
  if (context.options.daily) return dailyQuest(context);
  const board = await ownBoard(context, 'quest');
  return play(context, (name) => newQuest(name, board));
}
