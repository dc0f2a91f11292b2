import { dailySeed } from '../../storage/daily-seed';
import type { GameRecord } from '../../storage/formats/games';
import { InputError, UserError } from '../../text/errors';
import { makeDailyCode } from '../codes';
import { solutionOf } from '../definition';
import type { Front } from '../front';
import { beginGame, present, seatPlayers } from '../launch';
import { resumeGame } from '../resume';
import type { NewGame } from '../new-game';
import type { Session } from '../session';
import { Attempts } from './attempts';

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
  { daily }: Attempts,
  day: string,
  newGame = daily.newGame(name, day),
): Promise<GameRecord> {
  const seed = daily.publicSeed?.(day) ?? (await dailySeed(store.access, daily.file, day));
  const code = daily.codePrefix && makeDailyCode(daily.codePrefix, day);
  return arcade.games.deal(arcade.workers, { ...newGame, origin: { seed, code } }, [player.id], seed, true);
}

/** Today's game, played with help that the command line gave. Refused until the player's own attempt has ended. */
export async function practiceRecord(session: Session, game: string, help?: DailyHelp): Promise<GameRecord> {
  const attempts = new Attempts(session.store, session.arcade.games.definitionOf({ game }));
  const day = session.arcade.calendar.today;
  if ((await attempts.stateOn(day)) !== 'ended') {
    throw new InputError(
      `--daily takes ${help?.flag ?? '--json or --auto'} only after your first attempt at today's ${game} has ended`,
    );
  }
  return dailyRecord(session, attempts, day, help?.newGame(session.name, day));
}

/** Begins or continues today's attempt. Once that attempt has ended, starts a practice game. */
export async function startDaily(front: Front, game: string): Promise<void> {
  const { session } = front;
  const { store, arcade } = session;
  if (session.player.guest) throw new UserError(dailyNeedsAKey(session, game));
  const definition = arcade.games.definitionOf({ game });
  const attempts = new Attempts(store, definition);
  await session.loadCalendar();
  const day = arcade.calendar.today;
  const record = await dailyRecord(session, attempts, day);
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
