import type { Pen } from '../../../screen/pen';
import { Frame } from '../../../screen/widgets/frame';
import { Tile, tileAt, type Board } from '../../common/board/board';
import { bounceAtExit, DIE_SIDES } from '../../common/board/moves';
import { TILE_STYLES } from '../../common/widgets/tiles';

export const NEXT_THROW_HEIGHT = DIE_SIDES + 2;

const EFFECTS: Partial<Record<Tile, string>> = {
  [Tile.exit]: 'wins',
  [Tile.life]: 'one life more',
  [Tile.poison]: 'one life less',
  [Tile.trap]: 'back 1 to 10',
  [Tile.ladder]: 'ahead 1 to 10',
};

/** Where each face of the die would land the runner whose turn it is. */
export class NextThrowPanel extends Frame<readonly (readonly [cell: number, tile: Tile])[]> {
  setRunner(board: Board, from: number): void {
    const cells = Array.from({ length: DIE_SIDES }, (_, face) => bounceAtExit(from, face + 1));
    this.setData(cells.map((cell) => [cell, tileAt(board, cell)] as const));
  }

  protected override paint(pen: Pen, landings: readonly (readonly [number, Tile])[]): void {
    landings.forEach(([cell, tile], y) => {
      pen.text(0, y, `${y + 1}`, 'strong');
      pen.text(3, y, `cell ${cell}`, 'quiet');
      pen.text(13, y, tile, TILE_STYLES[tile]);
      pen.text(15, y, EFFECTS[tile] ?? '');
    });
  }
}
