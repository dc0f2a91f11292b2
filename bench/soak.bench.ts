// Visitors come and go for an hour, and the heap must not grow. WONDERLAND_MINUTES changes the length,
// and WONDERLAND_KEY_MS the time between keys.
import { setTimeout as sleep } from 'node:timers/promises';
import type { ClientChannel } from 'ssh2';
import { SeededDice } from '../src/engine/dice';
import { newPrivateKey } from '../src/server/ssh/keys';
import { grouped } from '../src/text/format';
import { BrowserTab, load, type Opening } from './server/browser';
import { serve } from './server/serve';
import { OTHER_MENU, Visitor } from './server/visitor';
import { check, note, setting } from './support/measure';

const MINUTES = Number(process.env.WONDERLAND_MINUTES ?? 60);
const READINGS = 12;
const AT_ONCE = 10;
const REGULARS = 30;
const KEYS_A_VISIT = 80;
const KEY_MS = setting('WONDERLAND_KEY_MS', 250, 10_000);
const LESSON_MS = 20_000;
const ROOM_SECONDS = 2;
const CHALLENGE = '/play/Q1MJ9561M11V';
const MOST_GROWTH_MIB = 2;
/** Two caches of 32 solutions, if all were quests of 310 KiB. */
const MOST_TABLES_MIB = 20;

const [ENTER, ESCAPE, UP, DOWN, RIGHT, LEFT] = ['\r', '\x1b', '\x1b[A', '\x1b[B', '\x1b[C', '\x1b[D'];
const KEYS = [ENTER, ENTER, ENTER, ENTER, ENTER, ESCAPE, UP, DOWN, DOWN, RIGHT, LEFT, ...'\t 123asssrhp+?'];
const LINES = ['', '', '', '1', '2', '3', '4', 'a', 's', 's', 'i', 'b', 'stop'];
const PLACES = ['Race', 'Battle', 'Quest', 'Gauntlet', 'Lobby', 'Replays', 'Record', 'Top 5', 'Continue'];
const TERMINALS = ['xterm-256color', 'xterm-256color', 'screen', 'linux', 'vt100'];

const dice = new SeededDice('soak', 'visitors');
const pick = <T>(choices: readonly T[]) => choices[dice.roll(choices.length) - 1];
const anySize = () => ({ cols: 79 + dice.roll(80), rows: 23 + dice.roll(30) });
const mib = (bytes: number) => `${(bytes / 2 ** 20).toFixed(1)} MiB`;

type Server = Awaited<ReturnType<typeof serve>>;
type Keyboard = Pick<ClientChannel, 'readable' | 'setWindow'> & { write(keys: string): unknown };

const regulars = Array.from({ length: REGULARS }, () => newPrivateKey());
const regularCookies = Array<string>(REGULARS).fill('');
/** The code of the room whose owner is there now. */
let lesson: string | undefined;
let visits = 0;

async function wander(keyboard: Keyboard, act: () => unknown) {
  for (let left = dice.roll(KEYS_A_VISIT); left > 0 && keyboard.readable; left--) {
    act();
    await sleep(KEY_MS);
  }
}

function pressKeys(keyboard: Keyboard) {
  // The first rows of the main menu are the daily, the games and the lobby.
  keyboard.write(`${dice.roll(pick([8, 9]))}`);
  return wander(keyboard, () => {
    const { cols, rows } = anySize();
    const [x, y] = [dice.roll(80), dice.roll(24)];
    if (dice.roll(40) === 1) keyboard.setWindow(rows - 3, cols - 10, 0, 0);
    else keyboard.write(dice.roll(15) === 1 ? `\x1b[<0;${x};${y}M\x1b[<0;${x};${y}m` : pick(KEYS));
  });
}

function typeLines(keyboard: Keyboard) {
  keyboard.write(`${pick(PLACES)}\n`);
  return wander(keyboard, () => keyboard.write(`${pick(LINES)}\n`));
}

async function inFullScreen(visitor: Visitor, port: number) {
  await visitor.connect(port, { term: pick(TERMINALS), ...anySize() });
  await visitor.type(undefined, /Welcome|Lobby/);
  if (/Welcome/.test(visitor.heard)) await visitor.type('', /Lobby/);
  await pressKeys(visitor.channel);
  if (dice.roll(3) === 1) visitor.channel.write('\x03');
}

async function inPlainMode(visitor: Visitor, port: number) {
  await visitor.arrive(port);
  await typeLines(visitor.channel);
}

async function askForScores(visitor: Visitor, port: number) {
  await visitor.logIn(port);
  await new Promise((done) =>
    visitor.client.exec('scores', (_, channel) => channel.resume().on('close', done)),
  );
}

/** Opens a room, which browsers then join, and runs one round. Only a guest does, who has no name to give. */
async function teach(visitor: Visitor, port: number) {
  if (lesson !== undefined || visitor.privateKey) return inFullScreen(visitor, port);
  lesson = '';
  await visitor.connect(port, false, `room new ${pick(['gauntlet', 'quest', 'race'])}`);
  [, lesson] = /Room ([A-Z]{4})/.exec((await visitor.type(undefined, OTHER_MENU)).text)!;
  await visitor.type('You', /do not play/);
  for (const computers of [/players: 1/, /players: 2/]) await visitor.type('Computer players', computers);
  await sleep(LESSON_MS / 4);
  await visitor.type('Start', /starts in/);
  await sleep(LESSON_MS / 2);
  visitor.channel.write('End the round\ny\n');
  await sleep(LESSON_MS / 4);
  lesson = undefined;
}

