import { markedName, type Standing } from '../../engine/standings';
import { cutApart } from '../../text/cut-apart';
import type { Pen } from '../pen';

/** The players' marked names, each in at most `columns`. */
export function namesIn(pen: Pen, players: readonly Standing[], columns: number): string[] {
  const names = players.map(({ name }) => name);
  return cutApart(players.map(markedName), (text) => pen.measure(text) <= columns, names);
}
