import type { Pen } from '../../../screen/pen';
import { Frame } from '../../../screen/widgets/frame';
import { EXIT_CELL, Tile, tileAt, type Board } from '../../common/board/board';
import { TILE_STYLES } from '../../common/widgets/tiles';
import { placeName } from '../advice';

type Sight = readonly [distance: number, tile: Tile, name: string];

/** The next cells that hold something, and how far off they are. */
export class AheadPanel extends Frame<readonly Sight[]> {
  setPlace(board: Board, from: number): void {
    const sights: Sight[] = [];
    for (let cell = from + 1; cell <= EXIT_CELL && sights.length < this.pen.height; cell++) {
      if (tileAt(board, cell) !== Tile.path)
        sights.push([cell - from, tileAt(board, cell), placeName(board, cell)]);
    }
    this.setData(sights);
  }

  protected override paint(pen: Pen, sights: readonly Sight[]): void {
    sights.forEach(([distance, tile, name], y) => {
      pen.text(0, y, `in ${String(distance).padStart(2)}`, 'quiet');
      pen.text(7, y, tile, TILE_STYLES[tile]);
      pen.text(9, y, name);
    });
  }
}
