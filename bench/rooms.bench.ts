// Full rooms, each from one loopback address.
// WONDERLAND_ROOMS, WONDERLAND_SECONDS and WONDERLAND_GAMES change the second part's size, its length and its mix.
// WONDERLAND_ALONE=no leaves out the first part, each game in a room alone.
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { COUNTDOWN_SECONDS } from '../src/server/rooms/round';
import { MOST_PLAYERS } from '../src/server/rooms/members';
import { randomHex } from '../src/storage/random';
import { PUPIL_KINDS } from './server/games';
import type { Tally } from './server/player';
import { serve, type Reading } from './server/serve';
import { KEY_TARGET_MS, noteEachSort, noteLateKeys, spread } from './server/timings';
import { PAST_PLAYERS, usedDirectory } from './server/used-directory';
import { check, note, quantile } from './support/measure';

type Game = keyof typeof PUPIL_KINDS;

const ROOMS = Number(process.env.WONDERLAND_ROOMS ?? 10);
const SECONDS = Number(process.env.WONDERLAND_SECONDS ?? 60);
const GAMES = (Object.keys(PUPIL_KINDS) as Game[]).filter(
  (game) => process.env.WONDERLAND_GAMES?.includes(game) ?? true,
);

// A kept directory has the names of earlier runs.
const RUN = randomHex(3);

const ms = (value: number) => `${value.toFixed(0)} ms`;

/** One opens a room, and the others all connect at the same moment and take the name that is offered. */
async function fill(port: number, game: Game, number: number, tally: Tally) {
  const players = Array.from({ length: MOST_PLAYERS }, () => new PUPIL_KINDS[game](tally));
  const [owner, ...pupils] = players;
  const address = `127.0.0.${2 + number}`;
  const start = performance.now();
  await owner.connect(port, `${RUN}-${number}`, `room new ${game}`, address);
  const [, code] = await owner.reach('\r', /Room ([A-Z]{4})/);
  let connectedMs = 0;
  const joining = pupils.map(async (pupil, index) => {
    await pupil.connect(port, `${RUN}-${number}-${index}`, `room ${code}`, address);
    connectedMs = performance.now() - start;
    await pupil.reach('\r', /Room [A-Z]{4}/);
  });
  await Promise.all(joining);
  await owner.reach('', new RegExp(`${MOST_PLAYERS} players`));
  return { players, connectedMs, joinedMs: performance.now() - start };
}

/** Resolves to how long after the countdown's end the last player has a game that takes keys. */
async function start({ players }: Awaited<ReturnType<typeof fill>>) {
  const endsAt = performance.now() + COUNTDOWN_SECONDS * 1000;
  await Promise.all(
    players.map((player, index) =>
      player.reach(index === 0 ? '\r' : '', / left[^]*(fight|move|throw).*Esc room/),
    ),
  );
  return performance.now() - endsAt;
}

let opened = 0;

async function measure(saves: string, title: string, games: readonly Game[], seconds: number) {
  console.log(`  ${title}`);
  const server = await serve('--saves', saves, '--limit-loopback');
  const tally: Tally = { timings: [], newGames: [], unsaved: 0 };
  const rooms = [];
  const empty = await server.read('now');
  for (const game of games) rooms.push(await fill(server.port, game, ++opened, tally));
  const connectedMs = Math.max(...rooms.map((room) => room.connectedMs));
  check(
    `${MOST_PLAYERS} from one address have a first screen after`,
    ms(connectedMs),
    '2,000 ms',
    connectedMs <= 2000,
  );
  note('  and are named and in the room after', ms(Math.max(...rooms.map((room) => room.joinedMs))));
  const full = await server.read('now');
  const cpu = (from: Reading, to: Reading) =>
    `${ms((to.runningMs - from.runningMs) / games.length)} of the sessions' thread, ${ms((to.processMs - from.processMs) / games.length)} in all`;
  note('  processor time for a room', cpu(empty, full));
  const lateMs = Math.max(...(await Promise.all(rooms.map(start))));
  check("the last has a playable screen, after the countdown's end", ms(lateMs), '1,000 ms', lateMs <= 1000);

  const players = rooms.flatMap((room) => room.players);
  const from = await server.read('from');
  note('  processor time for a room, with its countdown', cpu(full, from));
  for (const player of players) void player.playRound();
  await sleep(seconds * 1000);
  const to = await server.read('to');
  const times = tally.timings.map((timing) => timing.ms);
  if (times.length === 0) throw new Error('No key was timed: the run is too short');
  check('key to screen', spread(times), 'under 50 ms at p99', quantile(times, 0.99) < KEY_TARGET_MS);
  noteEachSort(tally.timings, '  ');
  noteLateKeys(tally.timings);
  note("the collector's pauses", spread(to.pausesMs));
  const share = (field: 'processMs' | 'runningMs' | 'waitingMs') =>
    ((to[field] - from[field]) / (to.atMs - from.atMs)).toFixed(2);
  note(
    'the whole process',
    `${share('processMs')} of a core; its sessions' thread ran for ${share('runningMs')} and was kept waiting for ${share('waitingMs')}`,
  );
  for (const player of players) player.leave();
  const status = await server.stop();
  // The next server would take these rooms up again.
  fs.rmSync(path.join(saves, 'rooms'), { recursive: true });
  check(
    'once stopped',
    `status ${status}, ${to.faults} faults`,
    'status 0, no fault',
    status === 0 && to.faults === 0,
  );
}

async function main() {
  if (ROOMS < 1 || ROOMS > 50 || !(SECONDS > 0) || GAMES.length === 0)
    throw new Error('A WONDERLAND_ setting is out of range');
  const saves = await usedDirectory();
  note('the save directory', `${PAST_PLAYERS} past players, with a year of games`);
  if (process.env.WONDERLAND_ALONE !== 'no')
    for (const game of GAMES) await measure(saves, `one room of ${game}`, [game], SECONDS / 4);
  const mix = Array.from({ length: ROOMS }, (_, number) => GAMES[number % GAMES.length]);
  if (ROOMS > 1)
    await measure(saves, `${ROOMS} rooms of ${GAMES.join(', ')}, which start together`, mix, SECONDS);
  process.exit();
}

void main();
