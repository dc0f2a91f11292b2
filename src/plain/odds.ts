import { within, type Cancel, type Clock } from '../engine/clock';
import { PRINTING_PATIENCE_MS } from '../engine/front';
import type { PacedGame } from '../engine/match/paced-game';
import { OddsChart } from '../engine/odds/chart';
import { describeEstimate, estimateFor } from '../engine/odds/tracker';
import type { Replay } from '../storage/formats/games';

/** The present chance to win, as a sentence or none. */
export async function chanceLines(
  { odds, definition, record, step }: PacedGame,
  seat: number,
  clock: Clock,
  wanted: () => boolean,
): Promise<string[]> {
  const estimate = await within(clock, PRINTING_PATIENCE_MS, odds.ask(step.position, true, wanted));
  if (!estimate || !definition.odds) return [];
  return [
    `${definition.odds.nameAt(record.setup, seat)}'s chance to win is ${describeEstimate(estimateFor(seat, estimate))}.`,
  ];
}

/** Calls back with what the end screen's chart would say. */
export function whenCharted(
  game: PacedGame,
  replay: Replay,
  seat: number,
  clock: Clock,
  tell: (lines: string[]) => void,
): Cancel {
  const finish = (): void => {
    cancel();
    tell([chart.likelihood(), chart.describeSwing(seat)].filter((line) => line !== undefined));
  };
  const chart = new OddsChart(replay, game.odds, clock, () => chart.complete && finish());
  const cancelWait = clock.after(PRINTING_PATIENCE_MS, finish);
  const cancel = (): void => {
    chart.stop();
    cancelWait();
  };
  return cancel;
}
