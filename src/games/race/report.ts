import { chanceLines } from '../common/report/bars';
import { turnsText } from '../common/report/figures';
import { histogram, type Weighted } from '../common/report/histogram';
import type { Observed } from '../common/solver/margins';
import type { ObservedRaces } from './solver/simulation';

function meanText({ value, margin }: Observed): string {
  if (margin === Infinity)
    return `Too few games ended to give a mean; they averaged ${turnsText(value)} turns.`;
  const spread = margin > 0 ? ` ± ${turnsText(Math.max(0.1, margin))}` : '';
  return `A game lasts ${turnsText(value)}${spread} turns on average, both players' together.`;
}

export function raceLines(
  odds: ObservedRaces & { soloExit?: Observed },
  lengths: Iterable<Weighted>,
): string[] {
  const chances = chanceLines([
    { label: 'The first player wins', chance: odds.firstPlayerWins },
    { label: 'The game ends at the exit', chance: odds.endsAtExit },
    ...(odds.soloExit ? [{ label: 'A lone player reaches the exit', chance: odds.soloExit }] : []),
  ]);
  return [
    ...chances,
    '',
    meanText(odds.expectedTurns),
    '',
    'Games by length in turns',
    ...histogram(lengths),
  ];
}
