import { answerAbout, rosterLines, stageLines } from '../../../../src/games/common/puzzle/plain';
import { withCharms } from '../../../../src/games/common/puzzle/rules/encounter';
import { pairWith, TRAITED } from './traited';

test('the roster explains each trait, and gives the first toll of the foe as met', () => {
  expect(rosterLines(TRAITED)[6]).toMatch(
    /^Guard 6: White Knight, .*ATK 6.* Mirror: it copies your 9 ATK.* If first, met with ATK 11, toll 102\.$/,
  );
});

test("a plan's lines have each foe as it is met, and a fallen hero as fallen", () => {
  const [cat, , knight, boss] = stageLines(TRAITED, [1, 2, 6]);
  expect(cat).toMatch(/met with ATK 5, toll 5, health left 44\..*2 more ATK from Card Soldier \(herald\)/);
  expect(knight).toMatch(/met with ATK 21, toll 57, fallen, 31 short\. Mirror: it copies your 21 ATK/);
  expect(boss).toMatch(/^Jabberwock: toll 85, fallen, \d+ short\.$/);
});

test('hidden health is not given away by an explanation', () => {
  const puzzle = pairWith('thirsty');
  expect(stageLines(puzzle, [2])[0]).toContain('about 20 of 40');
  expect(stageLines(puzzle, [2], { hidesHealth: true }).join()).not.toMatch(/health|fallen|of 40/);
});

test('a trait that a charm silences says so', () => {
  const puzzle = withCharms(pairWith('mirror'), ['glass']);
  expect(stageLines(puzzle, [2])[0]).toMatch(/^Knave: toll .* thanks to the looking-glass/);
  expect(stageLines(puzzle, [1, 2])[1]).toContain('met with ATK 12');
});

test('vs compares plans, and each must be a plan', () => {
  expect(answerAbout(TRAITED, ' 1 2 4 vs 2,7')).toEqual([
    'Plan 1 2 4: tolls 5, 18, 1, 85; fallen, 25 short.',
    expect.stringMatching(/^Plan 2 7: tolls 38, 26, 85; fallen/),
  ]);
  expect(answerAbout(TRAITED, '1 vs 9')).toEqual([expect.stringContaining('there is no guard 9')]);
  expect(answerAbout(TRAITED, '1 vs')).toBeUndefined();
});
