import { animate, rest } from '../../../src/games/descent/pacing';
import { played, RISKY } from './support';

test('the showing holds its breath before each blow that can end it, and longer on the last life', () => {
  const { setup, steps } = played(RISKY, [[], [], []]);
  const waitIn = (step: (typeof steps)[number]) =>
    animate(step, 350, setup).reduce((sum, frame) => sum + ('threat' in frame ? frame.ms : 0), 0);
  const fatal = steps.filter(({ before, position }) => before.hp > 0 && position.hp === 0);
  expect(fatal.map(waitIn)).toEqual([900, 900, 1400]);
  expect(waitIn(steps[1])).toBe(0);
});

test('with no delay, nothing waits', () => {
  const { setup, steps } = played(RISKY, [[], [], []]);
  const waits = steps.flatMap((step) => [rest(step, 0, 0), ...animate(step, 0, setup).map(({ ms }) => ms)]);
  expect(waits.filter(Boolean)).toEqual([]);
});
