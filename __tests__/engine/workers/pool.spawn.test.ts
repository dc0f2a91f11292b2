import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { battleStart } from '../../../src/games/battle/rules';
import { raceStart } from '../../../src/games/race/rules';
import { Backoff } from '../../../src/engine/workers/backoff';
import { JobRunner } from '../../../src/engine/workers/job-runner';
import { WorkerPool } from '../../../src/engine/workers/pool';
import { GAMES } from '../../../src/games';
import { battleJob } from '../../../src/games/battle/job';
import { packBoard } from '../../../src/games/common/board/board';
import { FakeClock } from '../../support/clock';
import { fixtureBoard, reference, SAMPLE } from '../../games/setups';

const folder = mkdtempSync(join(tmpdir(), 'odds-pool-'));
const workerFile = join(folder, 'worker.js');
const race = {
  game: 'race',
  input: { board: packBoard(fixtureBoard('classic.board.txt')), position: raceStart() },
};
const battle = {
  game: 'battle',
  input: battleJob(SAMPLE, { ...battleStart(SAMPLE.hero), hp: 15, defeated: 3 }),
};
const quest = () => ({ game: 'quest', input: packBoard(fixtureBoard('quest.board.txt')) });
const urgent = { urgent: true, wanted: () => true };
const patient = { urgent: false, wanted: () => true };
let pool: WorkerPool;

function script(name: string, code: string): string {
  writeFileSync(join(folder, name), code);
  return join(folder, name);
}

beforeAll(() => {
  const source = (file: string) => join(__dirname, '../../../src', file);
  const entryPoints = { worker: source('cli/worker.ts'), pool: source('engine/workers/pool.ts') };
  symlinkSync(join(__dirname, '../../../node_modules'), join(folder, 'node_modules'), 'junction');
  // The worker's time passes as it is asked for, so a busy machine cannot turn a solved figure into an estimate.
  const clock = {
    define: { 'process.uptime': 'tick' },
    banner: { js: 'let time = 0; const tick = () => (time += 3e-4);' },
  };
  buildSync({
    entryPoints,
    outdir: folder,
    bundle: true,
    platform: 'node',
    external: ['piscina', './view', './menu', './definition', './command'],
    ...clock,
  });
});
beforeEach(() => {
  pool = new WorkerPool(workerFile, 1);
});
afterEach(() => pool.close());
afterAll(() => rmSync(folder, { recursive: true }));

test('gives the same answers as solving on this thread', async () => {
  const runner = new JobRunner(GAMES, () => () => false);
  for (const job of [battle, race]) {
    const estimate = await pool.estimate(job, urgent);
    expect(estimate).toEqual(await runner.solve(job));
    expect(estimate?.margin).toBe(0);
  }
});

test('solves a quest board once for all who ask', async () => {
  const [first, second] = await Promise.all([pool.solve(quest()), pool.solve(quest())]);
  expect(first).toMatchObject({ par: expect.closeTo(reference.quest[0].odds.par, 6) });
  expect(second).toBe(first);
  expect(await pool.solve(quest())).toBe(first);
});

test('answers quests, then urgent requests from the newest, then the rest', async () => {
  const order: string[] = [];
  const note = (name: string, answer: Promise<unknown>) => answer.then(() => order.push(name));
  await Promise.all([
    note('chart 1', pool.estimate(race, patient)),
    note('old', pool.estimate(race, urgent)),
    note('chart 2', pool.estimate(race, patient)),
    note('new', pool.estimate(race, urgent)),
    note('quest', pool.solve(quest())),
  ]);
  expect(order).toEqual(['quest', 'new', 'old', 'chart 1', 'chart 2']);
});

test('drops what is no longer wanted, and everything once closed', async () => {
  expect(await pool.estimate(race, { urgent: true, wanted: () => false })).toBeUndefined();
  const waiting = pool.estimate(race, urgent);
  await pool.close();
  expect([await waiting, await pool.estimate(race, urgent)]).toEqual([undefined, undefined]);
  await expect(pool.solve(quest())).rejects.toThrow('could not be worked out');
});

test("pauses live odds, but no quest, while the players' thread is saturated", async () => {
  const clock = new FakeClock();
  let saturated = true;
  pool = new WorkerPool(workerFile, 1, new Backoff(clock, () => saturated));
  await pool.estimate(race, urgent);
  const wanted = jest.fn(() => true);
  const paused = pool.estimate(race, { urgent: true, wanted });
  await pool.solve(quest());
  expect(wanted).not.toHaveBeenCalled();
  saturated = false;
  clock.fireNext();
  expect((await paused)?.chance).toBeCloseTo(0.505, 2);
  expect(clock.timersRunning).toBe(0);
});

