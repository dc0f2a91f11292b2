import fs from 'node:fs';
import path from 'node:path';
import { DAY_MS } from '../../src/engine/clock';
import { digestOf, fingerprintOf, newPrivateKey, readKey } from '../../src/server/ssh/keys';
import { Disk } from '../../src/storage/disk';
import { looksOf } from '../../src/storage/name-register';
import { keyPlayer, Visitors } from '../../src/storage/visitors';
import { KEY } from '../support/emulator';
import { scratchFolder } from '../support/scratch';
import { Classroom } from './rooms/support';
import { Host, playDaily, rigRace, winDuel, type Caller } from './support';

const namesIn = (host: Host) => host.server.services.lobby.everyone.map((front) => front.session.name);

async function rename(caller: Caller, name: string) {
  await caller.choose('Settings', 'Name');
  await caller.press(name, KEY.enter);
  const refused = caller.shows('Someone else');
  await caller.press(...(refused ? [KEY.escape] : []), KEY.escape);
  return !refused;
}

test('a first session offers the user name, and the chosen one follows the key', async () => {
  const host = await Host.start();
  const first = await host.call('liddell', { key: host.keyOf('a') });
  await first.sees(/Your name +liddell/);
  await first.press('Alice', KEY.enter);
  await first.sees('Lobby');
  await first.drop();
  const again = await host.call('other', { key: host.keyOf('a') });
  await again.sees('Lobby');
  await again.choose('Settings');
  expect(again.text).toMatch(/Name +Alice/);
});

test.each([
  'ALICE',
  'Ａｌｉｃｅ',
  'A lice\u200d',
  '\u0410lice',
  'AIice',
  'A1ice',
  '\u0410LI\u0421\u0415',
  'computer',
  'C\u043ernputer',
  'Bob (guest)',
  'Bob (gu\u0435st)',
])('%j is refused', async (name) => {
  const host = await Host.start();
  await (await host.player('Alice')).drop();
  const other = await host.call('alice', { key: host.keyOf('other') });
  await other.sees(/Your name +alice 2/);
  await other.press(`\x1b[200~${name}\x1b[201~`, KEY.enter);
  await other.sees(/Someone else has that name|cannot be used/);
  expect(host.server.services.lobby.headcount).toBe(0);
});

test('of two who want one name at once, one gets it', async () => {
  const host = await Host.start();
  const callers = await Promise.all(['a', 'b'].map((key) => host.call('Dinah', { key: host.keyOf(key) })));
  for (const caller of callers) await caller.sees('Your name');
  callers[0].channel.write(`Mabel${KEY.enter}`);
  callers[1].channel.write(`MabeI${KEY.enter}`);
  for (const caller of callers) await caller.sees(/Lobby|Someone else/);
  expect(callers.filter((caller) => caller.shows('Lobby'))).toHaveLength(1);
});

test("a name is free again once it is changed, and a guest's once they leave", async () => {
  const host = await Host.start();
  const alice = await host.player('Alice');
  await host.guest('Alice');
  await alice.choose('Settings', 'Name');
  await alice.press('Mabel', KEY.enter);
  await (await host.guest('Alice')).drop();
  await host.guest('Alice');
  const names = host.server.services.lobby.everyone.map((front) => front.session.name);
  expect(names).toEqual(['Mabel', 'Alice 2', 'Alice']);
});

test('a character that is split between packets arrives whole', async () => {
  const host = await Host.start();
  const caller = await host.call('x', { key: host.keyOf('x') });
  await caller.sees('Your name');
  for (const byte of Buffer.from('é白')) {
    caller.channel.write(Buffer.from([byte]));
    await host.settle();
  }
  await caller.sees(/Your name +é白/);
});

test('the welcome shows the key, and how to pick another', async () => {
  const host = await Host.start();
  const caller = await host.call('alice', { key: host.keyOf('a') });
  await caller.sees('Your name');
  expect(caller.text).toContain(fingerprintOf(readKey(host.keyOf('a'))!));
  expect(caller.text).toContain('-o IdentitiesOnly=yes -i KEYFILE');
});

describe('names that look alike', () => {
  test.each([
    ['Mary', '\u041cary', true],
    ['BOB', '\u0412\u041e\u0412', true],
    ['Zoë', 'Zoe\u0308', true],
    ['Dormouse', 'Dorrnouse', true],
    ['Eli', 'Ell', false],
    ['Zoë', 'Zoe', false],
    ['Hatter', 'Natter', false],
    ['student 10', 'student 11', false],
  ])('%j and %j: %j', (one, other, alike) => {
    expect(looksOf(one).some((look) => looksOf(other).includes(look))).toBe(alike);
  });

  test("a guest's name is protected too", async () => {
    const host = await Host.start();
    await host.guest('Alice');
    await host.guest('AIice');
    expect(namesIn(host)).toEqual(['Alice', 'AIice 2']);
  });

  test('from an earlier release all stay, and keep out another until the last has gone', async () => {
    const saves = scratchFolder();
    const earlier = new Visitors({ disk: new Disk(saves), notify: () => undefined, shown: String });
    const keys = { Alice: newPrivateKey(), AIice: newPrivateKey() };
    for (const [name, key] of Object.entries(keys))
      await earlier.store(keyPlayer(digestOf(readKey(key)!)), { name });
    const host = await Host.start({ saves });
    const bill = await host.player('Bill');
    expect(await rename(bill, 'A1ice')).toBe(false);

    const [first, second] = [
      await host.call('a', { key: keys.Alice }),
      await host.call('b', { key: keys.AIice }),
    ];
    for (const caller of [first, second]) await caller.sees('Lobby');
    expect(namesIn(host).sort()).toEqual(['AIice', 'Alice', 'Bill']);
    expect([await rename(second, 'AIice'), await rename(second, 'Alice')]).toEqual([true, false]);
    await rename(first, 'Mabel');
    expect(await rename(bill, 'A1ice')).toBe(false);
    await rename(second, 'Ada');
    expect(await rename(bill, 'A1ice')).toBe(true);
  });

  test('are known again after their index is deleted', async () => {
    const first = await Host.start();
    await first.player('Alice');
    await first.stop();
    fs.rmSync(path.join(first.saves, 'names', 'alike'), { recursive: true });
    const host = await Host.start({ saves: first.saves });
    expect(await rename(await host.player('Bill'), 'AIice')).toBe(false);
  });
});

