import { Attempts, type Attempt } from '../engine/daily/attempts';
import { refuseLaterDay } from '../engine/daily/days';
import { startDaily } from '../engine/daily/start';
import type { Front } from '../engine/front';
import { startGame } from '../engine/launch';
import { resumeGame } from '../engine/resume';
import type { Menu } from '../engine/menu';
import { confirm } from '../engine/menu-items';
import type { NewGame } from '../engine/new-game';
import type { Session } from '../engine/session';
import { UserError } from '../text/errors';

/** Room for a shared line with a long link, inside a message. */
const LONGEST_LINE = 500;

/** The game that a code names and, if that is a daily game, the player's attempt at it. */
export async function readCode(
  session: Session,
  code: string,
): Promise<{ newGame: NewGame; daily?: { day: string; isToday: boolean; attempt: Attempt; id: string } }> {
  const { arcade, name, store } = session;
  const newGame = arcade.games.gameOfCode(code, name);
  const { game, day, rules, origin } = newGame;
  if (!day) return { newGame };
  await session.loadCalendar();
  refuseLaterDay(newGame, arcade.calendar.today);
  const attempts = new Attempts(store, arcade.games.definitionOf(newGame));
  const [attempt, id] = [await attempts.stateOn(day), attempts.idOn(day)];
  // Older rules' code for a day that newer rules deal is an ordinary code, except to someone who began that very game.
  const isDaily =
    arcade.games.dailyOn(game, day).rules === rules ||
    (attempt === 'open' && (await store.saves.record(id).read())?.code === origin?.code);
  return isDaily
    ? { newGame, daily: { day, isToday: day === arcade.calendar.today, attempt, id } }
    : { newGame };
}

/** A daily game's code leads to the player's attempt while that is open. `agreed` is their yes to beginning today's. */
export async function playCode(front: Front, code: string, agreed = false): Promise<void> {
  const { newGame, daily } = await readCode(front.session, code);
  const { game } = newGame;
  if (daily?.attempt === 'open') return resumeGame(front, daily.id);
  if (!daily?.isToday) return startGame(front, newGame);
  if (daily.attempt === 'ended' || agreed || front.session.player.guest) return startDaily(front, game);
  const text = `That code is today's daily ${game}. Your first attempt is ranked, and giving it up does not buy another.`;
  const question = { title: `Begin the daily ${game}?`, text, no: 'not now', yes: 'begin' };
  // The day may be over by the time of the answer.
  return confirm(front, question, () => playCode(front, code, true));
}

export function codeMenu(front: Front): Menu {
  const accept = async (text: string): Promise<string | undefined> => {
    try {
      if (text.trim() !== '') await playCode(front, text);
      front.close(menu);
      return undefined;
    } catch (error) {
      if (error instanceof UserError) return error.message;
      throw error;
    }
  };
  const menu: Menu = {
    page: () => ({
      title: 'Play a code',
      style: 'form',
      intro: [
        "Type or paste a challenge code, or a whole shared line, to play that very game. It is unranked, unless it is today's daily.",
      ],
      items: [{ label: 'Code', field: { text: '', longest: LONGEST_LINE, accept } }],
    }),
  };
  return menu;
}
