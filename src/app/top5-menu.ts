import type { Front } from '../engine/front';
import { watchStoredReplay } from '../engine/watch';
import type { Item, Menu } from '../engine/menu';
import { currentLists, entryName, figuresOf, howToEnter } from './top5-tables';

/** The top 5 lists as one menu: every entry is a sentence, and choosing it plays its replay. */
export function scoresMenu(front: Front): Menu {
  return {
    async page() {
      const lists = await currentLists(front.session, true);
      const items = lists.flatMap((list) => {
        const { headings, rows } = figuresOf(list);
        return list.entries.map((entry, index): Item => ({
          label: `${list.title}, place ${index + 1}`,
          value: entryName(entry),
          about: [`${headings.map((heading, column) => `${heading} ${rows[index]?.[column]}`).join(', ')}.`],
          choose: () => watchStoredReplay(front, entry.replay),
        }));
      });
      const empty = lists
        .filter((list) => list.entries.length === 0)
        .map((list) => `${list.title}: ${howToEnter(list)}`);
      return {
        title: 'Top 5',
        intro: items.length > 0 ? ['Choose an entry to watch its replay. The other lists are empty.'] : empty,
        items,
      };
    },
    watch: (changed) => front.session.arcade.watchScores(changed),
  };
}
