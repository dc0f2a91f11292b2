import { capitalised, count, grouped, listed, percent } from '../../src/text/format';

test('numbers are grouped in threes', () => {
  expect([0, 999, 1000, 100_000, 1_234_567].map(grouped)).toEqual([
    '0',
    '999',
    '1,000',
    '100,000',
    '1,234,567',
  ]);
});

test('only one is singular', () => {
  expect([0, 1, 2000].map((lives) => count(lives, 'life', 'lives'))).toEqual([
    '0 lives',
    '1 life',
    '2,000 lives',
  ]);
  expect(count(2, 'step')).toBe('2 steps');
});

test.each([
  [0, 0, '0%'],
  [1, 0, '100%'],
  [0.3568, 0, '36%'],
  [0.3568, 1, '35.7%'],
  [0.004, 0, '<1%'],
  [0.005, 0, '1%'],
  [0.995, 0, '>99%'],
  [1e-9, 2, '<0.01%'],
  [1 - 1e-9, 2, '>99.99%'],
])('the chance %d with %i decimals reads %s', (chance, decimals, text) => {
  expect(percent(chance, decimals)).toBe(text);
});

test('lists read as prose', () => {
  expect(['', 'a', 'ab', 'abc'].map((items) => listed([...items]))).toEqual([
    '',
    'a',
    'a and b',
    'a, b and c',
  ]);
  expect(listed(['a', 'b'], 'or')).toBe('a or b');
});

test('only the first letter is capitalised', () => {
  expect(['', 'race', 'the Queen'].map(capitalised)).toEqual(['', 'Race', 'The Queen']);
});
