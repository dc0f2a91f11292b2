import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { readCast } from '../../src/input/cast';
import { scratchFolder } from './support';

const { path, write } = scratchFolder();
const TEXT = '1500,9,0,Flamingo, Sr.\r\n8,3,6,Hérisson d’Or\r\n';
const onUnix = existsSync('/dev/zero') ? test : test.skip;

onUnix('a pipe is read to its end', async () => {
  execFileSync('mkfifo', [path('pipe')]);
  const reading = readCast(write('hero.txt', '24,7,2,1,Ada\n'), path('pipe'));
  const [{ cast }] = await Promise.all([reading, writeFile(path('pipe'), TEXT.repeat(3000))]);
  expect(cast.enemies).toHaveLength(6000);
});
