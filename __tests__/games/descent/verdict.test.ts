import { upsetLine } from '../../../src/games/descent/verdict';

const told = (result: 'win' | 'slain', chance: number) =>
  upsetLine({ floor: 1, plan: [], beaten: 0, best: 1, score: 0, result, chance })?.text;

test('a win at 12% and a loss at 95% are told as such, and a likely result is not', () => {
  expect(told('win', 0.12)).toBe('An upset! A win at 12%: the dice grant that once in 8.');
  expect(told('slain', 0.95)).toBe('Cruel dice! A loss at 95%: that happens once in 20.');
  expect([told('win', 0.95), told('slain', 0.12), told('win', 0.5)]).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
});
