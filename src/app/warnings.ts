import type { Front } from '../engine/front';
import type { Action, Menu } from '../engine/menu';
import { withoutFolder } from '../input/problems';
import { count } from '../text/format';

/** As many as fit in a dialog at 80×24. */
const MOST_SHOWN = 3;

/** Standard error is hidden behind the full screen, so there the warnings about a game's files come first. */
export function afterWarnings(front: Front, warnings: readonly string[], play: Action): Promise<void> | void {
  if (!front.can.redraw || warnings.length === 0) return play();
  const rest = warnings.length - MOST_SHOWN;
  const menu: Menu = {
    page: () => ({
      title: 'Before you play',
      style: 'dialog',
      intro: [
        ...warnings.slice(0, MOST_SHOWN).map(withoutFolder),
        ...(rest > 0 ? [`The terminal will show ${count(rest, 'more warning')} when you leave.`] : []),
      ],
      items: [
        { label: 'Play', choose: play },
        { label: 'Leave', choose: () => front.close(menu) },
      ],
    }),
  };
  return front.open(menu);
}
