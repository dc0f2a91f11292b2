import type { Front } from '../../../engine/front';
import { startGame } from '../../../engine/launch';
import type { Item, Menu } from '../../../engine/menu';
import { cycle, nameField, nameItem } from '../../../engine/menu-items';
import { capitalised, listed } from '../../../text/format';
import { difficultyItem } from '../definition';
import { CROWD_SIZES } from '../rules/difficulty';
import { raceSettings } from '../schema';
import { help } from './help';
import { newCaucus, peopleAt } from './new-game';

function caucusMenu(front: Front): Menu {
  const { session } = front;
  let size: number = CROWD_SIZES[0];

  const rename = (seat: number, name: string): void => {
    const names = peopleAt(session.name, session.settings, Math.max(...CROWD_SIZES)).map((each) => each.name);
    const [, secondName, ...moreNames] = names.with(seat, name);
    session.change({ secondName, moreNames });
  };

  return {
    page() {
      const { difficulty } = raceSettings(session.settings);
      const people = peopleAt(session.name, session.settings, size);
      const levelItem = difficultyItem(session.settings, (changes) => session.change(changes));
      const items: Item[] = [
        {
          label: 'Start the race',
          about: [
            `${listed(people.map(({ name }) => name))}, on ${capitalised(difficulty)}.`,
            'One key throws every die. The first to rest on the exit wins. It is unranked.',
          ],
          choose: () => startGame(front, newCaucus(people, difficulty)),
        },
        {
          label: 'Players',
          value: String(size),
          about: [`${CROWD_SIZES[0]} to ${CROWD_SIZES.at(-1)} people at this keyboard.`],
          adjust: (direction) => (size = cycle(CROWD_SIZES, size, direction)),
        },
        { ...levelItem, about: levelItem.about?.slice(0, 1) },
        nameItem(session, 'Your name'),
        ...people.slice(1).map(({ name }, index) => ({
          label: `Name ${index + 2}`,
          value: name,
          about: [`The name of the player with token ${index + 2}.`],
          field: nameField(name, (typed) => rename(index + 1, typed)),
        })),
      ];
      return { title: 'Caucus race', items };
    },
  };
}

export function caucusItem(front: Front): Item {
  return {
    label: 'Caucus race',
    game: 'caucus',
    about: [help.about, `${CROWD_SIZES[0]} to ${CROWD_SIZES.at(-1)} people play at this keyboard.`],
    choose: () => front.open(caucusMenu(front)),
  };
}
