import type { Pen } from '../../../../screen/pen';
import { Frame } from '../../../../screen/widgets/frame';
import type { HistoryEntry } from '../../../../storage/history';
import { capitalised } from '../../../../text/format';
import { heading } from '../../../common/puzzle/view/table';
import { HERO_NAMES, HEROES, type HeroName } from '../../rules/heroes';
import { LEVELS } from '../../rules/levels';
import { featsOf, featsText, howToOpen, isOpen, type Feats } from '../../trophies';

interface Row {
  readonly hero: HeroName;
  readonly locked: boolean;
  readonly levels: readonly Feats[];
}

export const GRID_ROWS = HERO_NAMES.length + 2;
const NAME_COLUMNS = 18;

/** Wins by hero and level. Where there is no win yet, the most floors cleared. */
export class WinGrid extends Frame<readonly Row[]> {
  setEntries(entries: readonly HistoryEntry[]): void {
    const { deepest } = featsOf(entries);
    const rows = HERO_NAMES.map((hero) => {
      const levels = LEVELS.map((level) => featsOf(entries, { hero, level }));
      return { hero, levels, locked: !isOpen(hero, deepest) && levels.every(({ played }) => played === 0) };
    });
    const cells = rows.flatMap(({ levels }) => levels);
    this.setTitle(`Won: ${cells.filter(({ wins }) => wins > 0).length} of ${cells.length}`);
    this.setData(rows);
  }

  protected override paint(pen: Pen, rows: readonly Row[]): void {
    const first = Math.max(NAME_COLUMNS, Math.floor(pen.width / (LEVELS.length + 1)));
    const x = (column: number): number => first + Math.round((column * (pen.width - first)) / LEVELS.length);
    LEVELS.forEach((level, column) => heading(pen, x(column), capitalised(level)));
    if (rows.some(({ levels }) => levels.some(({ played }) => played > 0)))
      pen.textRight(pen.width, pen.height, " after the comma, the best descent's score ", 'quiet');
    rows.forEach(({ hero, locked, levels }, y) => {
      pen.text(0, y, HEROES[hero].hero.name, locked ? 'quiet' : 'one');
      if (locked) return void pen.text(x(0), y, `locked: ${howToOpen(hero)}`, 'quiet');
      levels.forEach((feats, column) => {
        if (feats.played === 0) return void pen.text(x(column), y, '·', 'quiet');
        const won = feats.wins > 0;
        const end = pen.text(x(column), y, `${won ? '♥ ' : ''}${featsText(feats)}`, won ? 'good' : 'plain');
        pen.text(end, y, `, ${feats.score}`, 'quiet');
      });
    });
  }
}
