// The load test. WONDERLAND_PLAYERS, WONDERLAND_SECONDS and WONDERLAND_GAMES change its size, its length and its mix.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { randomHex } from '../../src/storage/random';
import { PLAYER_KINDS, Quester } from './games';
import type { Player, Tally } from './player';
import { serve, type Reading } from './serve';
import { KEY_TARGET_MS, noteEachSort, noteLateKeys, spread } from './timings';
import { usedDirectory } from './used-directory';
import { check, note, quantile } from '../support/measure';

interface Load {
  /** How many players. */
  readonly size: number;
  readonly mibEach: number;
}

function setting(name: string, usual: number, most: number) {
  const value = Number(process.env[name] ?? usual);
  if (Number.isInteger(value) && value >= 1 && value <= most) return value;
  throw new Error(`${name} must be a whole number from 1 to ${most}`);
}

// A shorter run flatters the server: its games are young, and it can fall between two collections of the heap.
const SECONDS = setting('WONDERLAND_SECONDS', 120, 300);
const KINDS = Object.entries(PLAYER_KINDS)
  .filter(([game]) => process.env.WONDERLAND_GAMES?.includes(game) ?? true)
  .map(([, kind]) => kind);
const SECONDS_BETWEEN_STARTS = 40;
const WARM_UP = { players: 48, ms: 8000 };
const JOINING_AT_ONCE = 8;
const SETTLING_MS = 5000;
// A job that waits for a worker keeps its game in the heap, also once the player has left.
const LAST_JOBS_MS = 10_000;
// Caches of a fixed size and V8's notes on its code stay. A session that stayed would be all of it.
const MOST_LEFT_BEHIND = 0.05;
// A directory that is kept has the names of earlier runs.
const RUN = randomHex(3);
const MIB = 2 ** 20;

const mib = (bytes: number, decimals = 1) => `${(bytes / MIB).toFixed(decimals)} MiB`;
const seconds = (ms: number) => `${(ms / 1000).toFixed(1)} s`;
const cores = (share: number) => `${share.toFixed(2)} of a core`;

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

async function crowd(port: number, size: number, name: string, tally: Tally) {
  const players = Array.from({ length: size }, (_, index) => new KINDS[index % KINDS.length](tally));
  const queue = players.entries();
  const usher = async () => {
    for (const [index, player] of queue) {
      await player.join(port, `${name}-${index}-${RUN}`);
      await player.begin();
    }
  };
  await Promise.all(Array.from({ length: JOINING_AT_ONCE }, usher));
  for (const player of players) void player.play();
  return players;
}

/** A tenth of the players go to Quest's menu, and then all press Enter at the same moment. */
async function startTogether(players: Player[]) {
  const group = players
    .filter((player) => player instanceof Quester)
    .slice(0, Math.ceil(players.length / 10));
  const starts = await Promise.all(group.map((player) => player.gather()));
  return Promise.all(starts.map((start) => start()));
}

function reportStarts(rounds: Awaited<ReturnType<typeof startTogether>>[]) {
  if (!rounds[0]?.length) return;
  const last = (field: 'playingMs' | 'parMs') =>
    rounds.map((round) => Math.max(...round.map((each) => each[field])));
  const times = (values: number[]) => `${values.map((ms) => ms.toFixed(0)).join(', ')} ms`;
  const playing = last('playingMs');
  check(
    `${rounds[0].length} start Quest together, and the last is playing after`,
    times(playing),
    '500 ms each time',
    Math.max(...playing) <= 500,
  );
  note('the last has their par after', times(last('parMs')));
}

const playersIn = (saves: string) => fs.readdirSync(path.join(saves, 'players'));

/** The new players with a game in the save directory, finished or not. */
function playersSaved(saves: string, past: Set<string>) {
  const hasGame = (file: string) => /^(games|replays).*\.json$/.test(file);
  return playersIn(saves)
    .filter((player) => !past.has(player))
    .filter((player) =>
      fs
        .readdirSync(path.join(saves, 'players', player), { recursive: true, encoding: 'utf8' })
        .some(hasGame),
    ).length;
}

