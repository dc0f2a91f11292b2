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
  ['The runner-up', [2], [[[2]], [BEST], [BEST]]],
  ['An earlier try', [1], [[[1], BEST], [BEST]]],
  ['No guards', [], [[BEST], [BEST]]],
])('the plan beside a best one is never a best one itself: %s', (title, plan, tries) => {
  const pages = debrief.pages(tries.map(played));
  expect(pages.slice(3)).toMatchObject([{ rival: { title, plan } }, { rival: { title, plan } }]);
});

test('a showing is that of the best try, not of the last', () => {
  expect(
    debrief.showing!(
      played([[], [1], [2]].sort((a, b) => figuresOf(puzzle, b).score - figuresOf(puzzle, a).score)),
    ).choice,
  ).toBe(0);
});
