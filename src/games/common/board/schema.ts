import * as v from 'valibot';
import { whole } from '../../../storage/formats/format';
import { COLUMNS, EXIT_CELL, ROWS, Tile, tileAt, type Board } from './board';
import type { BoardGame } from './moves';
import { blockingCells } from './playable';

export const cellSchema = whole(0, EXIT_CELL);

export function boardSchema({ foreign, forward }: BoardGame): v.GenericSchema<unknown, Board> {
  const tile = v.picklist(Object.values(Tile).filter((symbol) => symbol !== foreign));
  return v.pipe(
    v.array(v.pipe(v.array(tile), v.length(COLUMNS))),
    v.length(ROWS),
    v.check((rows) => tileAt(rows, 0) === Tile.entrance && tileAt(rows, EXIT_CELL) === Tile.exit),
    // A board that walls a token in would make a chain of traps endless.
    v.check((rows) => blockingCells(rows, forward).length === 0),
  );
}
