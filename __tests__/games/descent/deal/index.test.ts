import { CHARM_NAMES } from '../../../../src/games/common/puzzle/rules/charms';
import { withCharms } from '../../../../src/games/common/puzzle/rules/encounter';
import { dealWithPicks } from '../../../../src/games/descent/deal';
import { HERO_NAMES, HEROES } from '../../../../src/games/descent/rules/heroes';
import { EXHAUSTIVE } from '../../../support/exhaustive';
import { simpleChance } from '../../common/puzzle/simple-rules';
import { solved } from '../../gauntlet/support';

const CASES = EXHAUSTIVE
  ? HERO_NAMES.flatMap((hero) => ['tea', 'jam', 'rum'].map((seed) => [hero, seed] as const))
  : [['hatter', 'tea'] as const];

test.each(CASES)("%s's descent from the seed %s is dealt as the rules say", (name, seed) => {
  const { hero, charms: own } = HEROES[name];
  const dealt = dealWithPicks(name, seed);
  const floors = dealt.map(({ floor }) => floor);
  expect(floors.map(({ guards, limit }) => `${guards.length},${limit}`).join(' ')).toBe(
    '5,3 5,3 6,4 6,4 6,4 6,4',
  );
  expect(floors.map(({ guards }) => new Set(guards.flatMap(({ trait }) => trait ?? [])).size)).toEqual([
    1, 2, 2, 3, 3, 4,
  ]);
  expect(floors.map(({ boss }) => Boolean(boss.trait))).toEqual([
    false,
    false,
    false,
    expect.anything(),
    true,
    true,
  ]);
  expect(new Set(floors.map(({ boss }) => boss.name)).size).toBe(6);
  expect(floors[5].boss.name).toBe('Queen of Hearts');
  expect(floors[0].offer).toEqual([]);
  expect([...own, ...floors.flatMap(({ offer }) => offer)].sort()).toEqual([...CHARM_NAMES].sort());
  dealt.forEach(({ floor, picks }, depth) => {
    const { guards, boss, offer } = floor;
    expect(picks.filter((charm) => offer.includes(charm))).toHaveLength(Math.min(1, depth));
    expect(picks).toHaveLength(own.length + depth);
    expect(
      guards
        .map(({ prize }) => prize.slice(0, 2))
        .sort()
        .join(' '),
    ).toBe(depth < 2 ? 'me sh sh sw sw' : 'me me sh sh sw sw');
    expect(new Set([hero, boss, ...guards].map((each) => each.name)).size).toBe(guards.length + 2);
    expect(['herald', 'thirsty']).not.toContain(boss.trait);
    const puzzle = solved(withCharms({ hero, ...floor }, picks));
    expect(puzzle.best).toBeGreaterThanOrEqual(0.75);
    expect(puzzle.best).toBeLessThanOrEqual(0.92);
    expect(simpleChance(puzzle)).toBeLessThanOrEqual(0.75 * puzzle.best);
  });
});
