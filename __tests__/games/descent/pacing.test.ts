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
  const waits = steps.flatMap((step) => [
    rest(step, 0, 0, setup),
    ...animate(step, 0, setup).map(({ ms }) => ms),
  ]);
  expect(waits.filter(Boolean)).toEqual([]);
});

test('a retry hurries through a sure guard, and through no other foe', () => {
  const guards = RISKY[0].guards.with(0, { name: 'Dormouse', hp: 38, atk: 0, def: 3, prize: 'shield' });
  const floors = RISKY.with(0, { ...RISKY[0], guards, boss: { name: 'Lion', hp: 900, atk: 14, def: 0 } });
  const { setup, steps } = played(floors, [[1], [1]]);
  const restsIn = (tries: number, fight: number) =>
    new Set(
      steps
        .filter(({ position: at }) => at.phase === 'fight' && at.tries.length === tries && at.fight === fight)
        .map((step) => rest(step, 300, 0, setup)),
    );
  expect([restsIn(0, 0), restsIn(1, 0), restsIn(1, 1)]).toEqual([300, 100, 300].map((ms) => new Set([ms])));
});