describe('a login name', () => {
  test('is not published before a guest has seen it, in the full screen', async () => {
    const host = await Host.start();
    const guest = await host.call('aliddell');
    await guest.sees(/Your name +aliddell/);
    expect(namesIn(host)).toEqual([]);
    await guest.press('Alice', KEY.enter);
    await host.guest('aliddell');
    expect(namesIn(host)).toEqual(['Alice', 'aliddell']);
  });

  test('is never published for a guest in plain mode, who is numbered until they choose', async () => {
    const first = await Host.start();
    await winDuel(await first.guest('Guest 1'), 'Guest 1', await first.player('Bob'));
    await first.stop();
    const host = await Host.start({ saves: first.saves });
    for (let visit = 0; visit < 2; visit++) {
      const guest = await host.call('aliddell', { pty: false });
      await guest.reads('Lobby');
      expect(guest.raw).not.toContain('aliddell');
      if (visit === 0) await guest.drop();
    }
    // Neither the guest in the top 5, nor the one who has just left.
    expect(namesIn(host)).toEqual(['Guest 3']);
    expect(await host.frontOf('Guest 3').session.hosting!.rename('Alice')).toBeUndefined();
    expect(namesIn(host)).toEqual(['Alice']);
  });

  test('is replaced by a number that no guest had before the restart', async () => {
    const first = await Host.start();
    await (await first.call('aliddell', { pty: false })).reads('Lobby');
    expect(namesIn(first)).toEqual(['Guest 1']);
    await first.stop();
    const host = await Host.start({ saves: first.saves });
    await (await host.call('aliddell', { pty: false })).reads('Lobby');
    expect(namesIn(host)).toEqual(['Guest 2']);
  });

  test('tells which absent guest in plain mode to ask about, and nobody else is asked', async () => {
    const at = await Classroom.start();
    await at.open('Ann');
    const join = (user: string) => at.host.call(user, { pty: false, command: `room ${at.code}` });
    const first = await join('aliddell');
    await first.reads('Your way back');
    await first.drop();
    const [back, other] = [await join('aliddell'), await join('bill')];
    await back.reads('Is this you?');
    await other.reads('Your way back');
    expect(other.raw).not.toContain('Is this you?');
    await back.press('1\n', `${at.memberCalled('Guest 1').ticket}\n`);
    await back.reads('Your way back');
    expect(namesIn(at.host).sort()).toEqual(['Ann', 'Guest 1', 'Guest 2']);
  });

  test('that a class shares is offered with a small number, which each can accept', async () => {
    const host = await Host.start();
    const call = (number: number) => host.call('student', { key: number % 2 ? newPrivateKey() : undefined });
    const callers = await Promise.all(Array.from({ length: 12 }, (_, number) => call(number)));
    for (const caller of callers) await caller.sees('Your name');
    for (const caller of callers) caller.channel.write(KEY.enter);
    for (const caller of callers) await caller.sees('Lobby');
    const wanted = callers.map((_, index) => (index === 0 ? 'student' : `student ${index + 1}`));
    expect(namesIn(host).sort()).toEqual(wanted.sort());
  });
});

test("replays, in the lobby and when played, have a key's player under today's name", async () => {
  const host = await Host.start();
  const alice = await host.player('Alice');
  for (const game of ['quest', 'gauntlet']) await playDaily(alice, 'Alice', game);
  await rename(alice, 'Mabel');
  await alice.drop();
  host.clock.time += DAY_MS;
  const bob = await host.player('Bob');
  await bob.choose('Lobby');
  expect(bob.text).toMatch(/Replay: Quest: Mabel/);
  expect(bob.text).toMatch(/Replay: Gauntlet: Mabel/);
  await bob.choose('Replay: Quest');
  await bob.sees(/Quest · Daily[^]*Mabel/);
});

describe('the top 5', () => {
  const listed = async (host: Host) =>
    JSON.parse((await host.run('scores --json')).stdout).lists[0].entries.map(({ name, guest }: any) => [
      name,
      guest,
    ]);

  async function race(caller: Caller, winner: 0 | 1, friend?: string) {
    await caller.choose('Race');
    if (friend) {
      await caller.choose('Opponent', 'Their name');
      await caller.press(friend, KEY.enter);
    }
    rigRace(winner);
    await caller.choose('Start');
    await caller.host.playOut(caller.host.matches[0]);
    await caller.press(KEY.escape);
  }

  test("shows a key's player under today's name", async () => {
    const host = await Host.start();
    const alice = await host.player('Alice');
    await race(alice, 0, 'Bill');
    expect(await listed(host)).toEqual([['Alice', false]]);
    await rename(alice, 'Mabel');
    expect(await listed(host)).toEqual([['Mabel', false]]);
  });

  test('marks a second racer at the keyboard as a guest', async () => {
    const host = await Host.start();
    await host.player('Bill');
    const alice = await host.player('Alice');
    await race(alice, 1, 'Bill');
    await rename(alice, 'Mabel');
    expect(await listed(host)).toEqual([['Bill', true]]);
    await alice.choose('Top 5');
    expect(alice.text).toContain('Bill (guest)');
  });
});
