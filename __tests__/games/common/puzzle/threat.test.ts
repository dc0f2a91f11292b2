import { newShowing } from '../../../../src/games/common/puzzle/rules/showing';
import { threatBy, withSuspense } from '../../../../src/games/common/puzzle/threat';
import { framesOf, staged, stepsShown } from './staged';

test('a threat names the least blow that ends the showing, and its chance with the charms held', () => {
  const [plain, charmed] = [staged(undefined), staged(undefined, ['vorpal', 'grin'])];
  // The Queen takes 3 or 11, and deals 6 or 15.
  const at = (hp: number) => ({ ...newShowing(plain, []), hp, enemyHp: hp });
  expect([3, 4, 11, 12].map((hp) => threatBy('hero', plain, at(hp))?.tenths)).toEqual([9, 2, 2, undefined]);
  expect([6, 7, 15, 16].map((hp) => threatBy('enemy', plain, at(hp))?.tenths)).toEqual([9, 2, 2, undefined]);
  expect(threatBy('hero', charmed, at(7))).toEqual({ by: 'hero', needs: 'critical', tenths: 4 });
  expect(threatBy('enemy', charmed, at(7))).toEqual({ by: 'enemy', needs: 'critical', tenths: 1 });
  expect(threatBy('hero', plain, { ...at(1), plan: [1] })).toBeUndefined();
});

test.each(['a', 'b', 'c', 'd', 'e', 'f'])(
  'with the dice %s, the last blow is awaited, and the wait gives nothing away',
  (seed) => {
    const base = staged('twin');
    const puzzle = { ...base, hero: { ...base.hero, hp: 34 } };
    const last = stepsShown(puzzle, [1, 2, 3], seed).findLast(
      ({ events }) => events.at(-1)?.type === 'attack',
    )!;
    const wait = withSuspense(framesOf(puzzle, last), 1000, puzzle).filter(({ threat }) => threat);
    expect(wait.reduce((sum, { ms }) => sum + ms, 0)).toBe(1000);
    for (const { events, position } of wait) {
      expect(events.map(({ type }) => type)).not.toContain('attack');
      expect(Math.min(position.hp, position.enemyHp)).toBeGreaterThan(0);
    }
  },
);
