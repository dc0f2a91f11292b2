import type { Seat } from '../../games/race/rules';
import type { Replay } from '../../storage/formats/games';
import { within, type Cancel, type Clock } from '../clock';
import { PRINTING_PATIENCE_MS } from '../front';
import type { Show } from '../match/show';
import { OddsChart } from '../odds/chart';
import { describeEstimate, estimateFor } from '../odds/tracker';

/** The present chance to win, as a sentence or none. */
export async function chanceLines(
  { odds, kind, record, step }: Show,
  seat: Seat,
  clock: Clock,
  wanted: () => boolean,
): Promise<string[]> {
  const estimate = await within(clock, PRINTING_PATIENCE_MS, odds.ask(step.position, true, wanted));
  if (!estimate || !kind.odds) return [];
  return [
    `${kind.odds.nameAt(record.setup, seat)}'s chance to win is ${describeEstimate(estimateFor(seat, estimate))}.`,
  ];
}

/** Calls back with what the end screen's chart would say. */
export function whenCharted(
  show: Show,
  replay: Replay,
  seat: Seat,
  clock: Clock,
  tell: (lines: string[]) => void,
): Cancel {
  const finish = (): void => {
    cancel();
    tell([chart.likelihood(), chart.describeSwing(seat)].filter((line) => line !== undefined));
  };
  const chart = new OddsChart(replay, show.odds, clock, () => chart.complete && finish());
  const cancelWait = clock.after(PRINTING_PATIENCE_MS, finish);
  const cancel = (): void => {
    chart.stop();
    cancelWait();
  };
  return cancel;
}
