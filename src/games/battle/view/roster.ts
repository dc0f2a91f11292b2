import type { Cast } from '../../../input/stats';
import type { Pen } from '../../../screen/pen';
import { Frame } from '../../../screen/widgets/frame';
import type { Entry } from '../../../screen/widgets/text';
import { grouped } from '../../../text/format';
import { fightShown } from '../narration';
import { enemyOfFight, type BattlePosition } from '../rules';

const LEAST_COLUMN = 18;

/** The enemies in fighting order, around the present one. They run on in a second column where one is too short. */
export class Roster extends Frame<readonly Entry[]> {
  setProgress(cast: Cast, position: BattlePosition): void {
    const height = this.pen.height * this.columnsFor(cast.enemies.length);
    const [total, present] = [cast.enemies.length, fightShown(position)];
    const first = Math.max(0, Math.min(present - (height > 4 ? 2 : height > 3 ? 1 : 0), total - height));
    const hidden = total - first - height;
    const rows = Array.from({ length: Math.min(height, total) }, (_, row): Entry => {
      const fight = first + row;
      const name = enemyOfFight(cast, fight)?.name;
      if (hidden > 0 && row === height - 1)
        return { text: `  and ${grouped(hidden + 1)} more`, tone: 'quiet' };
      if (fight < position.defeated) return { text: `✓ ${name}`, tone: 'quiet' };
      return fight === present ? { text: `> ${name}`, tone: 'two' } : { text: `  ${name}`, tone: 'plain' };
    });
    this.setData(rows);
  }

  protected override paint(pen: Pen, rows: readonly Entry[]): void {
    const width = Math.floor((pen.width + 1) / this.columnsFor(rows.length));
    rows.forEach(({ text, tone }, row) =>
      pen.text(width * Math.floor(row / pen.height), row % pen.height, text, tone, width - 1),
    );
  }

  private columnsFor(enemies: number): number {
    const { width, height } = this.pen;
    return enemies > height && height < 8 && width >= 2 * LEAST_COLUMN ? 2 : 1;
  }
}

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
