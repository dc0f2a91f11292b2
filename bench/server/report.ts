// The load test's figures, against their targets.
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { BIN, check, note, quantile } from '../support/measure';
import { loadTest, PLAYERS, WARM_UP, type Played } from './load-test';
import type { Reading } from './serve';
import { KEY_TARGET_MS, noteEachSort, noteLateKeys, spread } from './timings';

// A job that waits for a worker keeps its game in the heap, also once the player has left.
const LAST_JOBS_MS = 10_000;
// Caches of a fixed size and V8's notes on its code stay. A session that stayed would be all of it.
const MOST_LEFT_BEHIND = 0.05;
const MIB_A_PLAYER = 1.5;
const MIB = 2 ** 20;

const mib = (bytes: number, decimals = 1) => `${(bytes / MIB).toFixed(decimals)} MiB`;
const seconds = (ms: number) => `${(ms / 1000).toFixed(1)} s`;
const cores = (share: number) => `${share.toFixed(2)} of a core`;

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

function reportStarts(rounds: Played['starts']) {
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

/** Figures mean nothing unless everyone was playing. */
export function checkGames({ to, players, tally: { newGames, unsaved } }: Played) {
  const playing = players.filter((player) => player.frames > 0).length;
  check(
    'games',
    `${to.connected} connected, ${playing} moving, ${unsaved} shown as not saved, ${newGames.length} finished meanwhile`,
    `${players.length} live, all saved`,
    to.connected === players.length && playing === players.length && unsaved === 0,
  );
  const stuck = players.find((player) => player.frames === 0);
  if (stuck) note('one that stood still', `\n${stuck.shown}`);
}

function reportPlay({ from, to, players, frames, tally: { timings, newGames } }: Played) {
  const ms = to.atMs - from.atMs;
  const times = timings.map((timing) => timing.ms);
  const thread = (to.runningMs - from.runningMs) / ms;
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
    "the sessions' thread's time, all told, for each frame",
    `${((1000 * thread * ms) / frames).toFixed(0)} µs`,
  );
  check("the sessions' thread", cores(thread), 'under 1', thread < 1);
  note("the collector's pauses", `${cores(sum(to.pausesMs) / ms)}; ${spread(to.pausesMs)}`);
  note(
    'the whole process, with disk, collector and odds threads',
    cores((to.processMs - from.processMs) / ms),
  );
  note(
    'that thread ready to run but kept waiting by the machine',
    cores((to.waitingMs - from.waitingMs) / ms),
  );
  note("taken by the virtual machine's host", cores((to.stolenMs - from.stolenMs) / ms));
  const workers = cores((to.workers.runningMs - from.workers.runningMs) / ms);
  note('worker threads, for odds and saves', `busy for ${workers}, ${mib(to.workers.heapBytes)}`);
}

function reportMemory([empty, busy, full, after]: Reading[]) {
  const each = (reading: Reading, bytes: (reading: Reading) => number) =>
    (bytes(reading) - bytes(empty)) / PLAYERS;
  const resident = each(busy, ({ memory, workers }) => memory.rss - workers.heapBytes);
  const held = each(full, ({ memory }) => memory.heapUsed + memory.external);
  const code = after.codeBytes - empty.codeBytes;
  const left = after.memory.heapUsed - empty.memory.heapUsed - code;
  check(
    "memory a player (growth of the resident set in play, less the worker threads' heaps)",
    mib(resident, 2),
    `at most ${MIB_A_PLAYER} MiB`,
    resident <= MIB_A_PLAYER * MIB,
  );
  note('memory a player (heap and buffers after a collection)', mib(held, 2));
  check(
    'growth of the heap once they have left',
    `${mib(left)}, beside ${mib(code)} of compiled code`,
    `at most ${mib(MOST_LEFT_BEHIND * held * PLAYERS)}, ${100 * MOST_LEFT_BEHIND}% of what they held`,
    left <= MOST_LEFT_BEHIND * held * PLAYERS,
  );
}

export async function reportLoad(saves: string) {
  const past = new Set(playersIn(saves));
  const played = await loadTest(BIN, saves);
  const { server, players, empty, to } = played;
  note('all logged in, named and at the start of a game after', seconds(played.joiningMs));
  checkGames(played);
  reportPlay(played);
  reportStarts(played.starts);
  note('the clients, whose own delays count in key to screen', cores(played.clientsShare));

  const full = await server.read('collected');
  players.forEach((player) => player.leave());
  const gone = await server.read('emptied');
  note('all gone at once, and saved, after', seconds(gone.atMs - full.atMs));
  await sleep(LAST_JOBS_MS);
  const after = await server.read('emptied');
  reportMemory([empty, to, full, after]);
  const status = await server.stop();
  const saved = playersSaved(saves, past);
  const everyone = PLAYERS + WARM_UP.players;
  check(
    'once stopped',
    `status ${status}, ${after.faults} faults, games of ${saved} players on disk`,
    `status 0, no fault, all ${everyone} with the early ones`,
    status === 0 && after.faults === 0 && saved === everyone,
  );
}
