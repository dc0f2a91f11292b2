import type { Plan, Puzzle, SolvedPuzzle } from '../../../../src/games/common/puzzle/rules/puzzle';
import { TRAIT_NAMES } from '../../../../src/games/common/puzzle/rules/traits';
import { changesTo } from '../../../../src/games/common/puzzle/solver/changes';
import { figuresOf } from '../../../../src/games/common/puzzle/solver/figures';
import { stagesOf } from '../../../../src/games/common/puzzle/solver/tolls';
import { dealPuzzle } from '../../../../src/games/gauntlet/deal';
import { type Kind } from '../../../../src/games/gauntlet/rules/levels';
import { dailyKind } from '../../../../src/games/gauntlet/week';
import { EXHAUSTIVE } from '../../../support/exhaustive';
import { simpleChance, simplePlansOf } from '../../common/puzzle/simple-rules';
import { everyPlan, solved } from '../support';

/** Written again from the manual, over the tolls alone. */
function marginOf(puzzle: Puzzle, plan: Plan) {
  const full = puzzle.hero.hp;
  let [health, med, fallen] = [full, 0, false];
  const drink = () => {
    for (; med > 0 && health <= 0.3 * full; med--) health += 0.7 * full;
  };
  for (const { listed, toll, prize } of stagesOf(puzzle, plan)) {
    if (listed.trait === 'thief') med = 0;
    if (listed.trait === 'thirsty' && health > 0) health /= 2;
    health -= toll ?? 10_000;
    drink();
    fallen ||= health <= 0;
    if (!fallen && prize === 'medicine') med++;
    drink();
  }
  return health + 0.7 * full * med;
}

function highest(puzzle: Puzzle, plans: Plan[]) {
  const margins = plans.map((plan) => marginOf(puzzle, plan));
  const most = Math.max(...margins);
  return plans.filter((_, at) => margins[at] >= most - 1e-9);
}

function blindPlans(puzzle: Puzzle) {
  const guards = puzzle.guards.map((guard) => ({ ...guard, trait: undefined }));
  return highest({ ...puzzle, guards, boss: { ...puzzle.boss, trait: undefined } }, everyPlan(puzzle));
}

function climbed(puzzle: SolvedPuzzle, plan = simplePlansOf(puzzle).at(-1)!): Plan {
  const [next] = highest(puzzle, [plan, ...[...changesTo(puzzle, plan)].map((change) => change.plan)]);
  return next === plan ? plan : climbed(puzzle, next);
}

const CASES: [Kind, number, { guards: number; limit: number; traits: number }][] = [
  ['early-week', EXHAUSTIVE ? 60 : 8, { guards: 5, limit: 3, traits: 2 }],
  ['midweek', EXHAUSTIVE ? 60 : 4, { guards: 7, limit: 4, traits: 3 }],
  ['expert', EXHAUSTIVE ? 60 : 4, { guards: 7, limit: 4, traits: 4 }],
];

