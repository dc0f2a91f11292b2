// The files in fixtures/formats are what players have on their disks. Add to them; never change one.
import fs from 'node:fs';
import path from 'node:path';
import { Attempts, streakOn } from '../../../src/engine/daily/attempts';
import { dailySeed } from '../../../src/storage/daily-seed';
import { GuestNumbers } from '../../../src/storage/guest-numbers';
import { bansOf, unscoredOf } from '../../../src/storage/moderation';
import { NameRegister } from '../../../src/storage/name-register';
import { PlayerKeys } from '../../../src/storage/player-keys';
import { RoomFiles } from '../../../src/storage/room-files';
import { runningServer, SERVER_LOCK_FILE } from '../../../src/storage/server-lock';
import { dailyTallyOf } from '../../../src/storage/daily-tally';
import { timeZoneOf } from '../../../src/storage/time-zone';
import { playerWithId } from '../../../src/storage/visitors';
import { Host } from '../../server/support';
import { wonderland } from '../../support/command';
import { definitionOf, GAME_LIST } from '../../support/games';
import { filesIn } from '../../support/scratch';
import { Desk, fixture, FIXTURES, put, storeIn } from '../support';

const PLAYABLE = GAME_LIST.playable.map(({ name }) => name);

function storeWith(file: string, name: string) {
  const opened = storeIn();
  put(opened.saves, file, fixture(name));
  return opened;
}

function content(name: string) {
  const fields = Object.entries(JSON.parse(fixture(name)));
  return Object.fromEntries(fields.filter(([key]) => !['format', 'version', 'checksum'].includes(key)));
}

test.each(PLAYABLE)('a saved %s of version 1 plays on to the end that was recorded', async (game) => {
  const desk = await Desk.open();
  const id = content(`game-1-${game}`).id as string;
  put(desk.saves, `players/user-alice/games/${id}.json`, fixture(`game-1-${game}`));
  put(desk.saves, `players/user-alice/games/${id}.progress.json`, fixture(`progress-1-${game}`));
  expect(await desk.store.saves.record(id).read()).toEqual(content(`game-1-${game}`));
  expect(await desk.store.saves.progress(id).read()).toEqual(content(`progress-1-${game}`));
  await desk.resume(id);
  expect(desk.match.step.number).toBe(content(`progress-1-${game}`).step);
  expect((await desk.finish()).replay).toEqual(content(`replay-1-${game}`));
  expect(desk.session.takeNotices()).toEqual([]);
});

test.each(PLAYABLE)('a %s replay of version 1 verifies, with no other file', async (game) => {
  const { status, stdout } = await wonderland([
    'replay',
    path.join(FIXTURES, `replay-1-${game}.json`),
    '--verify',
  ]);
  expect([status, stdout]).toEqual([0, expect.stringContaining('verified')]);
});

test('scores of version 1 are read whole, and take a new entry', async () => {
  const desk = await Desk.open();
  put(desk.saves, 'scores/top5.json', fixture('scores-1'));
  expect({ lists: await desk.store.scores.lists() }).toEqual(content('scores-1'));
  await (await desk.start('battle')).finish();
  expect(await desk.entries()).toHaveLength(5);
});

test('settings of version 1 are read whole', async () => {
  const { store } = storeWith('players/user-alice/settings.json', 'settings-1');
  expect(await store.settings.load()).toMatchObject(content('settings-1'));
});

test.each(['settings-1-terminal', 'settings-2'])(
  '%s keeps the terminal’s theme and the rest',
  async (name) => {
    const { store } = storeWith('players/user-alice/settings.json', name);
    const settings = await store.settings.load();
    expect(settings).toMatchObject(content('settings-2'));
    expect(settings).not.toHaveProperty('terminalTheme');
  },
);

test('a server’s lock of version 1 names its process', async () => {
  const { store } = storeWith(SERVER_LOCK_FILE, 'server-lock-1');
  expect(await runningServer(store.access.disk)).toEqual({ pid: 4711, local: false });
});

test('guests’ numbers of version 1 count on', async () => {
  const { access } = storeWith('host/guest-numbers.json', 'guest-numbers-1').store;
  const numbers = new GuestNumbers(access);
  await numbers.load();
  expect(numbers.next()).toBe(42);
  await access.disk.idle();
});

test('daily attempts of version 1 keep their state and their streak', async () => {
  const { store } = storeWith('players/user-alice/daily.json', 'daily-1');
  const attempts = new Attempts(store, definitionOf({ game: 'quest' }));
  expect(await attempts.stateOn('2026-03-01')).toBe('ended');
  expect(streakOn(await attempts.read(), '2026-03-02')).toBe(1);
});

