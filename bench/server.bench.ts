// The load test. WONDERLAND_PLAYERS and WONDERLAND_SECONDS change its size and its length.
import { setTimeout as sleep } from 'node:timers/promises';
import { Player, type Tally } from './server/player';
import { serve, type Reading } from './server/serve';
import { check, median, note, quantile } from './support/measure';

function setting(name: string, usual: number, most: number) {
  const value = Number(process.env[name] ?? usual);
  if (Number.isInteger(value) && value >= 1 && value <= most) return value;
  throw new Error(`${name} must be a whole number from 1 to ${most}`);
}

const PLAYERS = setting('WONDERLAND_PLAYERS', 500, 5000);
// A shorter run flatters the server: its games are young, and it can fall between two collections of the heap.
const SECONDS = setting('WONDERLAND_SECONDS', 120, 300);
// About as long as a race lasts. Skipping that often has games end, and be stored, at their natural rate.
const RACE_MS = 120_000;
const WARM_UP = { players: 50, ms: 8000, raceMs: 8000 };
const JOINING_AT_ONCE = 8;
const SETTLING_MS = 5000;
const TIME_LIMIT_MS = 60_000 + SECONDS * 1000 + PLAYERS * 200;
const MIB = 2 ** 20;

const mib = (bytes: number, decimals = 1) => `${(bytes / MIB).toFixed(decimals)} MiB`;
const seconds = (ms: number) => `${(ms / 1000).toFixed(1)} s`;
const cores = (share: number) => `${share.toFixed(2)} of a core`;

async function crowd(port: number, size: number, name: string, tally: Tally, raceMs: number) {
  const players = Array.from({ length: size }, () => new Player(tally, raceMs));
  const queue = players.entries();
  const usher = async () => {
    for (const [index, player] of queue) await player.join(port, `${name}-${index}`);
  };
  await Promise.all(Array.from({ length: JOINING_AT_ONCE }, usher));
  for (const player of players) void player.play();
  return players;
}

function reportPlay(from: Reading, to: Reading, frames: number[], { latencies, finished, unsaved }: Tally) {
  const ms = to.atMs - from.atMs;
  const rates = frames.map((count) => (count * 1000) / ms);
  const mean = rates.reduce((sum, rate) => sum + rate) / rates.length;
  const p99 = quantile(latencies, 0.99);
  const mainThread = (to.runningMs - from.runningMs) / ms;
  const playing = frames.filter((count) => count > 0).length;
  check(
    'races',
    `${to.connected} connected, ${playing} moving, ${unsaved} shown as not saved, ${finished} finished meanwhile`,
    `${PLAYERS} live, all saved`,
    to.connected === PLAYERS && playing === PLAYERS && unsaved === 0,
  );
  check(
    'frames a second each',
    `${mean.toFixed(1)}, slowest player ${Math.min(...rates).toFixed(1)}`,
    'a mean of 5',
    mean >= 5,
  );
  check('key to screen, p99', `${p99.toFixed(1)} ms`, 'under 50 ms', p99 < 50);
  note(
    'key to screen',
    `median ${median(latencies).toFixed(1)} ms, worst ${quantile(latencies, 1).toFixed(0)} ms, of ${latencies.length} keys`,
  );
  check('main thread', cores(mainThread), 'under 1', mainThread < 1);
  note(
    'the whole process, with disk, collector and odds threads',
    cores((to.processMs - from.processMs) / ms),
  );
  note(
    'main thread ready to run but kept waiting by the machine',
    cores((to.waitingMs - from.waitingMs) / ms),
  );
  note("taken by the virtual machine's host", cores((to.stolenMs - from.stolenMs) / ms));
  const workers = cores((to.workers.runningMs - from.workers.runningMs) / ms);
  note('odds workers', `busy for ${workers}, ${mib(to.workers.heapBytes)}`);
}

function reportMemory(empty: Reading, busy: Reading, full: Reading, after: Reading) {
  const each = (reading: Reading, bytes: (reading: Reading) => number) =>
    (bytes(reading) - bytes(empty)) / PLAYERS;
  const resident = each(busy, ({ memory, workers }) => memory.rss - workers.heapBytes);
  const held = each(full, ({ memory }) => memory.heapUsed + memory.external);
  const left = after.memory.heapUsed - empty.memory.heapUsed;
  check(
    "memory a player (growth of the resident set in play, less the odds workers' heaps)",
    mib(resident, 2),
    'at most 1.5 MiB',
    resident <= 1.5 * MIB,
  );
  note('memory a player (heap and buffers after a collection)', mib(held, 2));
  check(
    'heap once they have left',
    `${mib(after.memory.heapUsed)}, from ${mib(empty.memory.heapUsed)}`,
    'within 2 MiB',
    left <= 2 * MIB,
  );
}

async function measure() {
  setTimeout(() => {
    check('the load test', 'did not finish', `${TIME_LIMIT_MS / 1000} s`, false);
    process.exit();
  }, TIME_LIMIT_MS);
  const server = await serve('--max-connections', `${PLAYERS + WARM_UP.players}`);
  const { port } = server;

  // Code is loaded and compiled by the first players, and that is no part of what a player costs.
  const tally: Tally = { latencies: [], finished: 0, unsaved: 0 };
  const early = await crowd(port, WARM_UP.players, 'early', tally, WARM_UP.raceMs);
  await sleep(WARM_UP.ms);
  early.forEach((player) => player.leave());
  const empty = await server.read('emptied');

  const players = await crowd(port, PLAYERS, 'player', tally, RACE_MS);
  note(
    'all logged in, named and at the start of a race after',
    seconds((await server.read('now')).atMs - empty.atMs),
  );
  await sleep(SETTLING_MS);
  const from = await server.read('now');
  Object.assign(tally, { latencies: [], finished: 0 });
  players.forEach((player) => (player.frames = 0));
  const usage = process.cpuUsage();
  await sleep(SECONDS * 1000);
  const to = await server.read('now');
  const { user, system } = process.cpuUsage(usage);
  reportPlay(
    from,
    to,
    players.map(({ frames }) => frames),
    tally,
  );
  note('the clients, whose own delays count in key to screen', cores((user + system) / 1e6 / SECONDS));

  const full = await server.read('collected');
  players.forEach((player) => player.leave());
  const after = await server.read('emptied');
  note('all gone at once, and saved, after', seconds(after.atMs - full.atMs));
  reportMemory(empty, to, full, after);
  const status = await server.stop();
  const saved = server.playersSaved();
  const everyone = PLAYERS + WARM_UP.players;
  check(
    'once stopped',
    `status ${status}, ${after.faults} faults, games of ${saved} players on disk`,
    `status 0, no fault, all ${everyone} with the early ones`,
    status === 0 && after.faults === 0 && saved === everyone,
  );
  process.exit();
}

void measure();
