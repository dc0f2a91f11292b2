import { describeDifference, describeRemedy, hintText } from '../../../../src/games/common/puzzle/advice';
import { withCharms } from '../../../../src/games/common/puzzle/rules/encounter';
import { bestChange } from '../../../../src/games/common/puzzle/solver/changes';
import { decidingTrait } from '../../../../src/games/common/puzzle/solver/deciding-trait';
import { figuresOf } from '../../../../src/games/common/puzzle/solver/figures';
import { stagesOf } from '../../../../src/games/common/puzzle/solver/tolls';
import { traitGain } from '../../../../src/games/common/puzzle/trait-advice';
import { BEGINNER, everyPlan, solved } from '../../gauntlet/support';
import { pairWith, TRAITED } from './traited';

test.each([
  ['mirror', {}, { atk: 6, hp: 24, def: 0, prize: 'sword' }, [1, 2], 'meets Knave (mirror) at ATK 8, not 12'],
  [
    'growing',
    { prize: 'shield' },
    { atk: 9, hp: 16, prize: 'sword' },
    [1, 2],
    'meets Knave (growing) at HP 16 and ATK 9, not 20 and 12',
  ],
  [
    'growing',
    { prize: 'medicine' },
    { atk: 9 },
    [1, 2],
    'The best plan leaves out Knave (growing). That trait makes',
  ],
  ['thief', { prize: 'medicine' }, {}, [1, 2], 'meets Knave (thief) before there is medicine to lose'],
  ['herald', { prize: 'medicine', hp: 40 }, { atk: 7 }, [1, 2], 'beats Knave (herald) 1st, not 2nd'],
  [
    'thirsty',
    { prize: 'medicine', atk: 8, hp: 20 },
    { hp: 5, prize: 'sword' },
    [2, 1],
    /meets Knave \(thirsty\) with about \d+ HP at stake, not 40/,
  ],
] as const)('the ending says how the best plan deals with a %s foe', (trait, first, second, plan, reason) => {
  expect(describeDifference(solved(pairWith(trait, first, second)), plan)).toMatch(reason);
});

test.each([
  ['shelled', 'sword', 'wastes less ATK on Knave (shelled)'],
  ['ghostly', 'shield', 'wastes less DEF on Knave (ghostly)'],
  ['twin', 'medicine', 'loses less to the trait of Knave (twin)'],
] as const)('a %s foe before the %s', (trait, prize, gain) => {
  expect(traitGain(pairWith(trait, { prize }), [1, 2], [2, 1], 2)).toBe(gain);
});

test('a harsh trait that both plans suffer alike is not blamed', () => {
  const plain = pairWith(undefined);
  const puzzle = solved({ ...plain, boss: { ...plain.boss, trait: 'thief' } });
  expect(describeDifference(puzzle, [2])).toMatch(/also fights Hare, and so meets Queen with ATK 12/);
  const twin = solved({ ...plain, boss: { ...plain.boss, atk: 8, trait: 'twin' } });
  expect(figuresOf(twin, [2]).score).toBeLessThan(80);
  expect(describeDifference(twin, [2])).not.toContain('twin');
});

test('whenever a trait is blamed, the puzzle without it bears that out', () => {
  const bare = TRAITED.guards.map((_, at) => ({
    ...TRAITED,
    guards: TRAITED.guards.map((guard, index) => (index === at ? { ...guard, trait: undefined } : guard)),
  }));
  const gap = (puzzle: typeof TRAITED, plan: readonly number[]) =>
    figuresOf(puzzle, TRAITED.bestPlan).chance - figuresOf(puzzle, plan).chance;
  const blamed = everyPlan(TRAITED)
    .filter((plan) => plan.length === 4 && plan[0] === 1)
    .flatMap((plan) => {
      const trait = decidingTrait(TRAITED, plan, TRAITED.bestPlan);
      return trait ? { plan, ...trait } : [];
    });
  expect(blamed.length).toBeGreaterThan(3);
  for (const { plan, number, isWholeGap } of blamed) {
    const left = gap(bare[number - 1], plan);
    expect(left).toBeLessThan(gap(TRAITED, plan) / 2);
    expect(isWholeGap).toBe(left <= 0);
    expect(describeDifference(TRAITED, plan)).toContain(`(${TRAITED.guards[number - 1].trait})`);
  }
});

test('a hint names the trait that its change is for, and no other', () => {
  const hint = (puzzle: typeof TRAITED, plan: number[]) =>
    hintText(puzzle, plan, 'try 1', bestChange(puzzle, plan) ?? null);
  expect(hint(solved(pairWith('thief', { prize: 'medicine' })), [1, 2])).toMatch(
    /The hero then meets Knave \(thief\) before there is medicine to lose\.$/,
  );
  expect(hint(BEGINNER, [4, 5])).toMatch(/also fight Dormouse \(1\), [^.]*\.$/);
});

test('the remedy leaves out a guard, and never the boss', () => {
  expect(describeRemedy(BEGINNER, [4, 5])).toMatch(/^The boss fells the most heroes(?!.*leave)/);
  expect(describeRemedy(TRAITED, [7])).toMatch(/^Tweedledum \(7\) .*leave that guard out/);
});

test('a swap is given as the cause only where the other guards keep their places', () => {
  const puzzle = solved(withCharms(BEGINNER, ['watch']));
  const swaps = everyPlan(puzzle)
    .filter(({ length }) => length === puzzle.bestPlan.length)
    .map((plan) => ({ plan, text: describeDifference(puzzle, plan) }))
    .filter(({ text }) => text.includes('in place of'));
  const moves = (plan: readonly number[]) =>
    plan.some((guard, at) => puzzle.bestPlan.includes(guard) && puzzle.bestPlan[at] !== guard);
  expect(new Set(swaps.map(({ plan }) => moves(plan))).size).toBe(2);
  for (const { plan, text } of swaps) expect(text.includes('another order')).toBe(moves(plan));
});

test('a best plan with less health left says so, and why it wins more', () => {
  const puzzle = solved({
    ...pairWith(undefined, { prize: 'medicine', atk: 0 }, { atk: 0, prize: 'shield' }),
    hero: { name: 'Alice', hp: 30, atk: 8, def: 8, med: 0 },
    boss: { name: 'Queen', hp: 24, atk: 19, def: 0 },
    limit: 1,
  });
  const health = (plan: readonly number[]) => stagesOf(puzzle, plan).at(-1)!.health;
  expect(health([1])).toBeGreaterThan(health(puzzle.bestPlan));
  expect(describeDifference(puzzle, [1])).toMatch(
    /less health left on average, but loses .*kill before a medicine/,
  );
});
