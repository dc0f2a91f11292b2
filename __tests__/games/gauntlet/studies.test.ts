import path from 'node:path';
import { type Plan, type SolvedPuzzle } from '../../../src/games/common/puzzle/rules/puzzle';
import { TRAIT_NAMES } from '../../../src/games/common/puzzle/rules/traits';
import { traitBlindPlans } from '../../../src/games/common/puzzle/deal/margin';
import { planJudge } from '../../../src/games/common/puzzle/solver/figures';
import { solvePuzzle } from '../../../src/games/common/puzzle/solver/solve';
import { puzzleFrom } from '../../../src/games/gauntlet/files';
import { CampaignLibrary } from '../../../src/input/campaign-library';
import { ROOT } from '../../support/scratch';
import { KEY } from '../../support/emulator';
import { Seat } from '../../support/seat';
import { everyPlan } from './support';

const library = new CampaignLibrary(path.join(ROOT, 'assets'), path.join(ROOT, 'no-saves'));

/** What each study's line teaches, of a plan written as its guards' traits or else prizes. */
const IDEAS = {
  twin: /^shield shield twin$/,
  ghostly: /^(?!.*shield)/,
  shelled: /^(?!.*sword)/,
  mirror: /^(?!.*sword.*mirror).*mirror/,
  growing: /^growing/,
  thief: /thief.*medicine/,
  thirsty: /\w+ \w+ thirsty$/,
  herald: /^herald/,
};

test.each(TRAIT_NAMES.map((trait, index) => [trait, index] as const))(
  'the %s study is won by its idea, and not without',
  async (trait, index) => {
    const study = (await library.studies())[index];
    expect(study.title.toLowerCase()).toBe(`${trait} study`);
    expect(study.warnings).toEqual([]);
    const puzzle = solvePuzzle(puzzleFrom(study)) as SolvedPuzzle;
    expect([puzzle.boss, ...puzzle.guards].flatMap((foe) => foe.trait ?? [])).toEqual([trait]);
    expect(puzzle.best).toBeGreaterThan(0.7);

    const hasIdea = (plan: Plan) =>
      IDEAS[trait].test(
        plan.map((number) => puzzle.guards[number - 1].trait ?? puzzle.guards[number - 1].prize).join(' '),
      );
    const judge = planJudge(puzzle);
    const topScore = (plans: Plan[]) => Math.max(...plans.map((plan) => judge(plan).score));
    expect(hasIdea(puzzle.bestPlan)).toBe(true);
    expect(topScore(everyPlan(puzzle).filter((plan) => !hasIdea(plan)))).toBeLessThan(80);
    expect(topScore(traitBlindPlans(puzzle))).toBeLessThan(80);
  },
);

test('a study shows its line while it is planned, and is ticked once it is solved', async () => {
  const seat = await Seat.open();
  await seat.choose('Gauntlet');
  await seat.choose('Studies');
  expect(seat.text).not.toContain('solved');
  await seat.choose('Ghostly study');
  expect(seat.text).toContain('A ghost walks through any shield');
  await seat.press('4', '2', 'f', 's');
  await seat.waitFor(/Score 100/);
  await seat.press(KEY.enter);
  await seat.wait(1000);
  await seat.press(KEY.enter);
  await seat.waitFor('A small puzzle for each trait');
  expect(seat.text.match(/\w+ study +✓ solved/g)).toEqual([expect.stringMatching(/^Ghostly/)]);
});
