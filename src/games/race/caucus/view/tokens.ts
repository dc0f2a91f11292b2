import type { Style } from '../../../../screen/theme';
import type { Piece, Tiles, Token } from '../../../common/widgets/tiles';
import { isRunning, type Placed } from '../rules';

// None looks like a tile or like another.
const SYMBOLS = '123456789abcdefghijkmnpqrstuvwxyzABDFGJK';
const COLOURS: readonly (readonly [token: Style, ink: Style])[] = [
  ['tokenOne', 'one'],
  ['tokenTwo', 'two'],
  ['goodFlash', 'good'],
  ['badFlash', 'bad'],
  ['poisonFlash', 'poison'],
  ['trapFlash', 'trap'],
];

export function tokenOf(seat: number): Token {
  return [SYMBOLS.charAt(seat), COLOURS[seat % COLOURS.length]?.[0] ?? 'tokenOne'];
}

export function inkOf(seat: number): Style {
  return COLOURS[seat % COLOURS.length]?.[1] ?? 'one';
}

/** The tokens of those still running. The viewer's own is never hidden by another. */
export function piecesOf(
  tiles: Tiles,
  field: readonly Placed[],
  cellOf: (placed: Placed) => number,
  own: number | undefined,
): Piece[] {
  const cells = new Map<number, number[]>();
  const ownFirst = [...field.filter(({ seat }) => seat === own), ...field.filter(({ seat }) => seat !== own)];
  for (const each of ownFirst) {
    const cell = cellOf(each);
    if (isRunning(each.runner)) cells.set(cell, [...(cells.get(cell) ?? []), each.seat]);
  }
  return [...cells]
    .reverse()
    .flatMap(([cell, seats]) => tiles.crowd(cell, seats.map(tokenOf), seats[0] === own));
}
