import type { GameTypes } from '../../storage/formats/games';
import type { HistoryEntry } from '../../storage/history';

export type Result = HistoryEntry['result'];

/** What a player's record keeps of one game, and how the record compares two games. */
export interface Recording<T extends GameTypes = GameTypes> {
  /**
   * The fields that are stored, and that `history` prints, so none is ever renamed. Record compares the games of one
   * `level` with each other, and counts those that are `won`.
   */
  result(setup: T['setup'], position: T['position'], review: T['review'], seat: number): Result;
  /** The levels in their order. Any others follow, the most played first. */
  readonly levels?: readonly string[];
  /** None for a game that is never ranked. */
  readonly measure?: Measure;
  /** In sentences, what the game's own page in Record shows of its entries, which come newest first. */
  lines?(entries: readonly HistoryEntry[]): string[];
}

/** The figure of the bests and the charts. Only ranked games count. */
export interface Measure {
  /** The field of the result that holds the figure. */
  readonly field: string;
  readonly better: 'less' | 'more';
  readonly decimals?: number;
  /** The highest possible figure, if the chart should end there. */
  readonly most?: number;
  /** A figure on the same scale that is never higher, charted as a second line. */
  readonly lower?: { readonly field: string; readonly name: string };
  /** By default, every result that has the field counts. */
  counts?(result: Result): boolean;
}
