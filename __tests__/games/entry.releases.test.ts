// One save directory, used by releases that differ in their games and rules.
import path from 'node:path';
import * as v from 'valibot';
import { GAMES } from '../../src/games';
import { REPLAYS_KEPT } from '../../src/storage/replays';
import { contentsOf, put, textOf } from '../storage/support';
import { wonderland } from '../support/command';
import { fixDice } from '../support/fixed-dice';
import { filesIn, replayFilesIn, scratchFolder } from '../support/scratch';
import { FIRST_RULES, SECOND_RULES, teacups } from './new-game/teacups';

const [FIRST, SECOND] = [FIRST_RULES, SECOND_RULES].map((rules) => [...GAMES, teacups(rules)]);
const ROUND = ['1 2', '3 4'];

const typed = (games, saves: string, ...lines: string[]) =>
  wonderland(['--plain'], { games, saves, input: lines.join('\n') });
const verify = (games, saves: string, file: string) =>
  wonderland(['replay', path.join(saves, file), '--verify'], { games });

/** A finished game of Teacups, and one that has had a round. */
async function playedWith(games) {
  const saves = scratchFolder();
  fixDice('tea');
  await typed(games, saves, 'teacups', 'pour', ...ROUND, ...ROUND, 'teacups', 'pour', ...ROUND);
  return saves;
}

test('after a change of rules, old saves and replays play by the rules that they name', async () => {
  const saves = await playedWith(FIRST);
  expect((await verify(SECOND, saves, replayFilesIn(saves)[0])).stdout).toContain(
    'verified. Player 1 0, Hare 14,',
  );
  await typed(SECOND, saves, 'continue', ...ROUND, 'teacups', 'pour', ...ROUND, ...ROUND, 'q');
  const replays = replayFilesIn(saves).map((file) => JSON.parse(textOf(saves, file)));
  const played = replays.map(
    ({ rules, result }) => `rules ${rules}: ${result.points[1] < 60 ? 'ones' : 'tens'}`,
  );
  expect(played.sort()).toEqual(['rules 1: ones', 'rules 1: ones', 'rules 2: tens']);
  for (const file of replayFilesIn(saves)) expect((await verify(SECOND, saves, file)).status).toBe(0);
});

describe.each([
  ['newer rules', FIRST, 'from a newer version of the arcade (teacups rules 2)'],
  ['an unknown game', GAMES, 'from a game that this version of the arcade does not have ("teacups")'],
])('%s', (_, games, why) => {
  const ofTeacups = (saves: string) =>
    Object.entries(contentsOf(saves)).filter(
      ([file, text]) => /^players.*\/(games|replays)\//.test(file) && text.includes('teacups'),
    );
  const recordOf = (saves: string) =>
    JSON.parse(
      textOf(
        saves,
        filesIn(saves).find((file) => file.endsWith('history/1.json'))!,
      ),
    ).games;

  test('is explained wherever it is met, and never changed', async () => {
    const saves = await playedWith(SECOND);
    // The main menu stores what was last chosen.
    await typed(games, saves, 'replays', 'b', 'q');
    const before = contentsOf(saves);
    const { lines } = await typed(games, saves, 'continue', 'd 1', 'replays', '1', 'b', 'q');
    const explained = lines.filter((line) => line.endsWith(`is ${why}, and is left untouched.`));
    expect(explained).toEqual(
      expect.arrayContaining([
        expect.stringMatching(/^1\. Continue\..*progress\.json/),
        expect.stringMatching(/^\S*progress\.json/),
        expect.stringMatching(/^1\. Teacups of 03-01: needs a newer arcade/),
        expect.stringMatching(/^\S*replays/),
      ]),
    );
    expect(await verify(games, saves, replayFilesIn(saves)[0])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(`this replay is ${why}`),
    });
    expect(contentsOf(saves)).toEqual(before);
  });

  test('does not stop other games, and outlasts their scores and the clearing of old replays', async () => {
    const saves = await playedWith(SECOND);
    const [replay] = replayFilesIn(saves);
    for (let copy = 0; copy <= REPLAYS_KEPT; copy++)
      put(
        saves,
        replay.replace(/\d{8}T\d+Z(\.teacups\.)\w+/, `20200101T000000000Z$1copy${copy}`),
        textOf(saves, replay),
      );
    const [before, record] = [ofTeacups(saves), recordOf(saves)];
    const battle = await wonderland(['battle', '--plain', '--delay', '0'], { games, saves });
    expect(battle).toMatchObject({
      stdout: expect.stringContaining('is number 1 in the top 5!'),
      stderr: '',
    });
    expect(battle.stdout).not.toContain('untouched');
    expect(ofTeacups(saves)).toEqual(before);
    expect(recordOf(saves)).toEqual([...record, expect.objectContaining({ game: 'battle' })]);

    const [{ lists }] = (await wonderland(['scores', '--json'], { games: SECOND, saves })).json();
    expect(lists).toMatchObject([
      { game: 'battle' },
      { game: 'teacups', entries: [{ score: 140, seat: 1 }] },
    ]);
    expect((await typed(SECOND, saves, 'continue', ...ROUND, 'q')).stdout).toMatch(/Hare is number \d/);
  });
});

test("an unknown game's top 5 is explained, and is kept through a reset", async () => {
  const saves = await playedWith(FIRST);
  const reset = await wonderland(['scores', '--reset', '--yes'], { saves });
  expect(reset).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(/A top 5 list is from a game .*"teacups"/),
  });
  expect((await wonderland(['scores'], { games: FIRST, saves })).stdout).toMatch(/1 +Hare +14/);
});

describe('rules whose top 5 entries have other figures', () => {
  const { schema, ranking } = SECOND_RULES;
  const score = (...finished: [any, any, any]) => {
    const { entry, ...claim } = ranking.score(...finished) as any;
    return { ...claim, entry: { name: entry.name, score: entry.score, spills: 2 } };
  };
  const LATER = [
    ...GAMES,
    teacups({
      ...SECOND_RULES,
      schema: { ...schema, figures: { spills: v.number() } },
      ranking: { ...ranking, score },
    }),
  ];
  const listsOf = async (games, saves: string) =>
    (await wonderland(['scores', '--json'], { games, saves })).json()[0].lists;

  test('keep the entries of the earlier rules', async () => {
    const saves = await playedWith(FIRST);
    await typed(LATER, saves, 'teacups', 'pour', ...ROUND, ...ROUND, 'q');
    expect(await listsOf(LATER, saves)).toMatchObject([{ entries: [{ spills: 2 }, { score: 14 }] }]);
  });

  test('have their list left alone by an earlier release, which keeps its other lists', async () => {
    const saves = await playedWith(LATER);
    const [before] = await listsOf(LATER, saves);
    const { stdout } = await typed(FIRST, saves, 'teacups', 'pour', ...ROUND, ...ROUND, 'q');
    expect(stdout).toContain('A top 5 list is from a newer version of the arcade (teacups rules 2)');
    await wonderland(['scores', '--reset', '--yes'], { games: FIRST, saves });
    await wonderland(['battle', '--plain', '--delay', '0'], { games: FIRST, saves });
    expect(await listsOf(FIRST, saves)).toMatchObject([{ game: 'battle' }]);
    expect(await listsOf(LATER, saves)).toMatchObject([{ game: 'battle' }, before]);
  });
});