test('replaces a worker that dies, and reports it once', async () => {
  const fragile = `module.exports = (jobs) =>
    jobs[0].game === 'battle' ? process.exit(1) : require('./worker.js').default(jobs);`;
  const died = jest.fn();
  pool = new WorkerPool(script('fragile.js', fragile), 1, undefined, died);
  expect(await pool.estimate(battle, urgent)).toBeUndefined();
  expect((await pool.estimate(race, urgent))?.chance).toBeCloseTo(0.505, 2);
  await pool.close();
  expect(died.mock.calls.map(([error]) => error.message)).toEqual(['worker exited with code: 1']);
});

test('asks again for what a worker left of a batch, in the same order', async () => {
  const oneAtATime = `let done = 0;
    module.exports = ([job]) => ({ answers: [{ chance: done++, margin: job.input }], busyMs: 0 });`;
  pool = new WorkerPool(script('slow.js', oneAtATime), 1);
  const asked = [0, 1, 2].map((input) => pool.estimate({ game: 'any', input }, patient));
  expect(await Promise.all(asked)).toEqual([0, 1, 2].map((turn) => ({ chance: turn, margin: turn })));
});

test('a missing worker file fails requests, not the process', async () => {
  pool = new WorkerPool(join(folder, 'missing.js'), 1);
  expect(await pool.estimate(race, urgent)).toBeUndefined();
  await expect(pool.solve(quest())).rejects.toThrow('could not be worked out');
});

test('starts no thread until asked, and keeps the process alive for a quest and no longer', () => {
  const code = `process.on('worker', () => console.log('thread'));
    const pool = new (require('./pool.js').WorkerPool)(${JSON.stringify(workerFile)}, 2);
    setImmediate(() => {
      console.log('asking');
      pool.solve(${JSON.stringify(quest())}).then(({ par }) => console.log(par.toFixed(1)));
    });`;
  const output = execFileSync(process.execPath, [script('main.js', code)], {
    encoding: 'utf8',
    timeout: 30_000,
  });
  expect(output).toBe('asking\nthread\n70.5\n');
});

test('a pool whose threads cannot be loaded gives no estimate, and still closes', () => {
  const alone = mkdtempSync(join(tmpdir(), 'odds-pool-'));
  copyFileSync(join(folder, 'pool.js'), join(alone, 'pool.js'));
  const code = `
    const pool = new (require('./pool.js').WorkerPool)('worker.js', 1);
    pool.estimate({}, { wanted: () => true }).then((answer) => pool.close().then(() => console.log(String(answer))));`;
  try {
    expect(execFileSync(process.execPath, ['-e', code], { cwd: alone, encoding: 'utf8' })).toBe(
      'undefined\n',
    );
  } finally {
    rmSync(alone, { recursive: true });
  }
});

test('one slow job keeps neither a quest nor the odds waiting', async () => {
  const stuck = `module.exports = (jobs) =>
    jobs[0].game === 'slow' ? new Promise(() => setInterval(() => {}, 1000)) : require('./worker.js').default(jobs);`;
  pool = new WorkerPool(script('stuck.js', stuck), 2);
  pool.solve({ game: 'slow', input: 0 }).catch(() => undefined);
  expect((await pool.estimate(race, urgent))?.chance).toBeCloseTo(0.505, 2);
  expect(await pool.solve(quest())).toHaveProperty('par');
});

test('endless odds leave a thread for a quest', async () => {
  const stuck = `module.exports = (jobs) =>
    jobs[0].game === 'race' ? new Promise(() => setInterval(() => {}, 1000)) : require('./worker.js').default(jobs);`;
  pool = new WorkerPool(script('busy.js', stuck), 2);
  for (let asked = 0; asked < 100; asked++) void pool.estimate(race, urgent);
  await new Promise(setImmediate);
  expect(await pool.solve(quest())).toHaveProperty('par');
});

test("a crowd's slow deals leave a thread for another game, for their own games in play and for the odds", async () => {
  const stuck = `module.exports = ([job]) =>
    job.input === 'deal' ? new Promise(() => setInterval(() => {}, 1000)) : { answers: [job.game], busyMs: 0 };`;
  pool = new WorkerPool(script('crowded.js', stuck), 3);
  for (let rules = 0; rules < 40; rules++)
    pool.solve({ game: 'slow', rules, input: 'deal' }).catch(() => undefined);
  await new Promise(setImmediate);
  expect(await pool.solve({ game: 'other', input: 0 })).toBe('other');
  expect(await pool.solve({ game: 'slow', input: 0, midGame: true })).toBe('slow');
  expect(await pool.estimate({ game: 'odds', input: 0 }, urgent)).toBe('odds');
});
