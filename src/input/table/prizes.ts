import type { ChosenColumns } from '../options';
import { columnsCalled } from './columns';
import type { Row } from './rows';

const USUAL = /^\W*prizes?\W*$/i;

/** The columns that claim to hold the prizes. Only the games that use prizes mind if there are several. */
export function prizeColumnsOf(header: Row, { prize }: ChosenColumns): number[] {
  const chosen = columnsCalled(header.cells, prize);
  return chosen.length > 0
    ? chosen
    : header.cells.flatMap((cell, column) => (USUAL.test(cell) ? column : []));
}
