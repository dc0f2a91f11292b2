import { creatureOf } from '../../../../src/games/common/arena/creature';
import { trimmed } from '../../../../src/input/picture';
import { lookOf } from './support';

describe('a generated creature', () => {
  const stats = { hp: 20, atk: 6, def: 2 };

  test('is the same each time, and few of 800 are alike', () => {
    const table = () =>
      Array.from({ length: 800 }, (_, row) => lookOf(creatureOf({ name: `Monster ${row}`, ...stats })));
    const looks = table();
    expect(table()).toEqual(looks);
    expect(new Set(looks).size).toBeGreaterThan(750);
  });

  test('grows with its HP, and shows its armour', () => {
    const pixels = (build: object) => creatureOf({ name: 'Ogre', ...stats, ...build }).pixels.filter(Boolean);
    expect(pixels({ hp: 900 }).length).toBeGreaterThan(1.5 * pixels({ hp: 2 }).length);
    const steel = 109;
    expect(pixels({})).not.toContain(steel);
    expect(pixels({ def: 9 })).toContain(steel);
  });

  test.each(['', '龍', '🐉', 'x'.repeat(50)])('can be made for the name "%s" at the limits of HP', (name) => {
    for (const hp of [1, 999_999_999])
      expect(trimmed(creatureOf({ name, hp, atk: 0, def: 0 })).height).toBeGreaterThan(8);
  });
});
