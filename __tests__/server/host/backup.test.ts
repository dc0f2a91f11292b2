import fs from 'node:fs';
import path from 'node:path';
import { SERVER_LOCK_FILE } from '../../../src/storage/server-lock';
import { unpack } from '../../storage/archive';
import { FailingDisk } from '../../storage/failing-disk';
import { put, refuseWrites } from '../../storage/support';
import { wonderland } from '../../support/command';
import { filesIn, scratchFolder } from '../../support/scratch';
import { Host, playDaily, winDuel } from '../support';

const newFile = () => path.join(scratchFolder(), 'a.tgz');

function refuseToOpen(ending: string, code: string) {
  const { open } = fs.promises;
  jest
    .spyOn(fs.promises, 'open')
    .mockImplementation((file, ...rest) =>
      String(file).endsWith(ending)
        ? Promise.reject(Object.assign(new Error(code), { code }))
        : open(file, ...rest),
    );
}

test('a backup taken during play restores by unpacking: host key, names, scores and the game in play', async () => {
  const host = await Host.start();
  const [alice, bob] = [await host.player('Alice'), await host.player('Bob')];
  await winDuel(alice, 'Alice', bob);
  await (await host.player('Carol')).choose('Quest', 'Daily');
  const file = path.join(scratchFolder(), 'arcade.tar.gz');
  expect((await host.command('backup', file)).status).toBe(0);
  expect(fs.statSync(file).mode & 0o777).toBe(0o600);

  const saves = unpack(file);
  expect(filesIn(saves)).toEqual(filesIn(host.saves).filter((each) => each !== SERVER_LOCK_FILE));
  const restored = await Host.start({ saves });
  expect(restored.server.fingerprint).toBe(host.server.fingerprint);
  expect(await restored.entries()).toEqual(await host.entries());
  const carol = await restored.call('x', { key: host.keyOf('Carol') });
  await carol.sees('Continue');
  await carol.choose('Continue');
  expect(restored.matches[0].record).toEqual(host.matches.at(-1)!.record);
});

test('a backup needs no server, stays out of the directory, and asks before it replaces a file', async () => {
  const host = await Host.start();
  await host.stop();
  expect((await host.command('backup', path.join(host.saves, 'a.tgz'))).stderr).toContain('outside the save');
  const file = path.join(scratchFolder(), 'a.tgz');
  fs.writeFileSync(file, 'precious');
  expect((await host.command('backup', file)).status).toBe(2);
  expect(fs.readFileSync(file, 'utf8')).toBe('precious');
  await host.command('backup', file, '--yes');
  expect(filesIn(unpack(file))).toContain('host_key');
});

test('while the server cannot save, a backup is refused and results say that they may be incomplete', async () => {
  const host = await Host.start();
  const alice = await host.player('Alice');
  const outage = refuseWrites('ENOSPC', /\/replays\//);
  await playDaily(alice, 'Alice', 'gauntlet');
  const file = newFile();
  expect(await host.command('backup', file)).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(/^No backup is made.*the disk is full/),
  });
  expect(filesIn(path.dirname(file))).toEqual([]);
  expect(await host.command('results')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('cannot save 1 game'),
  });

  outage.mockRestore();
  expect((await host.command('backup', file)).status).toBe(0);
  expect(filesIn(unpack(file))).toContainEqual(expect.stringContaining('/replays/'));
  expect(await host.command('results')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('Alice'),
  });
});

test('with no server, a read-only directory is backed up', async () => {
  const host = await Host.start();
  await host.stop();
  const disk = new FailingDisk(host.saves, 'EROFS');
  disk.break(/\.(lock|part)-/);
  const file = newFile();
  expect((await host.command('backup', file)).status).toBe(0);
  expect(filesIn(unpack(file))).toContain('host_key');
});

describe.each(['a server', 'no server'])('with %s', (server) => {
  async function hostWithNotes() {
    const host = await Host.start();
    if (server === 'no server') await host.stop();
    put(host.saves, 'notes/ä.txt', 'private');
    put(host.saves, 'notes/ö.txt', 'after');
    return host;
  }

  test('an unreadable file is named and left out, and the incomplete backup replaces no other', async () => {
    const host = await hostWithNotes();
    refuseToOpen('ä.txt', 'EACCES');
    const file = newFile();
    expect(await host.command('backup', file)).toMatchObject({
      status: 1,
      stdout: expect.stringContaining(`an incomplete backup of ${host.saves}`),
      stderr: 'Left out notes/ä.txt: permission denied.\n',
    });
    expect(filesIn(unpack(file))).toEqual(expect.arrayContaining(['host_key', 'notes/ö.txt']));
    fs.writeFileSync(file, 'whole');
    expect((await host.command('backup', file, '--yes', '--json')).json()).toMatchObject([
      { file: `${file}.incomplete`, incomplete: true },
    ]);
    expect(fs.readFileSync(file, 'utf8')).toBe('whole');
  });

  test('a disk error names its file, and leaves no backup', async () => {
    const host = await hostWithNotes();
    refuseToOpen('ä.txt', 'EIO');
    const file = newFile();
    expect(await host.command('backup', file)).toMatchObject({
      status: 1,
      stderr: `Cannot back up ${host.saves}/notes/ä.txt: the disk reports an error.\n`,
    });
    expect(filesIn(path.dirname(file))).toEqual([]);
  });

  test('a full destination is reported as such', async () => {
    const host = await hostWithNotes();
    const file = newFile();
    new FailingDisk(path.dirname(file)).fails = (call) => call === 1;
    expect(await host.command('backup', file)).toMatchObject({
      status: 1,
      stderr: `Cannot back up to ${file}: the disk is full.\n`,
    });
    expect(filesIn(path.dirname(file))).toEqual([]);
  });
});

test('a backup claims a host key only if it has one, and is reported only once its folder is flushed', async () => {
  const file = newFile();
  const { status, stdout, saves } = await wonderland(['host', 'backup', file]);
  expect([status, stdout]).toEqual([
    0,
    `Wrote ${file}, ${fs.statSync(file).size} bytes: a backup of ${saves}.\n`,
  ]);
  refuseToOpen(path.dirname(file), 'EIO');
  expect((await wonderland(['host', 'backup', file, '--yes'])).status).toBe(1);
});
