import type { KeySpec } from '../../../screen/keymap';
import type { Display } from '../../../screen/terminal/blessed';
import { Page } from '../../../screen/widgets/page';
import { Footer } from '../../../screen/widgets/window';
import { grouped } from '../../../text/format';
import type { Gallery } from '../../common/arena/gallery';
import { columnsOf, fighterAt, labelOf, type Stat } from './draft';
import type { Alternative } from './forecast';
import { columnLines, matchupLines, wallOf } from './matchup';
import { AlternativesChart, MatchupPanel } from './panels';
import { FighterTable, tableHeight, type TableState } from './table';

/** What the two panels under the table keep, in rows, and their share of a tall window. */
const BENEATH = { squeezed: 6, least: 8, scene: 18, share: 0.4, roomy: 32 };
const LEAST_TABLE_ROWS = 14;
/** Of the width. At 200 columns it lets the sprites double. */
const SCENE_SHARE = 0.57;

interface State extends TableState {
  readonly stat: Stat;
  readonly alternatives: readonly Alternative[];
  /** The keys that the bottom line has no room for. */
  readonly moreKeys: readonly KeySpec[];
}

export class WorkshopView extends Page {
  readonly table = new FighterTable({ parent: this.body });
  private readonly matchup: MatchupPanel;
  private readonly chart = new AlternativesChart({ parent: this.body, bottom: 1 });
  private readonly moreKeys = new Footer({ parent: this.body, bottom: 0, height: 1 });

  constructor(screen: Display, gallery: Gallery) {
    super({ screen });
    this.matchup = new MatchupPanel({ parent: this.body, bottom: 1 }, gallery);
  }

  update(state: State): void {
    const { draft, cursor, stat, alternatives } = state;
    const { width, height } = this.body.pen;
    const room = height - 1;
    const spacing = tableHeight(draft, 2) + BENEATH.roomy <= room ? 2 : 1;
    const least = room >= BENEATH.scene + LEAST_TABLE_ROWS ? BENEATH.scene : BENEATH.least;
    const whole = tableHeight(draft, spacing);
    const most = room - Math.max(least, Math.floor(room * BENEATH.share));
    // The smallest panels give up a little, if that shows the whole table.
    const top = least === BENEATH.least && whole <= room - BENEATH.squeezed ? whole : Math.min(whole, most);
    this.table.place({ height: top }).setState(state, spacing);

    const survey = state.fresh ? state.survey : undefined;
    // On the hero's row, the enemy to show is the one who matters most.
    const wall = state.survey && wallOf(state.survey);
    const fight = Math.min(draft.enemies.length - 1, cursor.row > 0 ? cursor.row - 1 : (wall ?? Infinity));
    const left = Math.round(width * SCENE_SHARE);
    const explained = columnLines(draft, cursor.row, columnsOf(cursor.row)[cursor.column]!);
    const lines = explained ?? matchupLines(draft, fight, survey);
    const title = explained
      ? `In a ${state.puzzleTitle}`
      : `Battle: fight ${grouped(fight + 1)}, before any reward`;
    this.matchup.place({ top, width: left }).setMatchup(title, draft.hero, draft.enemies[fight]!, lines);

    this.chart.place({ top, left }).setTitle(`Battle wins with other ${labelOf(stat)}`);
    this.chart.setData({ alternatives, present: fighterAt(draft, cursor.row)[stat] });
    this.moreKeys.setKeys(state.moreKeys);
  }
}
