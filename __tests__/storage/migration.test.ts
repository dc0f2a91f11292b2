import fs from 'node:fs';
import path from 'node:path';
import { Disk } from '../../src/storage/disk';
import { LATEST_FILE } from '../../src/storage/latest-replays';
import { migrate } from '../../src/storage/migration';
import { NameRegister } from '../../src/storage/name-register';
import { replayPath } from '../../src/storage/replay-files';
import { playerWithId } from '../../src/storage/visitors';
import { releasedSaves } from '../released/support';
import { wonderland } from '../support/command';
import { filesIn, replayFilesIn, scratchFolder } from '../support/scratch';
import { FailingDisk } from './failing-disk';
import { fillOldFolder, pastPlayer } from './old-directory';
import { contentsOf, Desk, fixture, put, storeIn, textOf } from './support';

afterEach(() => jest.restoreAllMocks());

function oldDirectory(players = 3, each = 2) {
  const saves = scratchFolder();
  return { saves, names: fillOldFolder(saves, players, each, () => fixture('replay-1-race')) };
}

const movedTo = (names: string[]) => names.map((name) => replayPath(name)).sort();

/** The replays that three players find and can read. */
async function readable(saves: string) {
  const names: string[] = [];
  for (let player = 0; player < 3; player++) {
    const { replays } = storeIn(saves, playerWithId(pastPlayer(player))).store;
    for (const { name } of await replays.own()) if (await replays.document(name).read()) names.push(name);
  }
  return names;
}

test('a released directory is migrated at the first start, and every replay plays by its new path only', async () => {
  const saves = releasedSaves();
  const before = contentsOf(saves);
  expect(await wonderland([], { saves })).toMatchObject({ status: 0, stderr: '' });
  const settings = 'players/user-alice/settings.json';
  const placeOf = (file: string) => (file.startsWith('replays') ? replayPath(path.basename(file))! : file);
  expect(contentsOf(saves)).toEqual({
    ...Object.fromEntries(Object.entries(before).map(([file, text]) => [placeOf(file), text])),
    [LATEST_FILE]: expect.any(String),
    [settings]: expect.any(String),
    [`${settings}.bak`]: textOf(saves, settings),
  });
  expect(JSON.parse(textOf(saves, settings))).toMatchObject({ ...JSON.parse(before[settings]), version: 2 });
  expect(fs.existsSync(path.join(saves, 'replays'))).toBe(false);
  for (const old of Object.keys(before).filter((file) => file.startsWith('replays'))) {
    const verify = async (file: string) =>
      (await wonderland(['replay', path.join(saves, file), '--verify'])).status;
    expect([await verify(placeOf(old)), await verify(old)]).toEqual([0, 2]);
  }
});

test('stopped at any write, it leaves every replay in use, and the next run finishes it', async () => {
  for (let last = 0, failures = 1; failures > 0; last++) {
    const { saves, names } = oldDirectory();
    const disk = new FailingDisk(saves);
    disk.fails = (call) => call >= last;
    const { moved, failed } = await migrate(new Disk(saves));
    expect([moved + failed, await readable(saves)]).toEqual([6, names]);
    expect(await storeIn(saves).store.replays.latest(6)).toHaveLength(6);
    failures = disk.failures;
    jest.restoreAllMocks();
    expect(await migrate(new Disk(saves))).toMatchObject({ moved: failed, failed: 0 });
    expect(replayFilesIn(saves)).toEqual(movedTo(names));
  }
});

test('two at once, while players read, lose and miss nothing', async () => {
  const saves = scratchFolder({ quickDisk: false });
  const names = fillOldFolder(saves, 3, 30, () => fixture('replay-1-race'));
  const [first, second, seen] = await Promise.all([
    migrate(new Disk(saves)),
    migrate(new Disk(saves)),
    readable(saves),
  ]);
  expect([first.failed, second.failed, seen]).toEqual([0, 0, names]);
  expect(replayFilesIn(saves)).toEqual(movedTo(names));
});

test('it tells how far it is', async () => {
  const progress = jest.fn();
  await migrate(new Disk(oldDirectory().saves), progress);
  expect(progress.mock.calls).toEqual([1, 2, 3, 4, 5, 6].map((done) => [done, 6]));
});

test("it takes damaged copies along, and neither touches others' files nor overwrites any", async () => {
  const { saves, names } = oldDirectory(1, 3);
  const [same, different, damaged] = names;
  put(saves, replayPath(same)!, fixture('replay-1-race'));
  put(saves, replayPath(different)!, 'another');
  put(saves, `replays/${damaged}.damaged-1`, '{');
  put(saves, 'replays/my best.json', 'mine');
  expect(await migrate(new Disk(saves))).toMatchObject({ moved: 3, failed: 1, error: expect.any(Error) });
  expect(filesIn(path.join(saves, 'replays'))).toEqual([different, 'my best.json']);
  expect(
    [replayPath(different)!, `${replayPath(damaged)}.damaged-1`].map((file) => textOf(saves, file)),
  ).toEqual(['another', '{']);
});

test("root leaves another user's directory alone, as its owner could not write the new folders", async () => {
  const { saves } = oldDirectory();
  jest.spyOn(process, 'getuid').mockReturnValue(fs.statSync(saves).uid + 1);
  expect(await migrate(new Disk(saves))).toMatchObject({ moved: 0, failed: 6 });
  expect(fs.readdirSync(saves)).toEqual(['replays']);
  fs.chmodSync(saves, 0o770);
  expect(await migrate(new Disk(saves))).toMatchObject({ moved: 6 });
});

test.each([
  ['deleted', (saves: string) => fs.rmSync(path.join(saves, 'index'), { recursive: true })],
  ['damaged', (saves: string) => put(saves, LATEST_FILE, '{')],
])('the list of the latest replays is made again when it is %s', async (_, spoil) => {
  const { saves, names } = oldDirectory(20, 2);
  await migrate(new Disk(saves));
  const { replay } = await (await (await Desk.open({ saves })).start('battle')).finish();
  const latest = () => storeIn(saves).store.replays.latest(3);
  const expected = [{ id: replay.id }, { name: names[0] }, { name: names[2] }];
  expect(await latest()).toMatchObject(expected);
  spoil(saves);
  expect(await latest()).toMatchObject(expected);
  expect(textOf(saves, LATEST_FILE)).toContain(names[0]);
});

test("the names are made again from the players' own files when their folder is deleted", async () => {
  const saves = scratchFolder();
  const register = new NameRegister(storeIn(saves).store.access);
  const [alice, bob, other] = [0, 1, 2].map((number) => playerWithId(pastPlayer(number)));
  await register.rename(alice, { name: 'Alice' });
  await register.rename(bob, { name: 'Bob' });
  await register.prepare();
  const before = contentsOf(saves);
  fs.rmSync(path.join(saves, 'names'), { recursive: true });
  await register.prepare();
  expect(contentsOf(saves)).toEqual(before);
  expect(await register.holderOf('alice')).toEqual(alice);
  expect(await register.isFreeFor(other, 'AIice')).toBe(false);
});
