import type { Cast } from '../../../input/stats';
import type { Canvas, Rect } from '../../../screen/canvas';
import { grouped } from '../../../text/format';
import { fightShown } from '../narration';
import { enemyOfFight, type BattlePosition } from '../rules';

/** The enemies in fighting order, around the present one. */
export function drawRoster(canvas: Canvas, frame: Rect, cast: Cast, position: BattlePosition): void {
  const inner = canvas.box(frame, 'Enemies');
  const total = cast.enemies.length;
  const present = fightShown(position);
  const first = Math.max(0, Math.min(present - 2, total - inner.height));
  const hidden = total - first - inner.height;
  for (let row = 0; row < inner.height; row++) {
    const fight = first + row;
    const name = enemyOfFight(cast, fight)?.name;
    if (name === undefined) return;
    const y = inner.y + row;
    if (hidden > 0 && row === inner.height - 1)
      canvas.text(inner.x, y, `  and ${grouped(hidden + 1)} more`, 'quiet', inner.width);
    else if (fight < position.defeated) canvas.text(inner.x, y, `✓ ${name}`, 'quiet', inner.width);
    else
      canvas.text(
        inner.x,
        y,
        `${fight === present ? '>' : ' '} ${name}`,
        fight === present ? 'two' : 'plain',
        inner.width,
      );
  }
}

const STAT_COLUMNS = 11;

/** The status screen's table of enemies, from row `first` on. Returns how many rows it has room for. */
export function drawEnemyTable(canvas: Canvas, frame: Rect, cast: Cast, first: number): number {
  const total = cast.enemies.length;
  const room = frame.height - 3;
  const range =
    total > room
      ? `: ${grouped(first + 1)} to ${grouped(Math.min(total, first + room))} of ${grouped(total)}`
      : '';
  const inner = canvas.box(frame, `Enemies, in fighting order${range}`);
  const width = Math.min(inner.width, 100);
  const numberWidth = grouped(total).length;
  const drawRow = (row: number, [number = '', name = '', ...stats]: string[]): void => {
    const [y, style] = [inner.y + row, row === 0 ? 'quiet' : 'plain'] as const;
    canvas.textRight(inner.x + numberWidth, y, number, 'quiet');
    canvas.text(
      inner.x + numberWidth + 2,
      y,
      name,
      row === 0 ? style : 'two',
      width - numberWidth - 2 - 3 * STAT_COLUMNS,
    );
    stats.forEach((stat, column) =>
      canvas.textRight(inner.x + width - (2 - column) * STAT_COLUMNS, y, stat, style),
    );
  };
  drawRow(0, ['#', 'Name', 'HP', 'ATK', 'DEF']);
  for (let row = 0; row < room; row++) {
    const enemy = enemyOfFight(cast, first + row);
    if (enemy)
      drawRow(row + 1, [
        grouped(first + row + 1),
        enemy.name,
        ...[enemy.hp, enemy.atk, enemy.def].map(grouped),
      ]);
  }
  return room;
}
