import { startDaily } from '../engine/daily/start';
import type { Front } from '../engine/front';
import { startGame } from '../engine/launch';
import type { Menu } from '../engine/menu';
import { InputError, UserError } from '../text/errors';

/** The game's name, if a code is that of today's daily game: playing it any other way would spoil the attempt. */
export function todaysDaily(
  { game, day }: { game: string; day?: string },
  today: string,
): string | undefined {
  if (day && day > today) throw new InputError(`That is the daily ${game} of ${day}, which is not open yet.`);
  return day === today ? game : undefined;
}

export async function playCode(front: Front, code: string): Promise<void> {
  const { arcade, name } = front.session;
  const newGame = arcade.games.gameOfCode(code, name);
  const daily = todaysDaily(newGame, arcade.calendar.today);
  await (daily ? startDaily(front, daily) : startGame(front, newGame));
}

export function codeMenu(front: Front): Menu {
  const accept = async (text: string): Promise<string | undefined> => {
    try {
      if (text.trim() === '') front.close(menu);
      else await playCode(front, text);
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
      intro: ['A game ends with a challenge code. Type or paste one to play that very game, unranked.'],
      items: [{ label: 'Code', field: { text: '', accept } }],
    }),
  };
  return menu;
}