function reportPlay(from: Reading, to: Reading, players: Player[], { timings, newGames, unsaved }: Tally) {
  const ms = to.atMs - from.atMs;
  const times = timings.map((timing) => timing.ms);
  const frames = sum(players.map((player) => player.frames));
  const mainThread = (to.runningMs - from.runningMs) / ms;
  const playing = players.filter((player) => player.frames > 0).length;
  check(
    'games',
    `${to.connected} connected, ${playing} moving, ${unsaved} shown as not saved, ${newGames.length} finished meanwhile`,
    `${players.length} live, all saved`,
    to.connected === players.length && playing === players.length && unsaved === 0,
  );
  const stuck = players.find((player) => player.frames === 0);
  if (stuck) note('one that stood still', `\n${stuck.shown}`);
  check('key to screen', spread(times), 'under 50 ms at p99', quantile(times, 0.99) < KEY_TARGET_MS);
  noteEachSort(timings, '  ');
  noteLateKeys(timings);
  noteEachSort(newGames, 'the wait for another ');
  for (const game of new Set(players.map((player) => player.game))) {
    const own = players.filter((player) => player.game === game);
    const rate = (field: 'frames' | 'bytes') =>
      (1000 * sum(own.map((player) => player[field]))) / ms / own.length;
    note(`a second of ${game}`, `${rate('frames').toFixed(1)} frames, ${rate('bytes').toFixed(0)} bytes`);
  }
  note(
    "the main thread's time, all told, for each frame",
    `${((1000 * mainThread * ms) / frames).toFixed(0)} µs`,
  );
  check('main thread', cores(mainThread), 'under 1', mainThread < 1);
  note("the collector's pauses", `${cores(sum(to.pausesMs) / ms)}; ${spread(to.pausesMs)}`);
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
  note('worker threads, for odds and saves', `busy for ${workers}, ${mib(to.workers.heapBytes)}`);
}

function reportMemory({ size, mibEach }: Load, [empty, busy, full, after]: Reading[]) {
  const each = (reading: Reading, bytes: (reading: Reading) => number) =>
    (bytes(reading) - bytes(empty)) / size;
  const resident = each(busy, ({ memory, workers }) => memory.rss - workers.heapBytes);
  const held = each(full, ({ memory }) => memory.heapUsed + memory.external);
  const code = after.codeBytes - empty.codeBytes;
  const left = after.memory.heapUsed - empty.memory.heapUsed - code;
  check(
    "memory a player (growth of the resident set in play, less the worker threads' heaps)",
    mib(resident, 2),
    `at most ${mibEach} MiB`,
    resident <= mibEach * MIB,
  );
  note('memory a player (heap and buffers after a collection)', mib(held, 2));
  check(
    'growth of the heap once they have left',
    `${mib(left)}, beside ${mib(code)} of compiled code`,
    `at most ${mib(MOST_LEFT_BEHIND * held * size)}, ${100 * MOST_LEFT_BEHIND}% of what they held`,
    left <= MOST_LEFT_BEHIND * held * size,
  );
}

export async function loadTest(usual: Load) {
  const size = setting('WONDERLAND_PLAYERS', usual.size, 5000);
  const timeLimitMs = 180_000 + SECONDS * 1000 + size * 500;
  const saves = await usedDirectory();
  const past = new Set(playersIn(saves));
  const server = await serve('--saves', saves, '--max-connections', `${size + WARM_UP.players}`);
  setTimeout(() => {
    check('the load test', 'did not finish', `${timeLimitMs / 1000} s`, false);
    process.exit();
  }, timeLimitMs);
  const { port } = server;
  // A real year of games reached the disk long ago, and no save would wait for it.
  execFileSync('sync');

  // Code is loaded and compiled by the first players, and that is no part of what a player costs.
  const tally: Tally = { timings: [], newGames: [], unsaved: 0 };
  const early = await crowd(port, WARM_UP.players, 'early', tally);
  await sleep(WARM_UP.ms);
  early.forEach((player) => player.leave());
  const empty = await server.read('emptied');

  const players = await crowd(port, size, 'player', tally);
  note(
    'all logged in, named and at the start of a game after',
    seconds((await server.read('now')).atMs - empty.atMs),
  );
  if (process.env.WONDERLAND_CORES !== 'all') server.holdToOneCore();
  await sleep(SETTLING_MS);
  const from = await server.read('from');
  Object.assign(tally, { timings: [], newGames: [] });
  players.forEach((player) => (player.frames = player.bytes = 0));
  const usage = process.cpuUsage();
  const rounds = Math.ceil(SECONDS / SECONDS_BETWEEN_STARTS);
  const starts = [];
  while (starts.length < rounds) {
    const [round] = await Promise.all([startTogether(players), sleep((SECONDS * 1000) / rounds)]);
    starts.push(round);
  }
  const played = { ...tally, timings: [...tally.timings], newGames: [...tally.newGames] };
  const to = await server.read('to');
  const { user, system } = process.cpuUsage(usage);
  reportPlay(from, to, players, played);
  reportStarts(starts);
  note('the clients, whose own delays count in key to screen', cores((user + system) / 1e6 / SECONDS));

  const full = await server.read('collected');
  players.forEach((player) => player.leave());
  const gone = await server.read('emptied');
  note('all gone at once, and saved, after', seconds(gone.atMs - full.atMs));
  await sleep(LAST_JOBS_MS);
  const after = await server.read('emptied');
  reportMemory({ ...usual, size }, [empty, to, full, after]);
  const status = await server.stop();
  const saved = playersSaved(saves, past);
  const everyone = size + WARM_UP.players;
  check(
    'once stopped',
    `status ${status}, ${after.faults} faults, games of ${saved} players on disk`,
    `status 0, no fault, all ${everyone} with the early ones`,
    status === 0 && after.faults === 0 && saved === everyone,
  );
  process.exit();
}
