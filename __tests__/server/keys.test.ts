import { MINUTE_MS } from '../../src/engine/clock';
import { LINK_MINUTES, linkCodeIn } from '../../src/server/link-codes';
import { KEY } from '../support/emulator';
import { Host, playDaily, type Caller } from './support';

const start = () => Host.start({ idleTimeout: 1_000_000 });

async function codeOf(player: Caller) {
  await player.choose('Settings', 'SSH keys', 'Link another key');
  return /LINK-\w{5}-\w{5}/.exec(player.text)![0];
}

async function atWelcome(host: Host, key: string, typed: string) {
  const caller = await host.call('newcomer', { key: host.keyOf(key) });
  await caller.sees('Your name');
  await caller.press(typed, KEY.enter);
  return caller;
}

/** Alice, in her list of keys, and at the main menu of her laptop. */
async function linked() {
  const host = await start();
  const alice = await host.player('Alice');
  const laptop = await atWelcome(host, 'laptop', await codeOf(alice));
  await laptop.sees('This key now plays as Alice.');
  return { host, alice, laptop };
}

async function playersOf(host: Host) {
  const { players } = (await host.command('players', '--json')).json()[0];
  return Object.fromEntries(players.map(({ name, keys }: { name: string; keys: string[] }) => [name, keys]));
}

test.each([
  [' link-abcde-23456 ', 'LINK-ABCDE-23456'],
  ['LINK-ABCDE23456', 'LINK-ABCDE-23456'],
  ['LINK-ABCD-23456', 'LINK-ABCD-23456'],
  ['Link', undefined],
  ['Link the Brave', undefined],
])('%j is the code %s', (text, code) => expect(linkCodeIn(text)).toBe(code));

test('a code typed at a new key’s welcome makes it that player at once, and after a restart', async () => {
  const { host, alice, laptop } = await linked();
  expect(laptop.text).toContain('Lobby');
  await host.wait(100);
  await alice.sees('Another key is now yours');
  expect(alice.text.match(/Key SHA256:/g)).toHaveLength(2);
  expect(await playersOf(host)).toEqual({ Alice: ['Alice', 'laptop'].map((key) => host.fingerprintOf(key)) });
  await laptop.choose('Quest', 'Daily');
  await host.stop();
  await (
    await (await Host.start({ saves: host.saves })).call('x', { key: host.keyOf('Alice') })
  ).sees('Continue');
});

test('a code works in plain mode, where the input may end with it', async () => {
  const host = await start();
  const code = await codeOf(await host.player('Alice'));
  const script = await host.call('newcomer', { key: host.keyOf('laptop'), pty: false });
  script.channel.end(`${code}\n`);
  await script.ends();
  expect([script.status, script.raw]).toEqual([0, expect.stringContaining('This key now plays as Alice.')]);
});

test('a code that is mistyped, spent, lapsed or a guest’s is refused, and becomes nobody’s name', async () => {
  const host = await start();
  const [first, lapsing] = [await codeOf(await host.player('Alice')), await codeOf(await host.player('Bob'))];
  const guest = await host.call('Gus');
  await guest.sees('Your name');
  await guest.press(first, KEY.enter);
  await guest.sees('A guest has no key to link');
  await (await atWelcome(host, 'one', first.slice(0, -1))).sees('That link code is wrong');
  await (await atWelcome(host, 'two', first)).sees('plays as Alice');
  await (await atWelcome(host, 'three', first)).sees('That link code is wrong');
  host.clock.time += LINK_MINUTES * MINUTE_MS;
  await (await atWelcome(host, 'four', lapsing)).sees('That link code is wrong');
  expect(Object.keys(await playersOf(host))).toEqual(['Alice', 'Bob']);
});

test('a key that has a player is asked before that one is forgotten, and its daily attempts stay spent', async () => {
  const host = await start();
  const [alice, old, otherTerminal] = [
    await host.player('Alice'),
    await host.player('Old'),
    await host.player('Old'),
  ];
  await playDaily(otherTerminal, 'Old', 'gauntlet');
  await otherTerminal.choose('Quest', 'Daily');
  const code = await codeOf(alice);
  await old.choose('Settings', 'SSH keys', 'Enter a link code');
  await old.press(code, KEY.enter);
  await old.sees('Old will be forgotten');
  await old.press(KEY.enter);
  expect(Object.keys(await playersOf(host))).toEqual(['Alice', 'Old']);

  await old.choose('Enter a link code');
  await old.press(code, KEY.enter, 'y');
  for (const terminal of [old, otherTerminal]) await terminal.sees('This key now plays as Alice.');
  await host.settle();
  expect(await host.arcade.disk.list('players')).toHaveLength(1);
  expect(await host.entries()).toEqual([]);
  for (const game of ['Quest', 'Gauntlet']) {
    await old.choose(game);
    expect(old.text).toMatch(/Daily \w+ +practice/);
    await old.press(KEY.escape);
  }
});

test('a key that moves on leaves its player to the other keys', async () => {
  const { host, laptop } = await linked();
  const code = await codeOf(await host.player('Bob'));
  await laptop.choose('Settings', 'SSH keys', 'Enter a link code');
  await laptop.press(code, KEY.enter);
  await laptop.sees('Alice keeps everything');
  await laptop.press('y');
  await laptop.sees('plays as Bob');
  const [alice, ...bob] = ['Alice', 'Bob', 'laptop'].map((key) => host.fingerprintOf(key));
  expect(await playersOf(host)).toEqual({ Alice: [alice], Bob: bob });
});

test('any key but the last can be removed, the first too, and nothing is lost', async () => {
  const { host, alice, laptop } = await linked();
  await playDaily(laptop, 'Alice', 'gauntlet');
  await laptop.choose('Settings', 'SSH keys', `Key ${host.fingerprintOf('Alice').slice(0, 15)}`);
  await laptop.press('y');
  await alice.reads('This key was removed from its player');
  await laptop.choose('Key');
  expect(laptop.text).toContain('That is your last key');
  expect(await playersOf(host)).toEqual({ Alice: [host.fingerprintOf('laptop')] });
  const history = async (key: string) =>
    JSON.parse((await host.run('history --json', { privateKey: host.keyOf(key) })).stdout).games;
  expect([(await history('laptop')).length, (await history('Alice')).length]).toEqual([1, 0]);

  const newcomer = await atWelcome(host, 'Alice', 'Newcomer');
  await newcomer.choose('Gauntlet');
  expect(newcomer.text).toMatch(/Daily gauntlet +practice/);
});

test('a ban holds for every key and voids a code, and forgetting frees every key', async () => {
  const { host, alice, laptop } = await linked();
  const code = await codeOf(laptop);
  await host.command('ban', host.fingerprintOf('laptop'));
  await Promise.all([alice.ends(), laptop.ends()]);
  for (const key of ['Alice', 'laptop'])
    await (await host.call('x', { key: host.keyOf(key) })).reads('banned you');
  await (await atWelcome(host, 'third', code)).sees('That link code is wrong');
  await host.command('unban', 'Alice');
  await host.command('forget', 'Alice', '--yes');
  expect((await host.arcade.disk.list('keys')).filter((name) => name.includes('.json'))).toEqual([]);
  for (const key of ['Alice', 'laptop'])
    await (await host.call('x', { key: host.keyOf(key) })).sees('Your name');
});
