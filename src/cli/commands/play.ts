import path from 'node:path';
import { playCode, readCode } from '../../app/play-code';
import { afterWarnings } from '../../app/warnings';
import { dayMeant, refuseLaterDay } from '../../engine/daily/days';
import { practiceStart, startDaily, startDailyOn, type DailyHelp } from '../../engine/daily/start';
import { beginGame, startGame } from '../../engine/launch';
import type { NewGame } from '../../engine/new-game';
import { JobRunner } from '../../engine/workers/job-runner';
import { CampaignLibrary } from '../../input/campaign-library';
import { DEFAULT_SETTINGS, type Settings } from '../../storage/settings';
import { InputError } from '../../text/errors';
import { savesFolder, type Context } from '../context';
import { printEvents } from '../events';
import { gameListOf, withSession } from '../local';
import { runInTerminal } from '../terminal';

export { runInTerminal };

export function menu(context: Context): Promise<number> {
  if (context.options.json)
    throw new InputError(`--json needs a command, such as: wonderland ${context.games[0]?.name} --json`);
  return runInTerminal(context, (front) => front.home());
}

export function campaignsOf(context: Context): CampaignLibrary {
  return new CampaignLibrary(path.join(context.root, 'assets'), savesFolder(context));
}

export async function play(
  context: Context,
  newGame: (name: string, settings: Settings) => NewGame,
  warnings: readonly string[] = [],
): Promise<number | void> {
  const { json, name = DEFAULT_SETTINGS.name, seed } = context.options;
  if (!json)
    return runInTerminal(context, async (front) =>
      afterWarnings(front, warnings, () =>
        startGame(front, newGame(front.session.name, front.session.settings)),
      ),
    );
  // With `--json` a game follows from its arguments alone: the settings are not read.
  const games = await gameListOf(context);
  const record = await games.deal(new JobRunner(context.games), newGame(name, DEFAULT_SETTINGS), [], seed);
  return printEvents(context, record);
}

export async function playDaily(
  context: Context,
  game: string,
  typedDay = 'today',
  help?: DailyHelp,
): Promise<number | void> {
  const { json, auto } = context.options;
  const byHand = !json && !auto && !help;
  if (byHand && typedDay === 'today') return runInTerminal(context, (front) => startDaily(front, game));
  const { day, start } = await withSession(context, async (session) => {
    const { today } = session.arcade.calendar;
    const day = dayMeant(typedDay, today);
    refuseLaterDay({ game, day }, today);
    return { day, start: byHand ? undefined : await practiceStart(session, game, day, help) };
  });
  if (!start) return runInTerminal(context, (front) => startDailyOn(front, game, day));
  if (json) return printEvents(context, start.record);
  return runInTerminal(context, (front) => beginGame([front], start));
}

export async function playByCode(context: Context, code: string): Promise<number | void> {
  const { seed, json, auto } = context.options;
  if (seed !== undefined) throw new InputError('a code cannot be used with --seed');
  const games = await gameListOf(context);
  const { game, day } = games.gameOfCode(code, DEFAULT_SETTINGS.name);
  const playNamed = (): Promise<number | void> => play(context, (name) => games.gameOfCode(code, name));
  if (!day) return playNamed();
  const { daily } = await withSession(context, (session) => readCode(session, code));
  if (!json && !auto) return runInTerminal(context, (front) => playCode(front, code));
  if (daily?.isToday) return playDaily(context, game);
  if (daily?.attempt === 'open')
    throw new InputError(
      `that code takes --json or --auto only after your attempt at the ${game} of ${day} has ended`,
    );
  return playNamed();
}