const onlyLogIn = (visitor: Visitor, port: number) => visitor.logIn(port);
const WAYS = [...Array(5).fill(inFullScreen), teach, inPlainMode, inPlainMode, askForScores, onlyLogIn];

async function bySsh({ port }: Server, name: string) {
  const visitor = new Visitor(name, pick([() => undefined, newPrivateKey, () => pick(regulars)])());
  await pick(WAYS)(visitor, port);
  if (dice.roll(3) === 1) visitor.client.destroy();
  await visitor.leave();
}

/** A browser that keeps no cookie is a guest. Half of the tabs lose their link once, and come back. */
async function byBrowser({ webPort }: Server, name: string) {
  const kind = pick(['guest', 'newcomer', 'regular']);
  const regular = dice.roll(REGULARS) - 1;
  const inRoom = lesson ? [`/${lesson}`, `/${lesson}`, `/${lesson}/screen`] : [];
  const address = pick(['/', '/', CHALLENGE, ...inRoom]);
  const { cookie } = await load(webPort, address, kind === 'regular' ? regularCookies[regular] : '');
  if (kind === 'regular') regularCookies[regular] = cookie;
  const { cols: columns, rows } = anySize();
  const size = dice.roll(5) === 1 ? undefined : { columns, rows };
  let opening: Opening = { address, size };
  for (let sockets = dice.roll(2); sockets > 0; sockets--) {
    const tab = await BrowserTab.open(webPort, kind === 'guest' ? '' : cookie, opening);
    if (/Welcome to/.test(await tab.shows(/[a-z]{4}/))) tab.write(`${name}${size ? '\r' : '\n'}`);
    await (size ? pressKeys(tab) : typeLines(tab));
    if (sockets > 1) tab.socket.terminate();
    else tab.end();
    opening = tab.wayBack;
  }
}

const visit = (server: Server) => pick([bySsh, bySsh, byBrowser])(server, `visitor ${++visits}`);

async function run() {
  const server = await serve(
    '--web',
    '0',
    '--room-timeout',
    `${ROOM_SECONDS}`,
    '--idle-timeout',
    `${Math.ceil(MINUTES) * 120 + 600}`,
  );
  // Whatever a screen keeps of those who have left would go with it, so this one stays throughout.
  const onlooker = new Visitor('onlooker');
  await onlooker.connect(server.port, { term: 'xterm-256color', cols: 80, rows: 24 });
  await onlooker.type(undefined, /Welcome/);
  const { text } = await onlooker.type('', /Lobby/);
  onlooker.channel.write(/(\d)\W*Lobby/.exec(text.replace(/\x1b\[[\d;]*\w/g, ' '))![1]);

  const start = performance.now();
  const readings: number[] = [];
  let mostTables = 0;
  while (readings.length < READINGS) {
    const until = start + ((readings.length + 1) * MINUTES * 60_000) / READINGS;
    const keepComing = async () => {
      do await visit(server);
      while (performance.now() < until);
    };
    await Promise.all(Array.from({ length: AT_ONCE }, keepComing));
    // An empty room is no leak until it has had its time.
    await sleep(1000 * (ROOM_SECONDS + 1));
    const { memory, codeBytes, tableBytes, workers } = await server.read('emptied', 1);
    // Random keys keep reaching functions that V8 has yet to optimise. The program's size bounds that code.
    // The tables swing by megabytes with the share of quests among the solutions that are kept.
    const held = memory.heapUsed + memory.external - codeBytes - tableBytes;
    mostTables = Math.max(mostTables, tableBytes);
    readings.push(held);
    note(
      `${((performance.now() - start) / 60_000).toFixed(0)} min, ${grouped(visits)} visits`,
      `heap and buffers ${mib(held)}, compiled code ${mib(codeBytes)}, tables ${mib(tableBytes)}, workers ${mib(workers.heapBytes)}, resident ${mib(memory.rss)}`,
    );
  }
  // In the first quarter caches fill. The lowest reading has no game that a worker still holds.
  const lowestIn = (quarter: number) =>
    Math.min(...readings.slice(((quarter - 1) * READINGS) / 4, (quarter * READINGS) / 4));
  const growth = lowestIn(4) - lowestIn(2);
  check(
    'growth of the heap and buffers without code and tables, from the second quarter to the last',
    mib(growth),
    `at most ${MOST_GROWTH_MIB} MiB`,
    growth <= MOST_GROWTH_MIB * 2 ** 20,
  );
  check(
    "the solvers' tables, at most",
    mib(mostTables),
    `${MOST_TABLES_MIB} MiB`,
    mostTables <= MOST_TABLES_MIB * 2 ** 20,
  );
  const { faults } = await server.read('now');
  const stayed = onlooker.channel.readable && /visitor \d/.test(onlooker.heard);
  const status = await server.stop();
  check(
    'once stopped',
    `status ${status}, ${faults} faults, the onlooker ${stayed ? 'saw them come' : 'was lost'}`,
    'status 0, no fault',
    status === 0 && faults === 0 && stayed,
  );
}

void run();
