import fs from 'node:fs';
import path from 'node:path';
import { KEY } from '../../support/emulator';
import { filesIn } from '../../support/scratch';
import { duel, Host, rigRace } from '../support';

async function race(winner: 0 | 1 = 0) {
  const host = await Host.start();
  const alice = await host.player('Alice');
  const bob = await host.player('Bob');
  rigRace(winner);
  return { host, alice, bob, match: await duel(bob, alice, 'Alice') };
}

/** With no delay. One race with all its frames, in the first test, is enough. */
function hurryToEnd(host: Host, match: Host['matches'][number]) {
  match.delay = 0;
  return host.waitUntil(() => match.ended);
}

const savesIn = (host: Host) => filesIn(host.saves).filter((file) => /games\/.*progress\.json$/.test(file));

test('two players race while a third, who joins midway, watches', async () => {
  const { host, alice, bob, match } = await race(1);
  await bob.press(KEY.space);
  expect(match.step.number).toBe(0);
  await alice.press(KEY.space, KEY.space);
  expect(match.step.number).toBe(1);
  await bob.press(KEY.space);
  expect(match.step.number).toBe(2);

  const carol = await host.guest('Carol');
  await carol.choose('Lobby', 'Alice');
  expect(carol.text).toMatch(/Watching · Race[^]*Alice throws \d/);
  await carol.press(KEY.space, 'a', 's');
  await alice.press('s', '+');
  expect([match.step.number, match.skipping, match.delay]).toEqual([2, false, 0.4]);

  await alice.press('a');
  await bob.press('a');
  await host.waitUntil(() => match.ended);
  for (const caller of [alice, bob, carol]) expect(caller.text).toContain('Bob wins by reaching the exit!');
  expect(bob.text).toContain('Bob is number 1');
  expect(alice.text).toContain('Only the winner');
  expect(await host.entries()).toMatchObject([{ name: 'Bob', guest: false }]);
  expect(savesIn(host)).toEqual([]);
});

test('a player who idles is thrown for after 20 seconds, whatever keys the other presses', async () => {
  const { host, bob, match } = await race();
  await host.wait(19_999);
  await bob.press(KEY.space, 'x');
  expect(match.step.number).toBe(0);
  await host.wait(1);
  expect(match.step.number).toBe(1);
});

test('the computer throws for one who drops, until they are back in the same race', async () => {
  const { host, alice, bob, match } = await race();
  await alice.drop();
  await host.wait(3000);
  expect(bob.text).toContain('Alice (away)');
  expect(match.step.number).toBe(1);

  const back = await host.player('Alice');
  await back.choose('Continue');
  expect(host.matches).toEqual([match]);
  expect(back.text).toContain('Alice (you)');
  expect(bob.text).not.toContain('(away)');
  await bob.press(KEY.space, 'a');
  await host.wait(5000);
  expect(match.step.number).toBe(2);
  await back.press('a');
  await hurryToEnd(host, match);
  expect(await host.entries()).toMatchObject([{ name: 'Alice' }]);
});

test('a winner who is away at the end is not ranked, and has nothing to continue', async () => {
  const { host, alice, bob, match } = await race(0);
  await alice.drop();
  await bob.press('a');
  await hurryToEnd(host, match);
  expect(bob.text).toContain('Alice was away at the end');
  expect(await host.entries()).toEqual([]);
  expect((await host.player('Alice')).text).not.toContain('Continue');
});

test('a race that both left is finished once, by whoever comes back', async () => {
  const { host, alice, bob } = await race(0);
  await alice.press(KEY.space);
  await alice.drop();
  await bob.drop();
  expect(host.matches).toEqual([]);

  const back = await host.player('Bob');
  await back.choose('Continue');
  await back.press('a');
  const [match] = host.matches;
  await hurryToEnd(host, match);
  expect(savesIn(host)).toEqual([]);
  expect((await host.player('Alice')).text).not.toContain('Continue');
  expect(await host.entries()).toEqual([]);
});

test('after a crash between the two saves, the race goes on from the later one', async () => {
  const { host, alice, bob } = await race();
  const file = path.join(
    host.saves,
    savesIn(host).find((name) => name.includes(host.frontOf('Bob').session.player.id))!,
  );
  const early = fs.readFileSync(file);
  await alice.press(KEY.space);
  await alice.drop();
  await bob.drop();
  fs.writeFileSync(file, early);
  const back = await host.player('Bob');
  await back.choose('Continue');
  expect(host.matches.map(({ step }) => step.number)).toEqual([1]);
  expect(back.text).toContain('Your throw');
});

test('a second terminal of one player takes over their seat alone', async () => {
  const { host, alice, bob, match } = await race();
  const second = await host.player('Alice');
  await second.choose('Continue');
  await alice.sees('went on in another terminal');
  await alice.drop();
  expect(bob.text).not.toContain('(away)');
  await second.press(KEY.space);
  expect(match.step.number).toBe(1);
});

test('a guest who leaves a race rejoins it from the lobby, and is marked in the top 5', async () => {
  const host = await Host.start();
  const alice = await host.player('Alice');
  const guest = await host.guest('Gus');
  rigRace(0);
  const match = await duel(alice, guest, 'Gus (guest)');
  await guest.press(KEY.escape);
  expect(guest.text).toContain('Lobby');
  await guest.press('y');
  expect(match.isAway(0)).toBe(true);
  await guest.choose('Lobby', 'Rejoin your race');
  await guest.press('a');
  await alice.press('a');
  await hurryToEnd(host, match);
  expect((await host.run('scores')).stdout).toContain('Gus (guest)');
  expect(filesIn(host.saves).filter((file) => file.startsWith('players/guest'))).toEqual([
    expect.stringMatching(/^players\/guest\/replays\//),
  ]);
});

test('a rematch needs both players', async () => {
  const { host, alice, bob, match } = await race();
  await alice.press('a');
  await bob.press('a');
  await hurryToEnd(host, match);
  await alice.press('r');
  expect(alice.text).toContain('Waiting for Bob');
  expect(bob.text).toContain('Alice asks for a rematch');
  await bob.press('r');
  await alice.sees('2 Alice (you)');
  expect(host.matches.map(({ step, record }) => [step.number, record.owners.length > 1])).toEqual([
    [0, true],
  ]);
});

test('a player in plain mode races one at a full screen', async () => {
  const host = await Host.start();
  const alice = await host.player('Alice');
  const reader = await host.call('Rita', { pty: false });
  await reader.press('lobby\n');
  await reader.reads('Alice: free to race');
  await reader.press('alice\n', 'send\n');
  await alice.sees('Guest 1 (guest) challenges you');
  await alice.choose('Lobby', 'Answer', 'Yes');
  await alice.press(KEY.space);
  await reader.reads('Guest 1, press Enter to throw.');
  await reader.press('\n');
  await reader.reads('Guest 1 throws');
  expect(host.matches[0].step.number).toBe(2);
});
