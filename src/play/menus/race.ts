import { DIFFICULTIES, RACE_ITEMS } from '../../games/race/boards';
import { capitalised } from '../../text/format';
import type { Front, Item, Menu } from '../front';
import { startGame } from '../launch';
import { COMPUTER, person, racePlan } from '../plans';
import type { Visit } from '../visit';
import { cycle, nameField, nameItem } from './items';

export function difficultyItem(visit: Visit): Item {
  const { difficulty } = visit.settings;
  const { life, poison, trap, ladder } = RACE_ITEMS[difficulty];
  return {
    label: 'Difficulty',
    value: capitalised(difficulty),
    about: [
      `${life} lives, ${poison} poisons, ${trap} traps and ${ladder} ladders, scattered anew for every race.`,
      'Each difficulty has its own top 5.',
    ],
    adjust: (direction) => visit.change({ difficulty: cycle(DIFFICULTIES, difficulty, direction) }),
  };
}

export function raceMenu(front: Front): Menu {
  const { visit } = front;
  let twoPeople = false;
  return {
    page() {
      const { secondName, difficulty } = visit.settings;
      const rival = twoPeople ? person(secondName) : COMPUTER;
      const items: Item[] = [
        {
          label: 'Start the race',
          about: [
            `${visit.name} against ${rival.name}, on ${capitalised(difficulty)}.`,
            'Throw the die in turn. The first to rest on the exit wins; whoever runs out of lives loses.',
          ],
          choose: () => startGame(front, racePlan([person(visit.name), rival], difficulty)),
        },
        {
          label: 'Opponent',
          value: twoPeople ? 'Player 2' : 'Computer',
          about: ['Race the computer, or a friend on this keyboard.'],
          adjust: () => (twoPeople = !twoPeople),
        },
        difficultyItem(visit),
        nameItem(visit, 'Your name'),
      ];
      if (twoPeople) {
        const field = nameField(secondName, (name) => visit.change({ secondName: name }));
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
