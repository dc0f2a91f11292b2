import { FakeClock } from '../support/clock';
import { wonderland } from '../support/command';
import {
  outcome,
  recorded,
  releasedSaves,
  replayIn,
  replayReport,
  replaysIn,
  saidAfter,
  topFive,
} from './support';
import './drawn-distances';

const released = recorded('saves');
/** Descriptions that have been put better since. The values and figures in their lines still count. */
const REWORDED = [
  [/(\d+) lives(?=, \d+ poisons)/, 'The board has $1 life cells'],
  [
    'Dark, light or high contrast.',
    "Terminal keeps your window's own background and colours; the others paint theirs.",
  ],
  ['to win in Race and Battle.', 'to win in Race, Battle and Descent.'],
] as const;
const NOW = ['--delay', '0'];

test.each<any>(released.unfinished)('$title is finished as it was', async ({ input, time, gave }) => {
  const saves = releasedSaves();
  const before = replaysIn(saves);
  const clock = new FakeClock(Date.parse(time));
  const { status, stdout, stderr } = await wonderland(NOW, { saves, input, clock });
  expect([status, stderr]).toEqual([0, '']);
  expect(saidAfter('Continue', stdout)).toEqual(gave.said);
  expect(stdout.split('Wonderland Arcade.').at(-1)).toContain(`${released.unfinished.length - 1} games are`);
  expect(replaysIn(saves)).toEqual([...before, gave.replayFile].sort());
  expect(await replayReport(saves, gave.replayFile)).toEqual(gave.replay);
  expect(await topFive(saves)).toEqual({ ...released.topFive, ...gave.changedLists });
});

test.each<any>(released.replays)('the replay $file is verified and retold', async ({ file, gave, plain }) => {
  const saves = releasedSaves();
  expect(await replayReport(saves, file)).toEqual(gave);
  const args = ['replay', replayIn(saves, file), '--plain', ...NOW];
  expect(outcome(await wonderland(args, { saves }))).toEqual(plain);
});

test.each<any>(released.menus)('menu %# says what it did', async ({ input, lines }) => {
  const shown = await wonderland([], { saves: releasedSaves(), input });
  // A later release may put new items between these, so their numbers do not count.
  const unnumbered = shown.lines.map((line) => line.replace(/^\d+\. /, ''));
  expect([shown.status, shown.stderr]).toEqual([0, '']);
  const expected = lines.map((line: string) =>
    REWORDED.reduce((text, [was, now]) => text.replace(was, now), line),
  );
  expect(unnumbered.filter((line) => expected.includes(line))).toEqual(expected);
});

test('the top 5 lists are the same, as text and as JSON', async () => {
  const saves = releasedSaves();
  expect(await topFive(saves)).toEqual(released.topFive);
  expect((await wonderland(['scores', '--json'], { saves })).json()).toEqual([released.scoresJson]);
});

test('the daily secret gives the same quest on a day that the release never saw', async () => {
  const { args, input, time, gave } = released.laterDaily;
  const clock = new FakeClock(Date.parse(time));
  expect(outcome(await wonderland(args, { saves: releasedSaves(), input, clock }))).toEqual(gave);
});