test.each(CASES)(
  '%s puzzles meet their conditions, over %d seeds',
  (kind, seeds, { guards, limit, traits }) => {
    const puzzles = Array.from({ length: seeds }, (_, seed) => dealPuzzle(kind, `seed ${seed}`));
    for (const puzzle of puzzles) {
      const { best, bestPlan } = solved(puzzle);
      expect(puzzle).toMatchObject({ limit, best: expect.closeTo(best, 9), hero: { med: 0 } });
      expect(new Set([puzzle.boss, ...puzzle.guards].map(({ name }) => name)).size).toBe(guards + 1);
      expect(new Set(puzzle.guards.flatMap(({ trait }) => trait ?? [])).size).toBe(traits);
      expect(puzzle.guards.filter(({ trait }) => trait)).toHaveLength(traits);
      expect(['herald', 'thirsty']).not.toContain(puzzle.boss.trait);
      expect(best).toBeGreaterThanOrEqual(0.5);
      expect(best).toBeLessThanOrEqual(0.92);
      expect(bestPlan.length).toBeGreaterThanOrEqual(limit - 1);
      const stages = stagesOf(puzzle, bestPlan);
      expect(stages.filter(({ foe }) => foe.trait).length).toBeGreaterThanOrEqual(traits / 2);
      const tolls = stages.slice(0, -1).reduce((sum, { toll }) => sum + toll!, 0);
      expect(tolls).toBeGreaterThanOrEqual(puzzle.hero.hp / 3);
      expect(simpleChance(puzzle)).toBeLessThanOrEqual(0.75 * best);
      for (const decoy of [...blindPlans(puzzle), ...(kind === 'expert' ? [climbed(puzzle)] : [])])
        expect(figuresOf(puzzle, decoy).chance).toBeLessThanOrEqual(0.75 * best);
    }
    if (!EXHAUSTIVE) return;
    const inBestPlans = puzzles.flatMap(({ guards, bestPlan }) =>
      bestPlan.flatMap((number) => guards[number - 1].trait ?? []),
    );
    expect(new Set(inBestPlans)).toEqual(new Set(TRAIT_NAMES));
    const bosses = puzzles.map(({ boss }) => boss.name);
    for (const name of bosses)
      expect(bosses.filter((other) => other === name).length).toBeLessThanOrEqual(seeds / 4);
    const withTrait = puzzles.filter(({ boss }) => boss.trait).length / seeds;
    expect(Math.abs(withTrait - 0.5)).toBeLessThan(0.2);
  },
);

test('the daily follows the week from 2026-12-30', () => {
  const days = [
    '2026-12-27',
    '2026-12-29',
    '2026-12-30',
    '2027-01-01',
    '2027-01-02',
    '2027-01-03',
    '2027-01-04',
    '2027-01-05',
    '2027-01-06',
  ];
  expect(days.map(dailyKind).join(' ')).toBe(
    'intermediate intermediate midweek midweek expert expert early-week early-week midweek',
  );
});

// People have played these. Never change one.
test('known seeds give the puzzles that they always gave', () => {
  const lineOf = ({ hero, guards, boss }: Puzzle) =>
    [hero, ...guards, boss].map((each) => Object.values(each).join(' '));
  expect(
    [
      dealPuzzle('expert', 'tea'),
      dealPuzzle('midweek', '2026-12-30'),
      dealPuzzle('early-week', '2027-01-04'),
    ].map(lineOf),
  ).toMatchInlineSnapshot(`
   [
     [
       "Alice 43 8 5 0",
       "Angry Pigeon 7 11 1 medicine",
       "Bill the Lizard 8 10 1 sword",
       "Caterpillar 14 16 4 shield growing",
       "Card Soldier 9 11 1 shield",
       "Tweedledee 32 6 3 sword twin",
       "White Rabbit 19 11 9 sword herald",
       "Dormouse 9 6 6 medicine thirsty",
       "Monstrous Crow 50 16 2 thief",
     ],
     [
       "Alice 34 6 6 0",
       "Jubjub Bird 15 15 3 sword",
       "Tweedledee 12 4 4 shield twin",
       "Card Soldier 8 12 1 medicine",
       "Knave of Hearts 23 12 17 sword thief",
       "White Queen 33 6 3 sword mirror",
       "Bill the Lizard 19 7 1 medicine",
       "Duchess 19 10 10 shield",
       "Tweedle Brothers 37 10 9 twin",
     ],
     [
       "Alice 46 8 4 0",
       "Bill the Lizard 13 6 4 medicine",
       "White Knight 24 4 1 sword mirror",
       "Duchess 15 16 3 sword",
       "Peppery Cook 19 10 10 shield",
       "Caterpillar 7 5 4 shield growing",
       "Monstrous Crow 28 12 9 thief",
     ],
   ]
  `);
});
