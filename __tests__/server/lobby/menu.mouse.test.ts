// The mouse on the screens that only the server has, over a real SSH session.
import { DOUBLE_CLICK_MS } from '../../../src/screen/mouse';
import { Host, type Caller } from '../support';
import { clickOn, KEY } from '../../support/emulator';
import { modesOf, SHELL_MODES } from '../../screen/modes';

async function click(caller: Caller, ...texts: (string | RegExp)[]) {
  for (const text of texts) {
    await caller.sees(text);
    await caller.press(clickOn(...caller.find(text)));
    await caller.wait(DOUBLE_CLICK_MS);
  }
}

test('a newcomer clicks through the welcome, the keys page and the form for a code', async () => {
  const host = await Host.start();
  const alice = await host.call('Alice', { key: host.keyOf('Alice') });
  await alice.sees('Your name');
  await alice.resize(120, 36);
  // A click on the offered name keeps it, and typing adds to it.
  await click(alice, 'Your name');
  await alice.press('!');
  await click(alice, 'Enter done');
  await alice.sees('Lobby');
  await click(alice, 'Settings');
  await alice.sees('Alice!');
  await click(alice, 'SSH keys', '> Link another key');
  await alice.sees('LINK-');
  await click(alice, '> Done', 'Enter a link code');
  await alice.sees('Esc cancel');
  await click(alice, 'Esc cancel', 'Esc back', 'Esc back', 'Play a code');
  await alice.press('x');
  await click(alice, 'Enter done');
  await alice.sees('That is not a code');
  await click(alice, 'Esc leave');
  await alice.sees(/q exit$/);
});

test('a challenge is sent and accepted with clicks', async () => {
  const host = await Host.start();
  const [alice, bob] = [await host.player('Alice'), await host.player('Bob')];
  await click(alice, 'Lobby');
  await click(bob, 'Lobby', /(?<=│ . )Alice/, 'Send the challenge');
  await alice.sees('challenges you');
  await click(alice, 'Answer', 'Yes, race now');
  for (const caller of [alice, bob]) await caller.sees('(you)');
  expect(host.matches).toHaveLength(1);
});

test.each<[string, (caller: Caller) => Promise<unknown>]>([
  ['Exit', (caller) => click(caller, 'Exit')],
  ['Ctrl-C', (caller) => caller.press(KEY.ctrlC)],
  ['idling', (caller) => caller.wait(120_000)],
  ["the server's stop", (caller) => caller.host.stop()],
])('%s gives the mouse back', async (_, leave) => {
  const alice = await (await Host.start({ idleTimeout: 120 })).player('Alice');
  expect(modesOf(alice).mouse).toEqual(['vt200', 'SGR']);
  await leave(alice);
  await alice.ends();
  expect(modesOf(alice)).toEqual(SHELL_MODES);
});

test('so does leaving at the welcome', async () => {
  const guest = await (await Host.start()).call('Gus');
  await click(guest, 'Esc leave');
  await guest.ends();
  expect(modesOf(guest)).toEqual(SHELL_MODES);
});

test('an old-style mouse report past column 95 is a click', async () => {
  const host = await Host.start();
  const alice = await host.call('Alice', { key: host.keyOf('Alice'), pty: { term: 'xterm' } });
  await alice.sees('Your name');
  await alice.press(KEY.enter);
  await alice.choose('Gauntlet', 'Beginner');
  await alice.sees('x stop');
  await alice.press('x');
  await alice.resize(300, 24);
  const [x, y] = alice.find('Yes');
  expect(x).toBeGreaterThan(95);
  alice.channel.write(Buffer.from([0x1b, 0x5b, 0x4d, 32, x + 33, y + 33]));
  await alice.sees('without a try');
});
