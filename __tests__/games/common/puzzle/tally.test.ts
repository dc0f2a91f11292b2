import { bandLines, describeScores, tally } from '../../../../src/games/common/puzzle/tally';

const ENTRIES = [
  { plan: [3], score: 9 },
  { plan: [1, 2], score: 40 },
  { plan: [2, 1], score: 99 },
  { plan: [1, 2], score: 40, count: 2 },
  { plan: [4, 1], score: 100 },
];

test('plans are counted with their order, the commonest first and then the better', () => {
  expect(tally(ENTRIES).commonest.map(({ plan, count }) => [plan.join(' '), count])).toEqual([
    ['1 2', 3],
    ['4 1', 1],
    ['2 1', 1],
    ['3', 1],
  ]);
});

test('the order of the players leaves no trace', () => {
  const equals = [...ENTRIES, { plan: [5], score: 9 }];
  expect(tally(equals.toReversed())).toEqual(tally(equals));
});

test('99 and 100 fall in different bands', () => {
  expect(bandLines(tally(ENTRIES))).toEqual([
    'Score 100: 1 player.',
    'Score 90 to 99: 1 player.',
    'Score 40 to 49: 3 players.',
    'Score 0 to 9: 1 player.',
  ]);
});

test('the summary has the mean over players, and the top score where nobody solved the puzzle', () => {
  expect(describeScores(tally(ENTRIES))).toBe('1 player scored 100, and the mean of 6 scores is 55.');
  expect(describeScores(tally(ENTRIES.slice(0, 2)))).toBe(
    'The top score is 40, and the mean of 2 scores is 25.',
  );
});
