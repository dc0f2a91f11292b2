import type { Front, Item, Menu } from '../../engine/front';
import { startGame } from '../../engine/launch';
import { cycle, nameField, nameItem } from '../../engine/menu-items';
import { COMPUTER, person } from '../../engine/new-game';
import type { Session } from '../../engine/session';
import { capitalised } from '../../text/format';
import { RACE_ITEMS } from './boards';
import { DIFFICULTIES } from './difficulty';
import { newRace } from './new-game';
import { raceSettings } from './schema';

export function difficultyItem(session: Session): Item {
  const { difficulty } = raceSettings(session.settings);
  const { life, poison, trap, ladder } = RACE_ITEMS[difficulty];
  return {
    label: 'Difficulty',
    value: capitalised(difficulty),
    about: [
      `${life} lives, ${poison} poisons, ${trap} traps and ${ladder} ladders, scattered anew for every race.`,
      'Each difficulty has its own top 5.',
    ],
    adjust: (direction) => session.change({ difficulty: cycle(DIFFICULTIES, difficulty, direction) }),
  };
}

export function raceMenu(front: Front): Menu {
  const { session } = front;
  let twoPeople = false;
  return {
    page() {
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
        difficultyItem(session),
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
      return { title: 'Race', items };
    },
  };
}
