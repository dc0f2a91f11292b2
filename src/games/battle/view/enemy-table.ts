import type { Cast } from '../../../input/stats';
import type { Pen } from '../../../screen/pen';
import { Frame } from '../../../screen/widgets/frame';
import { grouped } from '../../../text/format';
import { enemyOfFight } from '../rules';

interface Excerpt {
  readonly rows: readonly (readonly string[])[];
  readonly numberWidth: number;
}

/** The status screen's table of enemies. */
export class EnemyTable extends Frame<Excerpt> {
  /** How many enemies fit. */
  get room(): number {
    return this.pen.height - 1;
  }

  setEnemies(cast: Cast, first: number): void {
    const total = cast.enemies.length;
    const last = Math.min(total, first + this.room);
    const range = total > this.room ? `: ${grouped(first + 1)} to ${grouped(last)} of ${grouped(total)}` : '';
    const rows = Array.from({ length: last - first }, (_, row) => {
      const enemy = enemyOfFight(cast, first + row);
      return enemy
        ? [grouped(first + row + 1), enemy.name, ...[enemy.hp, enemy.atk, enemy.def].map(grouped)]
        : [];
    });
    this.setTitle(`Enemies, in fighting order${range}`);
    this.setData({ rows: [['#', 'Name', 'HP', 'ATK', 'DEF'], ...rows], numberWidth: grouped(total).length });
  }

  protected override paint(pen: Pen, { rows, numberWidth }: Excerpt): void {
    const width = Math.min(pen.width, 100);
    const longest = Math.max(...rows.flatMap((row) => row.slice(2).map((stat) => stat.length)));
    const statColumns = width < 70 ? Math.max(6, longest + 1) : 11;
    rows.forEach(([number = '', name = '', ...stats], y) => {
      pen.textRight(numberWidth, y, number, 'quiet');
      pen.text(
        numberWidth + 2,
        y,
        name,
        y === 0 ? 'quiet' : 'two',
        width - numberWidth - 2 - 3 * statColumns,
      );
      stats.forEach((stat, column) =>
        pen.textRight(width - (2 - column) * statColumns, y, stat, y === 0 ? 'quiet' : 'plain'),
      );
    });
  }
}
