import { Attempts } from '../engine/daily/attempts';
import { startDaily } from '../engine/daily/start';
import type { Front } from '../engine/front';
import { startGame } from '../engine/launch';
import { resumeGame } from '../engine/resume';
import type { Menu } from '../engine/menu';
import { confirm } from '../engine/menu-items';
import { InputError, UserError } from '../text/errors';

/** The game's name, if a code is that of today's daily game: playing it any other way would spoil the attempt. */
export function todaysDaily(
  { game, day }: { game: string; day?: string },
  today: string,
): string | undefined {
  if (day && day > today) throw new InputError(`That is the daily ${game} of ${day}, which is not open yet.`);
  return day === today ? game : undefined;
}

/** A daily game's code leads to the player's attempt while that is open. `agreed` is their yes to beginning today's. */
export async function playCode(front: Front, code: string, agreed = false): Promise<void> {
  const { arcade, name, store, player } = front.session;
  const newGame = arcade.games.gameOfCode(code, name);
  const { game, day } = newGame;
  if (!day) return startGame(front, newGame);
  await front.session.loadCalendar();
  const isToday = todaysDaily(newGame, arcade.calendar.today) !== undefined;
  const attempts = new Attempts(store, arcade.games.definitionOf(newGame));
  const attempt = await attempts.stateOn(day);
  if (attempt === 'open') return resumeGame(front, attempts.idOn(day));
  if (!isToday) return startGame(front, newGame);
  if (attempt === 'ended' || agreed || player.guest) return startDaily(front, game);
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
        "Type or paste a challenge code to play that very game. It is unranked, unless it is today's daily.",
      ],
      items: [{ label: 'Code', field: { text: '', accept } }],
    }),
  };
  return menu;
}
