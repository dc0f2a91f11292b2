import fs from 'node:fs';
import path from 'node:path';
import { Disk } from '../../src/storage/disk';
import { runningServer } from '../../src/storage/server-lock';
import { ROOT, scratchFolder } from '../support/scratch';
import { launch } from './crashes';

test('a suspended server without its socket keeps the directory, and a killed server does not', async () => {
  const site = { bin: path.join(ROOT, 'dist', 'wonderland.js'), saves: scratchFolder() };
  const first = launch(site, ['serve', '--port', '0']);
  try {
    await first.says(/Host key/);
    first.child.kill('SIGSTOP');
    fs.rmSync(path.join(site.saves, 'control'), { recursive: true });
    expect(await launch(site, ['serve', '--port', '0']).ended).toEqual({
      status: 1,
      output: expect.stringContaining(`, as process ${first.child.pid}. Stop it`),
    });
  } finally {
    first.child.kill('SIGKILL');
    await first.ended;
  }
  expect(await runningServer(new Disk(site.saves))).toBeUndefined();
});
