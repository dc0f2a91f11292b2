import { makeDailyCode } from '../../../src/engine/codes';
import { Host, playDaily, type Caller } from '../../server/support';
import { textOf } from '../../storage/support';
import { KEY, until } from '../../support/emulator';

const FILE = `daily/tallies/${makeDailyCode('GD', '2026-03-01')}.json`;

async function tryOnce(caller: Caller) {
  await caller.press('5', 'f', 's');
  await caller.host.wait(5000);
  await caller.sees(/Score \d+/);
  expect(caller.text).not.toContain('Everyone here');
  await caller.press('x', 'y');
  await caller.host.wait(1000);
  await caller.sees('Everyone here');
}

test("the ending shows everyone's scores and plans, and counts only the attempts that count", async () => {
  const host = await Host.start({ idleTimeout: 1_000_000 });
  for (const name of ['Alice', 'Bob']) await playDaily(await host.player(name), name, 'gauntlet');
  const cat = await host.player('Cat');
  await cat.choose('Daily gauntlet');
  const { solution, record } = host.matches[0] as any;
  await tryOnce(cat);
  expect(cat.text).toContain('Everyone here: 3 scores');
  expect(cat.text).toMatch(new RegExp(` 2 +${solution.bestPlan.join(' ')} [^]*you +1 +5 `));
  await cat.press(KEY.escape);
  await cat.choose('Daily gauntlet');
  await tryOnce(cat);
  expect(cat.text).toContain('Everyone here: 3 scores');

  const stored = JSON.parse(textOf(host.saves, FILE)).plans;
  expect(stored).toEqual([
    { plan: solution.bestPlan, score: 100, count: 2 },
    { plan: [5], score: expect.any(Number), count: 1 },
  ]);
  const plain = await host.call('Cat', {
    key: host.keyOf('Cat'),
    pty: false,
    command: `play ${record.code}`,
  });
  await plain.press('stop\n');
  await host.wait(1000);
  await until(() => plain.raw.includes('Everyone here: 2 players scored 100'));
  expect(plain.raw).toContain(`Plan ${solution.bestPlan.join(' ')}: 2 players.`);
});
