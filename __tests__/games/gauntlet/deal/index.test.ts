import { dealPuzzle } from '../../../../src/games/gauntlet/deal';
import type { Level } from '../../../../src/games/gauntlet/rules/levels';
import type { SolvedPuzzle } from '../../../../src/games/common/puzzle/rules/puzzle';
import reference from '../../../fixtures/reference.json';
import { simpleChance } from '../../common/puzzle/simple-rules';
import { BEGINNER, solved } from '../support';
import { runsOf } from '../../../support/exhaustive';

test('the simple rules of this test are those of the reference', () => {
  expect(simpleChance(BEGINNER)).toBeCloseTo(reference.gauntlet[0].simple, 6);
});

const LEVEL_CASES: [Level, number, number, number[]][] = [
  ['beginner', runsOf(40), 3, [2, 2, 1]],
  ['intermediate', runsOf(25), 4, [3, 2, 2]],
  ['advanced', runsOf(8), 5, [3, 3, 2]],
];

test.each(LEVEL_CASES)(
  '%s puzzles meet the three conditions, over %d seeds',
  (level, seeds, limit, prizes) => {
    for (let seed = 0; seed < seeds; seed++) {
      const puzzle = dealPuzzle(level, `seed ${seed}`);
      const { best, bestPlan } = solved(puzzle);
      expect(puzzle).toMatchObject({ limit, best: expect.closeTo(best, 9), hero: { med: 0 } });
      expect(best).toBeGreaterThanOrEqual(0.5);
      expect(best).toBeLessThanOrEqual(0.92);
      expect(bestPlan.length).toBeGreaterThanOrEqual(limit - 1);
      expect(simpleChance(puzzle)).toBeLessThanOrEqual(0.75 * best);
      const kept = (wanted: string) => puzzle.guards.filter(({ prize }) => prize === wanted).length;
      expect(['sword', 'shield', 'medicine'].map(kept)).toEqual(prizes);
      expect(new Set([puzzle.boss, ...puzzle.guards].map(({ name }) => name)).size).toBe(
        puzzle.guards.length + 1,
      );
    }
  },
);

function lineOf({ hero, guards, boss }: SolvedPuzzle) {
  return [hero, ...guards, boss]
    .map(
      (each) => `${each.name} ${each.hp}/${each.atk}/${each.def}${'prize' in each ? ` ${each.prize}` : ''}`,
    )
    .join(', ');
}

// People have played these. Never change one.
test('known seeds give the puzzles that they always gave', () => {
  const dealt = [
    ...LEVEL_CASES.map(([level]) => dealPuzzle(level, 'tea')),
    dealPuzzle('intermediate', '2027-01-01'),
  ];
  expect(dealt.map(lineOf)).toEqual([
    'Alice 32/6/4, Peppery Cook 11/13/3 sword, Card Soldier 14/6/3 medicine, Caterpillar 23/6/1 sword, Frog Footman 23/7/1 shield, Jubjub Bird 15/15/3 shield, Bandersnatch 59/9/3',
    'Alice 33/7/3, Humpty Dumpty 31/8/3 sword, Bill the Lizard 10/7/4 shield, Cheshire Cat 16/14/3 shield, Gryphon 24/22/4 sword, Angry Pigeon 7/11/1 medicine, Duchess 37/9/3 medicine, Frog Footman 24/5/1 sword, Queen of Hearts 30/20/2',
    'Alice 44/8/6, Tweedledum 22/9/9 shield, Caterpillar 22/6/1 shield, Mad Hatter 8/10/1 medicine, White Knight 35/15/16 sword, Peppery Cook 14/15/3 sword, Unicorn 27/15/16 medicine, Jubjub Bird 14/16/3 sword, Dormouse 17/5/1 shield, Red Queen 48/20/12',
    'Alice 43/7/3, Tweedledee 26/11/8 sword, Fish Footman 10/7/4 shield, Bellman 37/9/3 medicine, Walrus 59/13/5 shield, Peppery Cook 11/17/3 medicine, Frog Footman 24/7/1 sword, Mad Hatter 7/9/1 sword, Queen of Hearts 46/20/6',
  ]);
});
