import type { Front } from '../../engine/front';
import { startGame } from '../../engine/launch';
import type { Item, Menu } from '../../engine/menu';
import { nameField, nameItem } from '../../engine/menu-items';
import { COMPUTER, person } from '../../engine/new-game';
import { capitalised } from '../../text/format';
import { ownBoardItems } from '../common/board/own-boards';
import { caucusItem } from './caucus/menu';
import { difficultyItem, newRace } from './definition';
import { RACE_BOARD } from './rules/boards';
import { raceSettings } from './schema';

export function raceMenu(front: Front): Menu {
  const { session } = front;
  let twoPeople = false;
  return {
    async page() {
      const { secondName, difficulty } = raceSettings(session.settings);
      const rival = twoPeople ? person(secondName) : COMPUTER;
      const items: Item[] = [
        {
          label: 'Start the race',
          about: [
            `${session.name} against ${rival.name}, on ${capitalised(difficulty)}.`,
            'Throw the die in turn. The first to rest on the exit wins; whoever runs out of lives loses.',
          ],
          choose: () => startGame(front, newRace([person(session.name), rival], difficulty)),
        },
        {
          label: 'Opponent',
          value: twoPeople ? 'Player 2' : 'Computer',
          about: ['Race the computer, or a friend on this keyboard.'],
          adjust: () => (twoPeople = !twoPeople),
        },
        difficultyItem(session.settings, (changes) => session.change(changes)),
        nameItem(session, 'Your name'),
      ];
      if (twoPeople) {
        const field = nameField(secondName, (name) => session.change({ secondName: name }));
        items.push({
          label: 'Their name',
          value: secondName,
          about: ['The name of the second player.'],
          field,
        });
      }
      const boards = await ownBoardItems(session, RACE_BOARD, (board) =>
        startGame(front, newRace([person(session.name), rival], board)),
      );
      return { title: 'Race', items: [...items, caucusItem(front), ...boards] };
    },
  };
}
