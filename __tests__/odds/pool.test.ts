import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { Courtesy } from '../../src/engine/workers/courtesy';
import { Lru } from '../../src/engine/workers/lru';
import { WorkerPool } from '../../src/engine/workers/pool';
import { JobQueue, type Ticket } from '../../src/engine/workers/queue';
import { battleJob } from '../../src/games/battle/job';
import { battleStart, type BattlePosition } from '../../src/games/battle/rules';
import { packBoard } from '../../src/games/common/board/board';
import { raceStart } from '../../src/games/race/rules';
import { FakeClock } from '../support/clock';
import { InlineWorkers } from '../support/inline-workers';
import { fixtureBoard, reference, SAMPLE } from './setups';

const folder = mkdtempSync(join(tmpdir(), 'odds-pool-'));
const workerFile = join(folder, 'worker.js');
const board = fixtureBoard('classic.board.txt');
const questBoard = () => fixtureBoard('quest.board.txt');
const urgent = { urgent: true, wanted: () => true };
const patient = { urgent: false, wanted: () => true };
let pool: WorkerPool;

const race = { game: 'race', input: { board: packBoard(board), position: raceStart() } };
const quest = () => ({ game: 'quest', input: packBoard(questBoard()) });
const battle = (position: BattlePosition) => ({ game: 'battle', input: battleJob(SAMPLE, position) });

function script(name: string, code: string): string {
  writeFileSync(join(folder, name), code);
  return join(folder, name);
}

beforeAll(() => {
  const entryPoints = {
    worker: join(__dirname, '../../src/cli/worker.ts'),
    pool: join(__dirname, '../../src/engine/workers/pool.ts'),
  };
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
    external: ['./view', './menu', './definition', './command'],
    ...clock,
  });
});
beforeEach(() => {
  pool = new WorkerPool(workerFile, 1);
});
afterEach(() => pool.close());
afterAll(() => rmSync(folder, { recursive: true }));

test('gives the same answers as solving on this thread', async () => {
  const inline = new InlineWorkers();
  const position = battleStart(SAMPLE.hero);
  position.hp = 15;
  position.defeated = 3;
  expect(await pool.estimate(battle(position), urgent)).toEqual(
    await inline.estimate(battle(position), urgent),
  );
  expect(await pool.estimate(race, urgent)).toEqual(await inline.estimate(race, urgent));
  const stats = await pool.stats();
  expect(stats).toMatchObject({ answered: 2, dropped: 0 });
  expect(Math.min(stats.busyMs, stats.heapBytes)).toBeGreaterThan(0);
});

test('solves a quest board once for all who ask', async () => {
  const [first, second] = await Promise.all([pool.solve(quest()), pool.solve(quest())]);
  expect(first.par).toBeCloseTo(reference.quest[0].odds.par, 6);
  expect(second).toBe(first);
  expect(await pool.solve(quest())).toBe(first);
  expect((await pool.stats()).answered).toBe(1);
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

test("pauses live odds, but no quest, while the players' thread is crowded", async () => {
  const clock = new FakeClock();
  let crowded = true;
  pool = new WorkerPool(workerFile, 1, new Courtesy(clock, () => crowded));
  await pool.estimate(race, urgent);
  const wanted = jest.fn(() => true);
  const paused = pool.estimate(race, { urgent: true, wanted });
  await pool.solve(quest());
  expect(wanted).not.toHaveBeenCalled();
  crowded = false;
  clock.fireNext();
  expect((await paused)?.chance).toBeCloseTo(0.505, 2);
  expect(clock.timersRunning).toBe(0);
});

test('replaces a worker that dies', async () => {
  const fragile = `require('node:worker_threads').parentPort.on('message', ([job]) => {
    if (job.game === 'battle') process.exit(1);
  }); require('./worker.js');`;
  pool = new WorkerPool(script('fragile.js', fragile), 1);
  expect(await pool.estimate(battle(battleStart(SAMPLE.hero)), urgent)).toBeUndefined();
  expect((await pool.estimate(race, urgent))?.chance).toBeCloseTo(0.505, 2);
});

test('a missing worker file fails requests, not the process', async () => {
  pool = new WorkerPool(join(folder, 'missing.js'), 1);
  expect(await pool.estimate(race, urgent)).toBeUndefined();
  await expect(pool.solve(quest())).rejects.toThrow('could not be worked out');
});

test('keeps the process alive for a quest, and no longer', () => {
  const code = `const pool = new (require('./pool.js').WorkerPool)(${JSON.stringify(workerFile)});
    pool.solve(${JSON.stringify(quest())}).then(({ par }) => console.log(par.toFixed(1)));`;
  const output = execFileSync(process.execPath, [script('main.js', code)], {
    encoding: 'utf8',
    timeout: 30_000,
  });
  expect(output).toBe('70.5\n');
});

describe('the queue', () => {
  const ticket = (number: number, request: Ticket['request']): Ticket => ({
    job: race,
    required: false,
    request,
    number,
    settle() {},
  });

  test('stays short when nothing is served and old requests lapse', () => {
    const queue = new JobQueue(() => {});
    for (let newest = 0; newest < 10_000; newest++) {
      queue.add(ticket(newest, { urgent: true, wanted: () => newest === 9999 }));
    }
    expect(queue.length).toBeLessThanOrEqual(256);
  });

  test.each([
    [urgent, [3, 2, 1, 0]],
    [patient, [0, 1, 2, 3]],
  ])('puts unanswered tickets back in their places', (request, order) => {
    const queue = new JobQueue(() => {});
    for (const number of [0, 1, 2]) queue.add(ticket(number, request));
    const taken = queue.take(2);
    queue.add(ticket(3, request));
    queue.putBack(taken);
    expect(queue.take(9).map(({ number }) => number)).toEqual(order);
  });
});

test('the cache forgets what was used longest ago', () => {
  const cache = new Lru<string, number>(2);
  let made = 0;
  expect([...'abacab'].map((key) => cache.obtain(key, () => ++made))).toEqual([1, 2, 1, 3, 1, 4]);
});
