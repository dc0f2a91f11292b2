import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { BIN, check, median, note, scratchFolder } from './support/measure';

const RUNS = 3;
const folder = scratchFolder();

function written(name: string, text: string) {
  fs.writeFileSync(path.join(folder, name), text);
  return path.join(folder, name);
}

// No enemy can hurt this hero, so every one of them is fought.
const hero = written('hero.txt', '1000,50,1000,1,Arlen\n');
const peakReporter = written(
  'peak.js',
  "process.on('exit', () => require('node:fs').writeSync(2, `${process.resourceUsage().maxRSS}`));",
);

function play(count: number) {
  const lines = Array.from(
    { length: count },
    (_, index) => `${10 + (index % 90)},5,${index % 7},Card ${index}\n`,
  );
  const args = ['-r', peakReporter, BIN, 'battle', hero, written('enemies.txt', lines.join('')), '--json'];
  const runs = Array.from({ length: RUNS }, (_, run) => {
    const began = performance.now();
    const { stdout, stderr } = spawnSync(process.execPath, [...args, '--seed', `${run}`], {
      maxBuffer: 2 ** 30,
    });
    const ms = performance.now() - began;
    return { ms, mib: Number(stderr) / 1024, defeated: `${stdout}`.split('"type":"defeated"').length - 1 };
  });
  const ms = median(runs.map((run) => run.ms));
  const fought = Math.min(...runs.map((run) => run.defeated));
  check(`${count} enemies, defeated`, `${fought}`, 'all', fought === count);
  note(`${count} enemies, median of ${RUNS}`, `${ms.toFixed(0)} ms`);
  return { ms, mib: Math.max(...runs.map((run) => run.mib)) };
}

const [small, large] = [play(10_000), play(100_000)];
const ratio = large.ms / small.ms;
check('time of 100,000 against 10,000', `${ratio.toFixed(1)}×`, 'at most 12×', ratio <= 12);
check('peak memory of 100,000', `${large.mib.toFixed(0)} MiB`, 'under 300 MiB', large.mib < 300);
