import fs from 'node:fs';
import net from 'node:net';
import os from 'node:os';
import path from 'node:path';
import { Disk } from '../../../src/storage/disk';
import { SERVER_LOCK_FILE, ServerLock } from '../../../src/storage/server-lock';
import { wonderland } from '../../support/command';
import { until } from '../../support/emulator';
import { scratchFolder } from '../../support/scratch';
import { Host } from '../support';

test('the socket is its owner’s alone, even in a shared directory with a long path', async () => {
  const saves = path.join(scratchFolder(), 'long'.repeat(40));
  fs.mkdirSync(saves);
  fs.chmodSync(saves, 0o777);
  const host = await Host.start({ saves });
  const modes = ['control', 'control/socket'].map((file) => fs.statSync(path.join(saves, file)).mode & 0o777);
  expect(modes).toEqual([0o700, 0o600]);
  expect((await host.command('status')).status).toBe(0);
  await host.stop();
  expect((await host.command('status')).status).toBe(1);
  await Host.start({ saves });
});

test('one of two servers starts, and the other leaves the socket working', async () => {
  const saves = scratchFolder();
  const both = await Promise.allSettled([Host.start({ saves }), Host.start({ saves })]);
  const refusals = both.flatMap((each) => (each.status === 'rejected' ? each.reason.message : []));
  expect(refusals).toEqual([expect.stringContaining('Another server is already running')]);
  expect((await wonderland(['host', 'status'], { saves })).status).toBe(0);
});

test.each(['control/socket', 'control'])(
  'with %s deleted, no second server starts and a ban takes effect',
  async (file) => {
    const host = await Host.start();
    const rude = await host.player('Rude');
    fs.rmSync(path.join(host.saves, file), { recursive: true });
    await expect(Host.start({ saves: host.saves })).rejects.toThrow(`as process ${process.pid}`);
    expect((await host.command('ban', 'Rude')).status).toBe(0);
    await rude.reads('The host has banned you');
    expect(fs.statSync(path.join(host.saves, 'control')).mode & 0o777).toBe(0o700);
  },
);

test('a lock whose process does not answer says what to do if that is no arcade', async () => {
  const saves = scratchFolder();
  const lock = new ServerLock(new Disk(saves));
  await lock.hold();
  await expect(Host.start({ saves })).rejects.toThrow(
    `If process ${process.pid} is no arcade, leave it running and delete ${path.join(saves, SERVER_LOCK_FILE)}.`,
  );
  fs.rmSync(path.join(saves, SERVER_LOCK_FILE));
  await Host.start({ saves });
});

test('a deleted lock file is restored, and a stop removes both it and the socket', async () => {
  const host = await Host.start();
  const exists = (file: string) => fs.existsSync(path.join(host.saves, file));
  fs.rmSync(path.join(host.saves, SERVER_LOCK_FILE));
  await until(() => exists(SERVER_LOCK_FILE));
  await host.stop();
  expect([SERVER_LOCK_FILE, 'control/socket'].filter(exists)).toEqual([]);
});

test.each(['missing', 'long'])('a long path needs no temporary folder, which may be %s', async (kind) => {
  const saves = path.join(scratchFolder(), 'long'.repeat(40));
  fs.mkdirSync(saves);
  jest.spyOn(os, 'tmpdir').mockReturnValue(kind === 'long' ? saves : path.join(saves, '..', 'missing'));
  const host = await Host.start({ saves });
  expect((await host.command('status')).status).toBe(0);
  await expect(Host.start({ saves })).rejects.toThrow('Another server is already running');
});

test('where no socket can be made, the server says why and what to do', async () => {
  const saves = scratchFolder();
  jest.spyOn(net.Server.prototype, 'listen').mockImplementationOnce(function (this: net.Server) {
    process.nextTick(() => this.emit('error', Object.assign(new Error('listen'), { code: 'ENOTSUP' })));
    return this;
  });
  await expect(Host.start({ saves })).rejects.toThrow(
    /^Cannot make the socket .*does not support.*\n.*\/mnt\/c.*--saves/,
  );
  expect(fs.existsSync(path.join(saves, SERVER_LOCK_FILE))).toBe(false);
});
