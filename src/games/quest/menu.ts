import { dailyItem, watchDaily } from '../../engine/daily/menu-item';
import type { Front } from '../../engine/front';
import { startGame } from '../../engine/launch';
import type { Item, Menu } from '../../engine/menu';
import { nameItem } from '../../engine/menu-items';
import { newQuest } from './definition';

export function questMenu(front: Front): Menu {
  const { session } = front;
  const fresh: Item = {
    label: 'New quest',
    about: [
      'Walk a new board, pick one of two dice each turn, and fight monsters for the gear to beat the Queen.',
      'At the end you see how much of your result was luck and how much was skill.',
    ],
    choose: () => startGame(front, newQuest(session.name)),
  };
  return {
    async page() {
      const { item, next, share } = await dailyItem(front, 'quest', 'One board and the same dice');
      return {
        title: 'Quest',
        intro: [share ? `Share: ${share}` : [], next ?? []].flat(),
        items: [fresh, item, nameItem(session, 'Your name')],
      };
    },
    watch: (changed) => watchDaily(front, changed),
  };
}