test('a secret of version 1 gives the seed that it always gave', async () => {
  const { store } = storeWith('daily/secret.json', 'daily-secret-1');
  expect(await dailySeed(store.access, 'daily', '2026-03-01')).toBe('4f459989ce75f9cc5ba8d4de7b914fb1');
});

test('a visitor and a name claim of version 1 keep a name for its holder', async () => {
  const { saves, store } = storeWith('players/key-0123abcd/visitor.json', 'visitor-1');
  put(
    saves,
    'names/2bd806c97f0e00af1a1fc3328fa763a9269723c8db8fac4f93af71db186d6e90.json',
    fixture('name-claim-1'),
  );
  const register = new NameRegister(store.access);
  await register.prepare();
  expect(await register.visitors.nameOf(playerWithId('key-0123abcd'))).toBe('Alice');
  expect((await register.holderOf('Alice'))?.id).toBe('key-0123abcd');
  expect(fs.readdirSync(path.join(saves, 'names'))).toEqual(['alike']);
});

test('an index of version 1 keeps out names that look alike', async () => {
  const register = new NameRegister(storeWith('names/alike/2b.json', 'alike-names-1').store.access);
  const isFreeFor = (id: string) => register.isFreeFor(playerWithId(id), 'AIice');
  expect([await isFreeFor('key-0123abcd'), await isFreeFor('key-4567')]).toEqual([true, false]);
});

test('every fixture is named after its format and version', () => {
  for (const file of fs.readdirSync(FIXTURES).filter((name) => name.endsWith('.json'))) {
    const { format, version } = JSON.parse(fixture(path.basename(file, '.json')));
    expect(file).toMatch(new RegExp(`^${format}-${version}\\b`));
  }
});

test('every format has a fixture', () => {
  const folder = path.join(__dirname, '../../../src');
  const source = filesIn(folder).map((file) => fs.readFileSync(path.join(folder, file), 'utf8'));
  const names = [...source.join('').matchAll(/name: '([a-z-]+)',\s+upgrades:/g)].map(([, name]) => name);
  const pinned = fs.readdirSync(FIXTURES).map((file) => file.replace(/-\d.*/, ''));
  // The second index of names is deleted, and no longer read.
  expect(new Set([...names, 'name-claim'])).toEqual(new Set(pinned));
});

test('a room of version 1 is read whole, open or closed, and its round stands where it stood', async () => {
  const closed = storeWith('rooms/closed/SFNS.json', 'room-1');
  expect((await new RoomFiles(closed.store.access).find('SFNS'))?.state).toEqual(content('room-1'));
  const host = await Host.start({ saves: storeWith('rooms/SFNS.json', 'room-1').saves });
  expect(JSON.parse((await host.run('standings SFNS --json')).stdout)).toMatchObject({
    game: 'race',
    round: 2,
    secondsLeft: 588,
    players: [
      { name: 'Dodo', place: 1, score: 11, points: 2 },
      { name: 'Ann', place: 2, score: 9, points: 1 },
      { name: 'Gil', place: 3, score: 5, points: 3 },
    ],
  });
  await (await host.call('someone', { command: 'room SFNS-XDDL' })).sees('Your token: 2');
});

test('no two daily games share a seed', async () => {
  const { store } = storeWith('daily/secret.json', 'daily-secret-1');
  const files = ['daily', 'daily-teacups', 'daily-croquet'];
  const seeds = await Promise.all(files.map((file) => dailySeed(store.access, file, '2026-03-01')));
  expect(new Set(seeds).size).toBe(3);
});

test("the host's files and linked keys of version 1 are read whole", async () => {
  const { store, saves } = storeIn();
  const [first, second] = ['a', 'b'].map((digit) => digit.repeat(64));
  const player = playerWithId(`key-${first}`);
  for (const [name, document] of [
    ['bans-1', bansOf(store.access)],
    ['unscored-1', unscoredOf(store.access, player)],
    ['daily-tally-1', dailyTallyOf(store.access, 'GW00G2C4HHT3')],
    ['time-zone-1', timeZoneOf(store.access)],
  ] as const) {
    put(saves, document.file, fixture(name));
    expect(await document.read()).toEqual(content(name));
  }
  put(saves, `keys/${second}.json`, fixture('key-link-1'));
  put(saves, `players/${player.id}/keys.json`, fixture('linked-keys-1'));
  expect(await new PlayerKeys(store.access).of(player)).toEqual([first, second]);
});
