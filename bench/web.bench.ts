// What a browser costs: its first visit, a class's arrival, a round beside the same round over SSH, and a frozen tab.
// WONDERLAND_SECONDS is the length of a round, and WONDERLAND_TURNS how many rounds each transport plays.
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { MOST_PLAYERS } from '../src/server/rooms/members';
import { FILES_PATH, PAGE_FILE, PAGE_FOLDER } from '../src/server/web/protocol';
import { BrowserTab, load } from './server/browser';
import { PUPIL_KINDS } from './server/games';
import type { Tally } from './server/player';
import { serve, type Reading } from './server/serve';
import { spread } from './server/timings';
import { OTHER_MENU, Visitor } from './server/visitor';
import { check, median, note, ROOT, setting } from './support/measure';

type Server = Awaited<ReturnType<typeof serve>>;

const SECONDS = setting('WONDERLAND_SECONDS', 15, 120);
const TURNS = setting('WONDERLAND_TURNS', 5, 20);
// Quests differ in cost by more than transports do, so every class plays the same.
const QUEST = 'Q1MJ9561M11V';
const FIRST_VISIT_BYTES = 300_000;
const FROZEN = { tabs: 10, keys: 200, mostKib: 64 };
const FILES = fs
  .readdirSync(path.join(ROOT, PAGE_FOLDER))
  .flatMap((name) => (name === PAGE_FILE ? [] : FILES_PATH + name));

const heldKib = ({ memory }: Reading) => (memory.heapUsed + memory.external) / 1024;
let pupilsSoFar = 0;

/** A full room comes by one transport, and plays a quest. Browsers load the page and `files`, and have the rest cached. */
async function lesson(server: Server, transport: 'ssh' | 'web', files: readonly string[] = []) {
  const tally: Tally = { timings: [], newGames: [], unsaved: 0 };
  const pupils = Array.from({ length: MOST_PLAYERS }, () => new PUPIL_KINDS.quest(tally));
  const teacher = new Visitor('teacher');
  await teacher.connect(server.port, false, `room new --puzzle ${QUEST}`);
  const [, code] = /Room ([A-Z]{4})/.exec((await teacher.type(undefined, OTHER_MENU)).text)!;
  await teacher.type('You', /do not play/);

  const empty = await server.read('collected');
  const start = performance.now();
  await Promise.all(
    pupils.map(async (pupil) => {
      const name = `pupil ${++pupilsSoFar}`;
      if (transport === 'web') await pupil.browse(server.webPort, `/${code}`, files);
      else await pupil.connect(server.port, name, `room ${code}`);
      await pupil.reach(transport === 'web' ? `${name}\r` : '\r', /Room [A-Z]{4}/);
    }),
  );
  const joinedMs = performance.now() - start;
  const full = await server.read('now');

  await Promise.all([
    teacher.type('1', /starts in/),
    ...pupils.map((pupil) => pupil.reach('', / left[^]*Esc room/)),
  ]);
  for (const pupil of pupils) void pupil.playRound();
  await sleep(SECONDS * 1000);
  const played = await server.read('now');
  const playing = await server.read('collected');
  for (const pupil of pupils) pupil.leave();
  await teacher.leave();
  // The empty room closes, so the next lesson has the server to itself.
  await sleep(3000);
  await server.read('emptied');
  return {
    joinedMs,
    keyMs: tally.timings.map(({ ms }) => ms),
    arrivalMs: (full.runningMs - empty.runningMs) / MOST_PLAYERS,
    playMs: (played.runningMs - full.runningMs) / MOST_PLAYERS,
    visitMs: (played.runningMs - empty.runningMs) / MOST_PLAYERS,
    kib: (heldKib(playing) - heldKib(empty)) / MOST_PLAYERS,
  };
}

async function firstVisit({ webPort }: Server) {
  const loads = await Promise.all(['/', ...FILES].map((file) => load(webPort, file)));
  const bytes = loads.reduce((sum, each) => sum + each.bytes, 0);
  check('the first visit', `${(bytes / 1000).toFixed(0)} KB`, 'under 300 KB', bytes < FIRST_VISIT_BYTES);
}

