import { dailySeed } from '../../storage/daily-seed';
import type { GameRecord } from '../../storage/formats/games';
import { InputError, UserError } from '../../text/errors';
import { makeDailyCode } from '../codes';
import { solutionOf } from '../definition';
import type { Front } from '../front';
import { beginGame, present, seatPlayers, type Start } from '../launch';
import { resumeGame } from '../resume';
import type { NewGame } from '../new-game';
import type { Session } from '../session';
import { Attempts } from './attempts';
import { refuseLaterDay } from './days';

/** A game's own option that changes the daily game, and so is only for practice. */
export interface DailyHelp {
  readonly flag: string;
  newGame(name: string, day: string): NewGame;
}

export function dailyNeedsAKey({ hosting }: Session, game: string): string {
  const whom = hosting?.inBrowser ? 'whom the browser remembers' : 'with an SSH key';
  return `The daily ${game} is for players ${whom}. Guests play ordinary ${game}s.`;
}

async function dailyRecord(
  { arcade, store, name, player }: Session,
  game: string,
  day: string,
  help?: DailyHelp,
): Promise<GameRecord> {
  const definition = arcade.games.dailyOn(game, day);
  const { daily } = new Attempts(store, definition);
  const newGame = (help ?? daily).newGame(name, day);
  const seed = daily.publicSeed?.(day) ?? (await dailySeed(store.access, daily.file, day));
  const code = daily.codePrefix && makeDailyCode(daily.codePrefix, day);
  const dated = { ...newGame, rules: definition.rules, origin: { seed, code } };
  return arcade.games.deal(arcade.workers, dated, [player.id], seed, true);
}

/** A day's game, played with help that the command line gave. Refused while the player's own attempt may still count. */
export async function practiceStart(
  session: Session,
  game: string,
  day: string,
  help?: DailyHelp,
): Promise<Start> {
  const { games, calendar } = session.arcade;
  const isToday = day === calendar.today;
  const attempt = await new Attempts(session.store, games.definitionOf({ game })).stateOn(day);
  if (attempt === 'open' || (isToday && attempt === 'none')) {
    const which = isToday ? `today's ${game}` : `the ${game} of ${day}`;
    throw new InputError(
      `--daily takes ${help?.flag ?? '--json or --auto'} only after your first attempt at ${which} has ended`,
    );
  }
  return { record: await dailyRecord(session, game, day, help), unranked: isToday ? 'practice' : 'past' };
}

/** Plays the daily game of any day up to today. A past day is unranked, unless the player's attempt at it is still open. */
export async function startDailyOn(front: Front, game: string, day: string): Promise<void> {
  const { session } = front;
  const { games, calendar } = session.arcade;
  await session.loadCalendar();
  refuseLaterDay({ game, day }, calendar.today);
  if (day === calendar.today) return startDaily(front, game);
  const attempts = new Attempts(session.store, games.definitionOf({ game }));
  if ((await attempts.stateOn(day)) === 'open') return resumeGame(front, attempts.idOn(day));
  return beginGame([front], { record: await dailyRecord(session, game, day), unranked: 'past' });
}

/** Begins or continues today's attempt. Once that attempt has ended, starts a practice game. */
export async function startDaily(front: Front, game: string): Promise<void> {
  const { session } = front;
  const { store, arcade } = session;
  if (session.player.guest) throw new UserError(dailyNeedsAKey(session, game));
  await session.loadCalendar();
  const day = arcade.calendar.today;
  const definition = arcade.games.dailyOn(game, day);
  const attempts = new Attempts(store, definition);
  const record = await dailyRecord(session, game, day);
  const id = attempts.idOn(day);
  // Plain mode waits for the solution anyway. Waiting here keeps short the gap between reading the attempt and claiming it.
  if (!front.can.redraw) await solutionOf(arcade.workers, definition, record);
  const attempt = await attempts.stateOn(day);
  if (attempt === 'open') return resumeGame(front, id);
  if (attempt === 'ended') return beginGame([front], { record, unranked: 'practice' });

  const [ownSeat] = await seatPlayers([front], { record: { ...record, id }, unranked: null });
  if (ownSeat.match.saving.is === 'takenOver') return resumeGame(front, id);
  if (!ownSeat.match.unsaved) return present(front, ownSeat, false);
  // An attempt that cannot be recorded could be repeated at will, so the game does not begin.
  await session.leaveMatch();
  const unrecorded = async (): Promise<boolean> => !(await attempts.read()).begun.includes(day);
  await store.saves.remove(id, session.clock.now(), unrecorded).catch(() => undefined);
  throw new UserError(`The daily ${game} cannot begin, because your attempt cannot be saved.`);
}
