import { figuresOf } from '../../../src/games/common/puzzle/solver/figures';
import type { Plan, SolvedPuzzle } from '../../../src/games/common/puzzle/rules/puzzle';
import { solvePuzzle } from '../../../src/games/common/puzzle/solver/solve';
import { debrief } from '../../../src/games/gauntlet/debrief';

const guard = { hp: 8, atk: 4, def: 1, name: 'Rat' };
const puzzle = solvePuzzle({
  hero: { hp: 30, atk: 6, def: 3, med: 0, name: 'Alice' },
  guards: [
    { ...guard, prize: 'sword' },
    { ...guard, prize: 'shield' },
  ],
  boss: { hp: 40, atk: 9, def: 3, name: 'Ogre' },
  limit: 2,
}) as SolvedPuzzle;
const BEST = puzzle.bestPlan;

function played(plans: Plan[]): any {
  return {
    setup: { puzzle },
    position: { tries: plans.map((plan) => ({ plan, score: figuresOf(puzzle, plan).score })) },
  };
}

test.each([
  ['The favourite', [2], [[[2]], [[2]], [BEST]]],
  ['Another plan', [2], [[[2]], [BEST], [BEST]]],
  ['Another plan', [1], [[[1], BEST], [BEST]]],
  ['No guards', [], [[BEST], [BEST]]],
])('the plan beside a best one is never a best one itself: %s', (title, plan, tries) => {
  const pages = debrief.pages(tries.map(played));
  expect(pages.slice(3)).toMatchObject([{ rival: { title, plan } }, { rival: { title, plan } }]);
});

test('where the favourite ties, the most tried plan with other guards is compared, and the rest are on offer', () => {
  const reversed = BEST.toReversed();
  const [, , , heroes] = debrief.pages(
    [
      [[1], reversed],
      [[1], [2]],
      [reversed, BEST],
      [reversed, BEST],
    ].map(played),
  );
  const pages: any[] = [heroes, ...heroes.alternatives!.map((make) => make())];
  expect(pages[0].rival).toEqual({ plan: [1], title: 'Another plan', triers: 2 });
  expect(pages.map(({ rival }) => rival.plan).sort()).toEqual([[1], [2], reversed].sort());
});

test('a best plan that pays more in tolls is explained by its medicine', () => {
  const guards = [{ ...guard, prize: 'medicine' as const }];
  const boss = { hp: 30, atk: 7, def: 2, name: 'Ogre' };
  const healing = solvePuzzle({ hero: puzzle.hero, guards, boss, limit: 1 }) as SolvedPuzzle;
  const [, , , , why] = debrief.pages([
    { ...played([]), setup: { puzzle: healing }, position: { tries: [{ plan: [], score: 50 }] } },
  ]);
  expect(why.caption).toMatch(/tolls are no lower: \d+ against \d+\. But it wins 1 more medicine/);
});

test('a showing is that of the best try, not of the last', () => {
  expect(
    debrief.showing!(
      played([[], [1], [2]].sort((a, b) => figuresOf(puzzle, b).score - figuresOf(puzzle, a).score)),
    ).choice,
  ).toBe(0);
});
