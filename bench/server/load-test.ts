// A crowd plays on a server. WONDERLAND_PLAYERS, WONDERLAND_SECONDS and WONDERLAND_GAMES change its size, its length and its mix.
import { execFileSync } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { randomHex } from '../../src/storage/random';
import { check, setting } from '../support/measure';
import { PLAYER_KINDS, Quester } from './games';
import type { Player, Tally } from './player';
import { serveBuild } from './serve';

export const PLAYERS = setting('WONDERLAND_PLAYERS', 500, 5000);
// A shorter run flatters the server: its games are young, and it can fall between two collections of the heap.
const SECONDS = setting('WONDERLAND_SECONDS', 120, 300);
const KINDS = Object.entries(PLAYER_KINDS)
  .filter(([game]) => process.env.WONDERLAND_GAMES?.includes(game) ?? true)
  .map(([, kind]) => kind);
const SECONDS_BETWEEN_STARTS = 40;
export const WARM_UP = { players: 48, ms: 8000 };
const JOINING_AT_ONCE = 8;
const SETTLING_MS = 5000;
const TIME_LIMIT_MS = 180_000 + SECONDS * 1000 + PLAYERS * 500;

async function crowd(port: number, size: number, name: string, tally: Tally) {
  const players = Array.from({ length: size }, (_, index) => new KINDS[index % KINDS.length](tally));
  // A directory that is used again has the names of earlier runs.
  const run = randomHex(3);
  const queue = players.entries();
  const usher = async () => {
    for (const [index, player] of queue) {
      await player.join(port, `${name}-${index}-${run}`);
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

export type Played = Awaited<ReturnType<typeof loadTest>>;

/** Resolves at the end of the measured time, with the server running and the players still playing. */
export async function loadTest(bin: string, saves: string) {
  const server = await serveBuild(bin, '--saves', saves, '--max-connections', `${PLAYERS + WARM_UP.players}`);
  const timeLimit = setTimeout(() => {
    check('the load test', 'did not finish', `${TIME_LIMIT_MS / 1000} s`, false);
    process.exit();
  }, TIME_LIMIT_MS);
  void server.exited.then(() => clearTimeout(timeLimit));
  const { port } = server;
  // A real year of games reached the disk long ago, and no save would wait for it.
  execFileSync('sync');

  // Code is loaded and compiled by the first players, and that is no part of what a player costs.
  const tally: Tally = { timings: [], newGames: [], unsaved: 0 };
  const early = await crowd(port, WARM_UP.players, 'early', tally);
  await sleep(WARM_UP.ms);
  early.forEach((player) => player.leave());
  const empty = await server.read('emptied');

  const players = await crowd(port, PLAYERS, 'player', tally);
  const joiningMs = (await server.read('now')).atMs - empty.atMs;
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
  const clientsShare = (user + system) / 1e6 / SECONDS;
  const frames = players.reduce((total, player) => total + player.frames, 0);
  return { server, players, empty, from, to, joiningMs, tally: played, frames, starts, clientsShare };
}
