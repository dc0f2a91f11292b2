// A server with a school's kept rooms, against one with none. Both run at once, so that they meet the same machine.
// WONDERLAND_ROOMS, WONDERLAND_ROUNDS and WONDERLAND_SECONDS change the size, and how long keys are timed.
import { setTimeout as sleep } from 'node:timers/promises';
import { REST_MS } from '../src/server/rooms/lease';
import { MOST_PLAYERS } from '../src/server/rooms/members';
import { PUPIL_KINDS } from './server/games';
import { keptDirectories } from './server/kept-directory';
import type { Tally } from './server/player';
import { serve } from './server/serve';
import { spread } from './server/timings';
import { startUp } from './server/used-directory';
import { Visitor } from './server/visitor';
import { compare } from './support/compare';
import { check, median, note, setting } from './support/measure';

type Server = Awaited<ReturnType<typeof serve>>;

const ROOMS = setting('WONDERLAND_ROOMS', 200, 10_000);
const ROUNDS = setting('WONDERLAND_ROUNDS', 60, 900);
const SECONDS = setting('WONDERLAND_SECONDS', 60, 240);
const STARTS = 21;
const MOST = 1.5;

const mib = (bytes: number) => `${(bytes / 2 ** 20).toFixed(0)} MiB`;

function against(what: string, [kept, none]: number[], text: (figure: number) => string) {
  check(
    what,
    `${(kept / none).toFixed(2)}× (${text(kept)} against ${text(none)})`,
    `${MOST}×`,
    kept <= MOST * none,
  );
}

async function memoryOf(server: Server) {
  return (await server.read('collected')).memory;
}

async function compareMemory(what: string, servers: Server[]) {
  against(
    what,
    (await Promise.all(servers.map(memoryOf))).map(({ rss }) => rss),
    mib,
  );
}

/** The class comes to its kept room, or else to a new room, and a round of Gauntlet begins. */
async function beginRound({ port }: Server, members: Visitor[], kept?: string) {
  const tally: Tally = { timings: [], newGames: [], unsaved: 0 };
  const players = members.map(({ privateKey }) =>
    Object.assign(new PUPIL_KINDS.gauntlet(tally), { key: privateKey! }),
  );
  const [owner, ...pupils] = players;
  await owner.connect(port, 'owner', `room ${kept ?? 'new gauntlet'}`);
  const [, code] = await owner.reach('', /Room ([A-Z]{4})/);
  for (const pupil of pupils) {
    await pupil.connect(port, 'pupil', `room ${code}`);
    await pupil.reach('', /Room [A-Z]{4}/);
  }
  const startKey = kept ? 'n' : '\r';
  await Promise.all(
    players.map((player) => player.reach(player === owner ? startKey : '', / left[^]*fight.*Esc room/)),
  );
  return { players, tally };
}

async function timeCommand({ port }: Server, visitor: Visitor, command: string, answer: RegExp) {
  const start = performance.now();
  await visitor.connect(port, false, command);
  await visitor.type(undefined, answer);
  const ms = performance.now() - start;
  await visitor.leave();
  return ms;
}

/** Has the server load every room, and waits until it has let go of them. */
async function visitEveryRoom(server: Server, codes: string[]) {
  const before = await memoryOf(server);
  const times = [];
  for (const code of codes)
    times.push(await timeCommand(server, new Visitor('visitor'), `standings ${code} --json`, /"players"/));
  note('connecting, and loading a room for its standings', spread(times));
  const loaded = await memoryOf(server);
  await sleep(REST_MS + 2000);
  const heaps = [before, loaded, await memoryOf(server)].map(({ heapUsed }) => mib(heapUsed));
  note('the heap before that, after it, and a minute later', heaps.join(', '));
}

async function main() {
  const { kept, none, code, codes, members } = await keptDirectories(ROOMS, ROUNDS);
  note(
    'the save directory',
    `${ROOMS} kept rooms, each with ${MOST_PLAYERS} members, ${ROUNDS} rounds and open homework`,
  );
  const { ratio, figure } = await compare(
    STARTS,
    () => startUp(kept),
    () => startUp(none),
  );
  check('start-up', figure, `${MOST}×`, ratio <= MOST);

  const servers = await Promise.all([kept, none].map((saves) => serve('--saves', saves)));
  await compareMemory('memory, with nobody connected', servers);
  const rounds = [await beginRound(servers[0], members, code), await beginRound(servers[1], members)];
  const players = rounds.flatMap((round) => round.players);
  for (const player of players) void player.playRound();
  await sleep(SECONDS * 1000);
  const times = rounds.map(({ tally }) => tally.timings.map(({ ms }) => ms));
  if (times.some(({ length }) => length === 0)) throw new Error('No key was timed: the run is too short');
  against(
    `a key in a live round of ${MOST_PLAYERS}, at the median`,
    times.map(median),
    (ms) => `${ms.toFixed(1)} ms`,
  );
  note('  in a kept room', spread(times[0]));
  note('  on the server with none', spread(times[1]));
  await compareMemory('memory, in that round', servers);
  for (const player of players) player.leave();

  const tableMs = await timeCommand(servers[0], members[0], `results ${code} --csv`, /Pupil 39/);
  note("connecting, and getting a room's table", `${tableMs.toFixed(0)} ms`);
  await visitEveryRoom(servers[0], codes);
  const faults = (await Promise.all(servers.map((server) => server.read('now')))).map(
    (reading) => reading.faults,
  );
  const statuses = await Promise.all(servers.map((server) => server.stop()));
  const isClean = [...faults, ...statuses].every((each) => each === 0);
  check('once stopped', `statuses ${statuses.join(', ')}, faults ${faults.join(', ')}`, 'all 0', isClean);
  process.exit();
}

void main();