async function firstClass(server: Server) {
  const { joinedMs, arrivalMs } = await lesson(server, 'web', FILES);
  const joined = `on a new server, ${MOST_PLAYERS} browsers at one address have the page, a name and a seat after`;
  check(joined, `${joinedMs.toFixed(0)} ms`, '2,000 ms', joinedMs <= 2000);
  note("  the sessions' thread ran for", `${(arrivalMs * MOST_PLAYERS).toFixed(0)} ms`);
}

async function besideSsh(server: Server) {
  // The first class has had the sockets' code compiled, and this one does the same for SSH.
  await lesson(server, 'ssh');
  const runs: Record<'ssh' | 'web', Awaited<ReturnType<typeof lesson>>[]> = { ssh: [], web: [] };
  for (let turn = 0; turn < TURNS; turn++)
    for (const transport of turn % 2 ? (['ssh', 'web'] as const) : (['web', 'ssh'] as const))
      runs[transport].push(await lesson(server, transport));
  const against = (figure: 'arrivalMs' | 'playMs' | 'visitMs' | 'kib', unit: string) => {
    const [ours, theirs] = [runs.web, runs.ssh].map((each) => median(each.map((run) => run[figure])));
    const text = `${(ours / theirs).toFixed(2)}× (${ours.toFixed(1)} ${unit} against ${theirs.toFixed(1)} ${unit})`;
    return [text, 'no more than over SSH', ours <= theirs] as const;
  };
  check(`a player's processor time, to arrive and play for ${SECONDS} s`, ...against('visitMs', 'ms'));
  note('  to arrive', against('arrivalMs', 'ms')[0]);
  note('  to play', against('playMs', 'ms')[0]);
  check("a player's memory", ...against('kib', 'KiB'));
  note('key to screen, by socket', spread(runs.web.flatMap(({ keyMs }) => keyMs)));
  note('key to screen, by SSH', spread(runs.ssh.flatMap(({ keyMs }) => keyMs)));
}

/** Tabs stop reading their sockets, and go on pressing keys that each change a large window's picture. */
async function frozenTabs(server: Server) {
  const tabs = await Promise.all(
    Array.from({ length: FROZEN.tabs }, async (_, index) => {
      const { cookie } = await load(server.webPort, '/');
      const size = { columns: 200, rows: 60 };
      const tab = await BrowserTab.open(server.webPort, cookie, { address: '/', size });
      await tab.shows(/Your name/);
      tab.write(`frozen ${index}\r`);
      await tab.shows(/Lobby/);
      tab.socket.pause();
      return tab;
    }),
  );
  const pressKeys = async () => {
    for (let key = 0; key < FROZEN.keys; key++) {
      for (const tab of tabs) tab.write(key % 8 < 4 ? '\x1b[B' : '\x1b[A');
      await sleep(20);
    }
    return server.read('collected');
  };
  const [before, after] = [await pressKeys(), await pressKeys()];
  if (after.connected !== FROZEN.tabs) throw new Error('A frozen tab was disconnected before its time');
  const kib = (heldKib(after) - heldKib(before)) / FROZEN.tabs;
  const grows = `a frozen tab's memory grows, over ${FROZEN.keys} more keys, by`;
  check(grows, `${kib.toFixed(1)} KiB`, `at most ${FROZEN.mostKib} KiB`, kib <= FROZEN.mostKib);

  let unread = 0;
  for (const tab of tabs) tab.on('data', (data: Buffer) => (unread += data.length)).socket.resume();
  await sleep(1000);
  note('  sent to it in all', `${(unread / FROZEN.tabs / 1024).toFixed(0)} KiB`);
}

async function main() {
  const server = await serve(
    '--web',
    '0',
    '--limit-loopback',
    '--room-timeout',
    '1',
    '--stall-timeout',
    '120',
  );
  for (const part of [firstClass, firstVisit, besideSsh, frozenTabs]) await part(server);
  const { faults } = await server.read('now');
  if ((await server.stop()) !== 0 || faults > 0) throw new Error('The server had a fault');
  process.exit();
}

void main();
