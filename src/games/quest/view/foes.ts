import type { Pen } from '../../../screen/pen';
import { healthStyle } from '../../../screen/widgets/bars';
import { Frame } from '../../../screen/widgets/frame';
import { percent } from '../../../text/format';
import { rowOf } from '../../common/board/board';
import type { QuestPosition } from '../rules';
import { monsterInRow, MONSTERS, QUEEN, ROWS_PER_MONSTER } from '../rules/world';
import { FOES } from '../solver/indexes';
import { chanceAgainst, type QuestSolution } from '../solver/solution';

/** With a row for each foe, the headings and the border. */
export const FOES_HEIGHT = FOES.length + 3;

const NAME_COLUMN = 6;
const FIGURES_WIDTH = 17;
const LEAST_WIDTH = 37;
const WIDEST = 44;

interface Outlook {
  /** For each foe, the chance to beat it with what the hero carries. Empty until the board is solved. */
  readonly chances: readonly number[];
  /** The foe of the hero's row. */
  readonly near: number;
}

function figures(...cells: readonly (string | number)[]): string {
  return cells.map((cell) => String(cell).padStart(4)).join('');
}

/** Every foe's stats, and the hero's chance against it. In a low panel they take two columns. */
export class FoesPanel extends Frame<Outlook> {
  setHero(solution: QuestSolution | undefined, position: QuestPosition): void {
    this.setData({
      chances: solution ? FOES.map((foe) => chanceAgainst(solution, position, foe)) : [],
      near: FOES.indexOf(monsterInRow(rowOf(position.cell)) ?? QUEEN),
    });
  }

  protected override paint(pen: Pen, { chances, near }: Outlook): void {
    const low = pen.height <= FOES.length;
    const rows = low ? FOES.length / 2 : FOES.length;
    const column = low ? (pen.width + 2) >> 1 : pen.width + 2;
    const width = Math.min(WIDEST, column - 2);
    const spacing = pen.height > 2 * FOES.length ? 2 : 1;
    const nameLeft = width < LEAST_WIDTH - 1 ? 0 : NAME_COLUMN;
    const line = (x: number, y: number, where: string, name: string, stats: string, lit: boolean): void => {
      const room = width - FIGURES_WIDTH - nameLeft + 1;
      pen.text(x, y, where, 'quiet', nameLeft);
      pen.text(x + width - FIGURES_WIDTH, y, stats, lit ? 'strong' : 'plain');
      pen.text(
        x + nameLeft,
        y,
        name.length > room ? name.replace(/ .*/, '') : name,
        lit ? 'strong' : 'plain',
      );
    };
    for (let x = 0; x < pen.width; x += column) {
      const headings = `${nameLeft ? 'Rows  ' : ''}Foe`.padEnd(width - FIGURES_WIDTH);
      pen.text(
        x - 1,
        low ? -1 : 0,
        ` ${headings}${figures('HP', 'ATK', 'DEF')}  Win `,
        low ? 'title' : 'quiet',
      );
    }
    FOES.forEach(({ name, hp, atk, def }, index) => {
      const [x, y] = [Math.floor(index / rows) * column, ((index % rows) + (low ? 0 : 1)) * spacing];
      const first = index * ROWS_PER_MONSTER + 1;
      const where = index < MONSTERS.length ? `${first}-${first + ROWS_PER_MONSTER - 1}` : 'exit';
      const chance = chances[index];
      line(x, y, where, name, figures(hp, atk, def), index === near);
      if (chance !== undefined) pen.textRight(x + width, y, percent(chance), healthStyle(chance));
    });
  }
}
