import { reworded } from '../../../src/engine/history/names';
import type { HistoryEntry } from '../../../src/storage/history';

test.each([
  ['Dodo 2 and Dodo won in 9 turns', 'Dodo', 'Dodo 2 and $&x won in 9 turns'],
  ['Dodo 2, Do (1 and Ann won in 9 turns', 'Do (1', 'Dodo 2, $&x and Ann won in 9 turns'],
  ['9 won in 9 turns', '9', '$&x won in 9 turns'],
  ['Dodos won in 9 turns', 'Dodo', 'Dodos won in 9 turns'],
])('in %j, only the player %j is renamed', (standing, old, expected) => {
  const entry = {
    name: 'Ann',
    standing,
    result: {},
    others: { 'key-1': 'Dodo 2' },
  } as unknown as HistoryEntry;
  expect(reworded(entry, new Map([[old, '$&x']])).standing).toBe(expected);
});
