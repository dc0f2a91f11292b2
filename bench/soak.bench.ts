// Visitors come and go for an hour, and the heap must not grow. WONDERLAND_MINUTES changes the length.
import { setTimeout as sleep } from 'node:timers/promises';
import { SeededDice } from '../src/engine/dice';
import { newPrivateKey } from '../src/server/ssh/keys';
import { grouped } from '../src/text/format';
import { serve } from './server/serve';
import { Visitor } from './server/visitor';
import { check, note } from './support/measure';

const MINUTES = Number(process.env.WONDERLAND_MINUTES ?? 60);
const READINGS = 12;
const AT_ONCE = 10;
const REGULARS = 30;
const KEYS_A_VISIT = 80;
const KEY_MS = 250;
const MOST_GROWTH_MIB = 2;

const [ENTER, ESCAPE, UP, DOWN, RIGHT, LEFT] = ['\r', '\x1b', '\x1b[A', '\x1b[B', '\x1b[C', '\x1b[D'];
const KEYS = [ENTER, ENTER, ENTER, ENTER, ENTER, ESCAPE, UP, DOWN, DOWN, RIGHT, LEFT, ...'\t 123asssrhp+?'];
const LINES = ['', '', '', '1', '2', '3', '4', 'a', 's', 's', 'i', 'b', 'stop'];
const PLACES = ['Race', 'Battle', 'Quest', 'Gauntlet', 'Lobby', 'Replays', 'Record', 'Top 5', 'Continue'];
const TERMINALS = ['xterm-256color', 'xterm-256color', 'screen', 'linux', 'vt100'];

const dice = new SeededDice('soak', 'visitors');
const pick = <T>(choices: readonly T[]) => choices[dice.roll(choices.length) - 1];
const anySize = () => ({ cols: 79 + dice.roll(80), rows: 23 + dice.roll(30) });
const mib = (bytes: number) => `${(bytes / 2 ** 20).toFixed(1)} MiB`;

const regulars = Array.from({ length: REGULARS }, () => newPrivateKey());
let visits = 0;

async function wander({ channel }: Visitor, act: () => unknown) {
  for (let left = dice.roll(KEYS_A_VISIT); left > 0 && channel.readable; left--) {
    act();
    await sleep(KEY_MS);
  }
}

async function inFullScreen(visitor: Visitor, port: number) {
  await visitor.connect(port, { term: pick(TERMINALS), ...anySize() });
  const { channel } = visitor;
  await visitor.type(undefined, /Welcome|Lobby/);
  if (/Welcome/.test(visitor.heard)) await visitor.type('', /Lobby/);
  // The first rows of the main menu are the daily, the games and the lobby.
  channel.write(`${dice.roll(pick([8, 9]))}`);
  await wander(visitor, () => {
    const { cols, rows } = anySize();
    const [x, y] = [dice.roll(80), dice.roll(24)];
    if (dice.roll(40) === 1) channel.setWindow(rows - 3, cols - 10, 0, 0);
    else channel.write(dice.roll(15) === 1 ? `\x1b[<0;${x};${y}M\x1b[<0;${x};${y}m` : pick(KEYS));
  });
  if (dice.roll(3) === 1) channel.write('\x03');
}

async function inPlainMode(visitor: Visitor, port: number) {
  await visitor.arrive(port);
  visitor.channel.write(`${pick(PLACES)}\n`);
  await wander(visitor, () => visitor.channel.write(`${pick(LINES)}\n`));
}

async function askForScores(visitor: Visitor, port: number) {
  await visitor.logIn(port);
  await new Promise((done) =>
    visitor.client.exec('scores', (_, channel) => channel.resume().on('close', done)),
  );
}

const onlyLogIn = (visitor: Visitor, port: number) => visitor.logIn(port);
const WAYS = [...Array(6).fill(inFullScreen), inPlainMode, inPlainMode, askForScores, onlyLogIn];

async function visit(port: number) {
  const key = pick([() => undefined, newPrivateKey, () => pick(regulars)])();
  const visitor = new Visitor(`visitor ${++visits}`, key);
  await pick(WAYS)(visitor, port);
  if (dice.roll(3) === 1) visitor.client.destroy();
  await visitor.leave();
}

async function run() {
  const server = await serve('--idle-timeout', `${Math.ceil(MINUTES) * 120}`);
  // Whatever a screen keeps of those who have left would go with it, so this one stays throughout.
  const onlooker = new Visitor('onlooker');
  await onlooker.connect(server.port, { term: 'xterm-256color', cols: 80, rows: 24 });
  await onlooker.type(undefined, /Welcome/);
  const { text } = await onlooker.type('', /Lobby/);
  onlooker.channel.write(/(\d)\W*Lobby/.exec(text.replace(/\x1b\[[\d;]*\w/g, ' '))![1]);

  const start = performance.now();
  const readings: number[] = [];
  while (readings.length < READINGS) {
    const until = start + ((readings.length + 1) * MINUTES * 60_000) / READINGS;
    const keepComing = async () => {
      do await visit(server.port);
      while (performance.now() < until);
    };
    await Promise.all(Array.from({ length: AT_ONCE }, keepComing));
    const { memory, workers } = await server.read('emptied', 1);
    const held = memory.heapUsed + memory.external;
    readings.push(held);
    note(
      `${((performance.now() - start) / 60_000).toFixed(0)} min, ${grouped(visits)} visits`,
      `heap and buffers ${mib(held)}, workers ${mib(workers.heapBytes)}, resident ${mib(memory.rss)}`,
    );
  }
  // In the first quarter code is compiled and caches fill. The lowest reading has no game that a worker still holds.
  const lowestIn = (quarter: number) =>
    Math.min(...readings.slice(((quarter - 1) * READINGS) / 4, (quarter * READINGS) / 4));
  const growth = lowestIn(4) - lowestIn(2);
  check(
    'growth of the heap and buffers, from the second quarter to the last',
    mib(growth),
    `at most ${MOST_GROWTH_MIB} MiB`,
    growth <= MOST_GROWTH_MIB * 2 ** 20,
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
