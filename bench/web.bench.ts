// What a browser costs: its first visit, a class's arrival, and a round beside the same round over SSH.
// WONDERLAND_SECONDS is the length of a round, and WONDERLAND_TURNS how many rounds each transport plays.
import { once } from 'node:events';
import fs from 'node:fs';
import http from 'node:http';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { MOST_PLAYERS } from '../src/server/rooms/members';
import { FILES_PATH, PAGE_FILE, PAGE_FOLDER } from '../src/server/web/protocol';
import { PUPIL_KINDS } from './server/games';
import type { Tally } from './server/player';
import { serve, type Reading } from './server/serve';
import { spread } from './server/timings';
import { OTHER_MENU, Visitor } from './server/visitor';
import { check, median, note, ROOT, setting } from './support/measure';

const SECONDS = setting('WONDERLAND_SECONDS', 20, 120);
const TURNS = setting('WONDERLAND_TURNS', 3, 20);
const FIRST_VISIT_BYTES = 300_000;

/** Every file of the page, with the headers, as it crosses the network. */
async function firstVisit() {
  const server = await serve('--web', '0');
  const files = fs.readdirSync(path.join(ROOT, PAGE_FOLDER));
  let bytes = 0;
  for (const name of files) {
    const address = `http://127.0.0.1:${server.webPort}${name === PAGE_FILE ? '/' : FILES_PATH + name}`;
    const request = http.get(address, { agent: false, headers: { 'accept-encoding': 'gzip' } });
    const [response] = (await once(request, 'response')) as [http.IncomingMessage];
    if (response.statusCode !== 200) throw new Error(`${address} gave ${response.statusCode}`);
    const { socket } = response;
    await response.toArray();
    bytes += socket.bytesRead;
  }
  check('the first visit', `${(bytes / 1000).toFixed(0)} KB`, 'under 300 KB', bytes < FIRST_VISIT_BYTES);
  await server.stop();
}

const heldBytes = ({ memory }: Reading) => memory.heapUsed + memory.external;

/** A full room comes to a new server by one transport, and plays a quest. */
async function lesson(transport: 'ssh' | 'web') {
  const server = await serve('--web', '0', '--limit-loopback');
  const tally: Tally = { timings: [], newGames: [], unsaved: 0 };
  const pupils = Array.from({ length: MOST_PLAYERS }, () => new PUPIL_KINDS.quest(tally));
  const teacher = new Visitor('teacher');
  await teacher.connect(server.port, false, 'room new quest');
  const [, code] = /Room ([A-Z]{4})/.exec((await teacher.type(undefined, OTHER_MENU)).text)!;
  await teacher.type('You', /do not play/);

  const empty = await server.read('collected');
  const start = performance.now();
  await Promise.all(
    pupils.map(async (pupil, index) => {
      const name = `pupil ${index}`;
      if (transport === 'web') await pupil.browse(server.webPort, `/${code}`);
      else await pupil.connect(server.port, name, `room ${code}`);
      await pupil.reach(transport === 'web' ? `${name}\r` : '\r', /Room [A-Z]{4}/);
    }),
  );
  const joinedMs = performance.now() - start;
  const full = await server.read('now');

  await Promise.all([teacher.type('1', /starts in/), ...pupils.map((pupil) => pupil.reach('', / left[^]*Esc room/))]);
  const from = await server.read('from');
  for (const pupil of pupils) void pupil.playRound();
  await sleep(SECONDS * 1000);
  const to = await server.read('to');
  const playing = await server.read('collected');
  for (const pupil of pupils) pupil.leave();
  if ((await server.stop()) !== 0 || to.faults > 0) throw new Error('The server had a fault');
  return {
    joinedMs,
    keyMs: tally.timings.map(({ ms }) => ms),
    arrivalMs: (full.runningMs - empty.runningMs) / MOST_PLAYERS,
    playMs: (to.runningMs - from.runningMs) / MOST_PLAYERS,
    visitMs: (to.runningMs - empty.runningMs) / MOST_PLAYERS,
    kib: (heldBytes(playing) - heldBytes(empty)) / MOST_PLAYERS / 1024,
  };
}

async function main() {
  await firstVisit();
  const [ssh, web]: Awaited<ReturnType<typeof lesson>>[][] = [[], []];
  for (let turn = 0; turn < TURNS; turn++) {
    ssh.push(await lesson('ssh'));
    web.push(await lesson('web'));
  }
  const joinedMs = Math.max(...web.map((each) => each.joinedMs));
  const joined = `${MOST_PLAYERS} sockets from one address are named and in a room after`;
  check(joined, `${joinedMs.toFixed(0)} ms`, '2,000 ms', joinedMs <= 2000);
  const against = (figure: 'arrivalMs' | 'playMs' | 'visitMs' | 'kib', unit: string) => {
    const [ours, theirs] = [web, ssh].map((runs) => median(runs.map((each) => each[figure])));
    const text = `${(ours / theirs).toFixed(2)}× (${ours.toFixed(1)} ${unit} against ${theirs.toFixed(1)} ${unit})`;
    return [text, 'no more than over SSH', ours <= theirs] as const;
  };
  check(`a player's processor time, to arrive and play for ${SECONDS} s`, ...against('visitMs', 'ms'));
  note('  to arrive', against('arrivalMs', 'ms')[0]);
  note('  to play', against('playMs', 'ms')[0]);
  check("a player's memory", ...against('kib', 'KiB'));
  note('key to screen, by socket', spread(web.flatMap(({ keyMs }) => keyMs)));
  note('key to screen, by SSH', spread(ssh.flatMap(({ keyMs }) => keyMs)));
  process.exit();
}

void main();
