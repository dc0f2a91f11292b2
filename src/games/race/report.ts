import { chanceLines } from '../common/report/bars';
import { turnsText, type Report } from '../common/report/figures';
import { histogram, type Weighted } from '../common/report/histogram';
import type { Observed } from '../common/solver/margins';
import type { ObservedRaces } from './solver/simulation';

function meanText({ value, margin }: Observed): string {
  if (margin === Infinity)
    return `Too few games ended to give a mean; they averaged ${turnsText(value)} turns.`;
  const spread = margin > 0 ? ` ± ${turnsText(Math.max(0.1, margin))}` : '';
  return `A game lasts ${turnsText(value)}${spread} turns on average, both players' together.`;
}

export function raceReport(
  boardName: string,
  figures: ObservedRaces & { soloExit?: Observed },
  lengths: Iterable<Weighted>,
): Report {
  const chances = chanceLines([
    { label: 'The first player wins', chance: figures.firstPlayerWins },
    { label: 'The game ends at the exit', chance: figures.endsAtExit },
    ...(figures.soloExit ? [{ label: 'A lone player reaches the exit', chance: figures.soloExit }] : []),
  ]);
  const summary = [...chances, '', meanText(figures.expectedTurns), '', 'Games by length in turns'];
  return { title: `Race on ${boardName}`, figures, lines: () => [...summary, ...histogram(lengths)] };
}
