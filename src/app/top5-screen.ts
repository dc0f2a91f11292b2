import { cancelAll, type Cancel } from '../engine/clock';
import { watchStoredReplay } from '../engine/watch';
import { bind, directionOf, KEYS, moved, type Binding } from '../screen/keymap';
import { onClick, onRowClick } from '../screen/mouse';
import type { Screen } from '../screen/screen';
import type { ScreenFront } from '../screen/screen-front';
import { helpBinding } from '../screen/screens/help';
import type { ScoreList } from '../storage/formats/scores';
import { isList } from '../storage/scores';
import { currentLists, type RankedList } from './top5-tables';
import { Top5View } from './top5-view';

/** The rules are left out of it, because a list that is still empty has none. */
function isSameTab(list: RankedList, shown: RankedList): boolean {
  return isList({ ...list, rules: 1 }, { ...shown, rules: 1 }) && list.superseded === shown.superseded;
}

function newest({ entries }: ScoreList): number {
  return Math.max(0, ...entries.map(({ date }) => Date.parse(date)));
}

/** The top 5 lists, a tab each. */
export class ScoresScreen implements Screen {
  readonly element: Top5View;
  private lists: RankedList[] = [];
  private tab = 0;
  private row = 0;
  private readonly stopWatching: Cancel;

  constructor(private readonly front: ScreenFront) {
    const { session } = front;
    this.element = new Top5View(front);
    const reload = (): void => void this.refresh().catch((error: unknown) => session.report(error));
    this.stopWatching = cancelAll(
      session.arcade.watchScores(reload),
      session.arcade.bus.listen('newDay', reload),
    );
  }

  async refresh(): Promise<void> {
    const lists = await currentLists(this.front.session, true);
    const shown = this.lists[this.tab];
    const times = lists.map(newest);
    // It opens on the list that changed last, which is most likely the one the player came for.
    const tab = shown ? lists.findIndex((list) => isSameTab(list, shown)) : times.indexOf(Math.max(...times));
    this.tab = tab < 0 ? Math.min(this.tab, lists.length - 1) : tab;
    this.lists = lists;
    this.row = Math.max(0, Math.min(this.row, (lists[this.tab]?.entries.length ?? 0) - 1));
    this.front.redraw();
  }

  update(): void {
    this.element.update(this.lists, this.tab, this.row);
  }

  bindings(): Binding[] {
    const { front, lists } = this;
    const entries = lists[this.tab]?.entries ?? [];
    const entry = entries[this.row];
    const turnTab = (tab: number): void => {
      this.tab = (tab + lists.length) % lists.length;
      this.row = 0;
    };
    const rowKeys = entry
      ? [
          bind(
            KEYS.move,
            (key) => void (this.row = moved(this.row, key, entries.length, entries.length, true)),
          ),
          bind(KEYS.choose, () => watchStoredReplay(front, entry.replay), 'replay'),
          onRowClick(
            'row',
            this.row,
            (row) => (this.row = row),
            () => watchStoredReplay(front, entry.replay),
          ),
        ]
      : [];
    return [
      bind(KEYS.sideways, (key) => turnTab(this.tab + directionOf(key)), 'list'),
      onClick('tab-label', turnTab),
      ...rowKeys,
      helpBinding(front, lists[this.tab]?.game),
      bind(KEYS.back, () => front.remove(this)),
    ];
  }

  leave(): void {
    this.stopWatching();
  }
}
