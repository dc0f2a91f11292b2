import fs from 'node:fs';
import path from 'node:path';
import { Disk } from '../../src/storage/disk';
import { migrate } from '../../src/storage/migration';
import { fillOldFolder } from '../storage/old-directory';
import { fixture } from '../storage/support';
import { KEY } from '../support/emulator';
import { scratchFolder } from '../support/scratch';
import { Host } from './support';

test('a start and a visit list no folder that grows with the number of players', async () => {
  const saves = scratchFolder();
  fillOldFolder(saves, 3, 2, () => fixture('replay-1-race'));
  await migrate(new Disk(saves));
  const earlier = await Host.start({ saves });
  await earlier.player('Bob');
  await earlier.stop();
  await (await Host.start({ saves })).stop();

  const listings = jest.spyOn(fs.promises, 'readdir');
  const host = await Host.start({ saves });
  const alice = await host.player('Alice');
  await alice.choose('Lobby');
  expect(alice.text).toContain('Replay: Race');
  await alice.choose('Race the computer');
  await alice.press('s');
  await host.waitUntil(() => host.matches[0].ended);
  await alice.press(KEY.escape);
  for (const label of ['Replays', 'Quest', 'Top 5']) {
    await alice.choose(label);
    await alice.press(KEY.escape);
  }

  const own = `players/${host.frontOf('Alice').session.player.id}`;
  const listed = listings.mock.calls.map(([folder]) => path.relative(saves, String(folder)));
  expect(listed).toContain(`${own}/replays`);
  expect(listed.filter((folder) => /^(players|names$)/.test(folder) && !folder.startsWith(own))).toEqual([]);
  expect(fs.existsSync(path.join(saves, 'replays'))).toBe(false);
});
