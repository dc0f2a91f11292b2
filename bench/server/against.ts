// The load test on this build and on another, in turns. WONDERLAND_TURNS is the number of runs of each.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { buildSync } from 'esbuild';
import { binOf, check, median, note, quantile, ROOT, scratchFolder, setting } from '../support/measure';
import { loadTest } from './load-test';
import { checkGames } from './report';
import { noteLateKeys, spread } from './timings';

const TURNS = setting('WONDERLAND_TURNS', 3, 20);

type Figures = Awaited<ReturnType<typeof runOnce>>;

/** Has a checkout's own benchmark make the directory of past players, or renew its top 5, in formats that its build knows. */
function usedDirectoryOf(checkout: string, keep: string) {
  const scratch = scratchFolder();
  const [script, answer] = ['make.js', 'answer'].map((name) => path.join(scratch, name));
  buildSync({
    stdin: {
      contents: `require('./bench/server/used-directory').usedDirectory()
        .then((saves) => require('node:fs').writeFileSync(process.argv[2], saves));`,
      resolveDir: checkout,
    },
    outfile: script,
    bundle: true,
    platform: 'node',
    packages: 'external',
    supported: { 'dynamic-import': false },
  });
  const env = {
    ...process.env,
    NODE_PATH: path.join(checkout, 'node_modules'),
    WONDERLAND_AGAINST: undefined,
    WONDERLAND_KEEP: keep,
  };
  execFileSync(process.execPath, [script, answer], { cwd: checkout, env, stdio: 'inherit' });
  return fs.readFileSync(answer, 'utf8');
}

async function runOnce(bin: string, saves: string) {
  const played = await loadTest(bin, saves);
  const { server, players, from, to, frames, tally } = played;
  const ms = to.atMs - from.atMs;
  const times = tally.timings.map((timing) => timing.ms);
  const figures = { p99: quantile(times, 0.99), thread: (to.runningMs - from.runningMs) / ms };
  checkGames(played);
  note('key to screen', spread(times));
  noteLateKeys(tally.timings);
  note(
    "the sessions' thread",
    `${figures.thread.toFixed(2)} of a core, for ${((1000 * frames) / ms).toFixed(0)} frames a second`,
  );
  note("the collector's pauses", spread(to.pausesMs));
  note(
    'the whole process',
    `${((to.processMs - from.processMs) / ms).toFixed(2)} of a core, ${(to.memory.rss / 2 ** 20).toFixed(0)} MiB`,
  );
  for (const player of players) player.leave();
  const status = await server.stop();
  check(
    'once stopped',
    `status ${status}, ${to.faults} faults`,
    'status 0, no fault',
    status === 0 && to.faults === 0,
  );
  return figures;
}

/** Both builds play on one directory. The other build goes first and makes it, so it should be the older. */
export async function compareLoad(checkout: string) {
  const keep = path.resolve(process.env.WONDERLAND_KEEP || scratchFolder());
  const [own, other] = [ROOT, checkout].map((root) => ({ root, runs: [] as Figures[] }));
  for (let turn = 1; turn <= TURNS; turn++)
    // Each goes first in turn, so that a machine that is slowing down favours neither.
    for (const build of turn % 2 === 1 ? [other, own] : [own, other]) {
      console.log(`  turn ${turn} of ${TURNS}: ${build.root}`);
      build.runs.push(await runOnce(binOf(build.root), usedDirectoryOf(build.root, keep)));
    }
  console.log(`  against ${checkout}, by the medians of the turns`);
  for (const [what, field, decimals, most] of [
    ['key to screen at p99, in ms', 'p99', 1, 0.7],
    ["the sessions' thread, in cores", 'thread', 2, 1],
  ] as const) {
    const [ours, theirs] = [own, other].map(({ runs }) => runs.map((run) => run[field]));
    const ratio = median(ours) / median(theirs);
    const listed = (values: number[]) => values.map((value) => value.toFixed(decimals)).join(', ');
    check(
      what,
      `${ratio.toFixed(2)}× (${listed(ours)} against ${listed(theirs)})`,
      `at most ${most}×`,
      ratio <= most,
    );
  }
}
