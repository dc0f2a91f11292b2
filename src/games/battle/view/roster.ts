import type { Cast } from '../../../input/stats';
import type { Pen } from '../../../screen/pen';
import { Frame } from '../../../screen/widgets/frame';
import type { Entry } from '../../../screen/widgets/text';
import { grouped } from '../../../text/format';
import { fightShown } from '../narration';
import { enemyOfFight, type BattlePosition } from '../rules';

/** The enemies in fighting order, around the present one. */
export class Roster extends Frame<readonly Entry[]> {
  setProgress(cast: Cast, position: BattlePosition): void {
    const { height } = this.pen;
    const [total, present] = [cast.enemies.length, fightShown(position)];
    const first = Math.max(0, Math.min(present - 2, total - height));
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
    rows.forEach(({ text, tone }, y) => pen.text(0, y, text, tone, pen.width));
  }
}

const STAT_COLUMNS = 11;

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
    rows.forEach(([number = '', name = '', ...stats], y) => {
      pen.textRight(numberWidth, y, number, 'quiet');
      pen.text(
        numberWidth + 2,
        y,
        name,
        y === 0 ? 'quiet' : 'two',
        width - numberWidth - 2 - 3 * STAT_COLUMNS,
      );
      stats.forEach((stat, column) =>
        pen.textRight(width - (2 - column) * STAT_COLUMNS, y, stat, y === 0 ? 'quiet' : 'plain'),
      );
    });
  }
}
