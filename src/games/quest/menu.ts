import { dailyPart, watchDaily } from '../../engine/daily/menu-item';
import type { Front } from '../../engine/front';
import { startGame } from '../../engine/launch';
import type { Item, Menu } from '../../engine/menu';
import { nameItem } from '../../engine/menu-items';
import { ownBoardItems } from '../common/board/own-boards';
import { newQuest } from './new-game';
import { QUEST_BOARD } from './rules/world';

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
      const { item, intro, share } = await dailyPart(front, 'quest', 'One board and the same dice');
      const boards = await ownBoardItems(session, QUEST_BOARD, (board) =>
        startGame(front, newQuest(session.name, board)),
      );
      return {
        title: 'Quest',
        intro,
        share,
        items: [fresh, item, nameItem(session, 'Your name'), ...boards],
      };
    },
    watch: (changed) => watchDaily(front, changed),
  };
}
