import { isMatchPoint, rest } from '../../../src/games/descent/pacing';
import { played, RISKY } from './support';

test('the showing holds its breath before each blow that can end it, and longer on the last life', () => {
  const { setup, steps } = played(RISKY, [[], [], []]);
  const fatal = steps.filter(({ before, position }) => before.hp > 0 && position.hp === 0);
  expect(fatal.map(({ before }) => isMatchPoint(setup, before))).toEqual([true, true, true]);
  expect(fatal.map(({ number }) => rest(steps[number - 2], 300, 0, setup))).toEqual([900, 900, 1500]);
  expect(rest(steps[1], 300, 0, setup)).toBe(300);
  expect(steps.map((step) => rest(step, 0, 0, setup)).filter(Boolean)).toEqual([]);
});
