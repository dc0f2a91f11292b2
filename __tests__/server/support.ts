import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { once } from 'node:events';
import type { Socket } from 'node:net';
import { setImmediate as nextTurn } from 'node:timers/promises';
import {
  Client,
  type ClientCallback,
  type ClientChannel,
  type ConnectConfig,
  type PseudoTtyOptions,
} from 'ssh2';
import type { Arcade } from '../../src/engine/arcade';
import { startDaily } from '../../src/engine/daily/start';
import { GameList } from '../../src/engine/game-list';
import type { Match } from '../../src/engine/match/match';
import type { GameRunner } from '../../src/engine/match/runner';
import { GAMES } from '../../src/games';
import type { ScreenManager } from '../../src/screen/manager';
import { ESCAPE_WAIT_MS } from '../../src/screen/terminal/keys';
import { fingerprintOf, newPrivateKey, readKey } from '../../src/server/ssh/keys';
import { DEFAULT_LIMITS, type Limits } from '../../src/server/limits';
import { ArcadeServer } from '../../src/server/server';
import { RESIZE_PAUSE_MS } from '../../src/server/session/fronts';
import type { WebOptions } from '../../src/server/web/options';
import { decode } from '../../src/storage/formats/format';
import { SCORES_FILE } from '../../src/storage/scores';
import { FakeClock } from '../support/clock';
import { wonderland } from '../support/command';
import { Emulator, KEY, until } from '../support/emulator';
import { FORMATS, GAME_LIST, runnerOf } from '../support/games';
import { seedWhere } from '../support/plans';
import { testArcade } from '../support/seat';

export const RESTORED = '\x1b[?25h\x1b[?1049l';

const hosts: Host[] = [];

/** The server's end of each connection. */
const accepted: Socket[] = [];
const noteAccepted = ({ socket }: any) => void accepted.push(socket);
beforeAll(() => subscribe('net.server.socket', noteAccepted));
afterAll(() => void unsubscribe('net.server.socket', noteAccepted));

afterEach(async () => {
  jest.restoreAllMocks();
  accepted.length = 0;
  for (const host of hosts.splice(0)) {
    for (const client of host.clients) socketOf(client).destroy();
    await host.stop();
    expect(host.faults).toEqual([]);
  }
});

export function socketOf(client: Client): Socket {
  return (client as any)._sock;
}

/** Resolves once the server has read all that was sent, and all that it wrote before has arrived. */
async function roundTrip(client: Client) {
  const socket = socketOf(client);
  const peer = accepted.findLast((each) => each.remotePort === socket.localPort);
  // Counting bytes is far cheaper than a ping, and loopback seldom takes longer than a turn or two.
  for (let turns = 0; turns < 4; turns++) {
    await nextTurn();
    if (!socket.writable || socket.isPaused()) return undefined;
    if (peer?.bytesRead === socket.bytesWritten && peer.bytesWritten === socket.bytesRead) return undefined;
  }
  return new Promise((resolve) => {
    (client as any)._callbacks.push(resolve);
    (client as any)._protocol.ping();
  });
}

/** Before the next shell, and with no reply wanted, as OpenSSH does. ssh2's own option miscounts the replies. */
function sendEnvironment(client: Client, env: Record<string, string>) {
  const protocol = (client as any)._protocol;
  protocol.shell = (id: number, wantReply: boolean) => {
    delete protocol.shell;
    for (const [name, value] of Object.entries(env)) protocol.env(id, name, value, false);
    protocol.shell(id, wantReply);
  };
}

/** Has the next game be the first whose unplayed runner suits a test. */
export function rigGame(suits: (runner: GameRunner<any>) => unknown) {
  const { newRecord } = GameList.prototype;
  jest.spyOn(GameList.prototype, 'newRecord').mockImplementationOnce((newGame, owners) => {
    const recordWith = (seed: string) => newRecord.call(GAME_LIST, newGame, owners, seed);
    return recordWith(seedWhere((seed) => suits(runnerOf(recordWith(seed)))));
  });
}

/** Has the next game end with this seat on the exit. */
export function rigRace(winner: 0 | 1) {
  rigGame((runner) => {
    while (!runner.over) runner.stepQuietly();
    const { result } = runner.position();
    return result.winner === winner && result.reason === 'exit';
  });
}

export interface CallOptions {
  /** A private key; a guest has none. */
  key?: string;
  pty?: PseudoTtyOptions | false;
  env?: Record<string, string>;
  /** In place of a shell. */
  command?: string;
}

/** A server on loopback, in this process, on a fake clock. */
export class Host {
  readonly clock = new FakeClock();
  readonly log: string[] = [];
  readonly faults: unknown[] = [];
  readonly clients: Client[] = [];
  arcade!: Arcade;
  server!: ArcadeServer;
  keys = new Map<string, string>();

  static async start(
    options: Partial<Limits> & {
      saves?: string;
      authorizedKeys?: string;
      time?: number;
      web?: WebOptions;
    } = {},
  ) {
    const host = new Host();
    host.clock.time = options.time ?? host.clock.time;
    host.arcade = testArcade({
      saves: options.saves,
      clock: host.clock,
      hosted: true,
      mostKiB: options.maxCampaign,
    });
    host.server = await ArcadeServer.start(host.arcade, {
      games: GAMES,
      host: '127.0.0.1',
      port: 0,
      limits: { ...DEFAULT_LIMITS, ...options },
      authorizedKeys: options.authorizedKeys,
      web: options.web,
      log: (line) => host.log.push(line),
      fault: (error) => host.faults.push(error),
    });
    hosts.push(host);
    return host;
  }

  get port() {
    return this.server.address.port;
  }

  get saves() {
    return this.arcade.disk.root;
  }

  get matches() {
    return [...this.arcade.live.values()];
  }

  /** The server's side of someone's terminal. */
  frontOf(name: string) {
    return this.server.services.lobby.everyone.findLast((front) => front.session.name === name)!;
  }

  keyOf(user: string) {
    if (!this.keys.has(user)) this.keys.set(user, newPrivateKey());
    return this.keys.get(user)!;
  }

  async connect(config: ConnectConfig) {
    const client = new Client().on('error', () => undefined);
    this.clients.push(client);
    client.connect({ host: '127.0.0.1', port: this.port, username: 'visitor', ...config }).setNoDelay(true);
    const closed = once(client, 'close').then(() => Promise.reject(new Error('The server hung up')));
    await Promise.race([once(client, 'ready'), closed]);
    return client;
  }

  /** Logs in and opens a session, without waiting for what it shows. */
  async call(username: string, { key, ...options }: CallOptions = {}) {
    return Caller.open(this, await this.connect({ username, privateKey: key, tryKeyboard: !key }), options);
  }

  /** Someone at the main menu with the key of their name. */
  async player(name: string) {
    const caller = await this.call(name, { key: this.keyOf(name) });
    await caller.sees(/Your name|Lobby/);
    if (caller.shows('Your name')) await caller.press(KEY.enter);
    await caller.sees('Lobby');
    return caller;
  }

  async guest(name: string) {
    const caller = await this.call(name);
    await caller.sees('Your name');
    await caller.press(KEY.enter);
    await caller.sees('Lobby');
    return caller;
  }

  async run(command: string, config: ConnectConfig = { tryKeyboard: true }) {
    const client = await this.connect(config);
    const result = { stdout: '', stderr: '', status: -1 };
    await new Promise((resolve, reject) =>
      client.exec(command, (error, channel) => {
        if (error) return reject(error);
        channel.setEncoding('utf8').on('data', (text: string) => (result.stdout += text));
        channel.stderr.on('data', (data) => (result.stderr += data));
        channel.on('exit', (status) => (result.status = status)).on('close', resolve);
      }),
    );
    client.end();
    return result;
  }

  /** Runs `wonderland host …` on this server's directory, whether it still runs or not. */
  command(...args: string[]) {
    return wonderland(['host', ...args], { saves: this.saves, clock: new FakeClock(this.clock.time) });
  }

  fingerprintOf(user: string) {
    return fingerprintOf(readKey(this.keyOf(user))!);
  }

  async entries() {
    const found = decode(FORMATS.scores, (await this.arcade.disk.read(SCORES_FILE)) ?? '');
    return found.is === 'good' ? found.value.lists.flatMap((list) => list.entries) : [];
  }

  logged(wanted: RegExp) {
    return until(
      () => this.log.some((line) => wanted.test(line)),
      () => `for ${wanted} in:\n${this.log.join('\n')}`,
    );
  }

  /** Waits until nothing more happens without a key or the passing of time. */
  async settle() {
    await Promise.all(this.clients.map(roundTrip));
    await this.rest();
    await Promise.all(this.clients.map(roundTrip));
  }

  async wait(ms: number) {
    const end = this.clock.time + ms;
    while (this.clock.fireNext(end)) await this.rest();
    this.clock.time = end;
    await this.settle();
  }

  /** Lets time pass until something is true on the server. */
  async waitUntil(reached: () => unknown) {
    while (!reached()) {
      this.clock.fireNext();
      await this.rest();
      if (this.server.services.lobby.headcount === 0) throw new Error('Everyone has gone');
    }
    await this.settle();
  }

  /** Has the computer throw for both players of a race, with no delay, to its end. */
  playOut(match: Match) {
    match.delay = 0;
    for (const seat of [0, 1] as const) match.bus.emit('command', { type: 'auto', seat });
    return this.waitUntil(() => match.ended);
  }

  stop() {
    return this.server.stop();
  }

  private async rest() {
    const busy = () =>
      this.clock.workWaiting ||
      this.matches.some((match) => match.storing) ||
      this.server.services.rooms.all.some(({ round }) => round?.ready === false) ||
      this.server.services.lobby.everyone.some((front) => (front as ScreenManager).busy);
    do {
      await until(() => !busy());
      await this.arcade.disk.idle();
      await new Promise(setImmediate);
    } while (busy());
  }
}

/** A person at a terminal, at the far end of a real SSH session. */
export class Caller extends Emulator {
  channel!: ClientChannel;
  status: number | undefined;
  closed = false;

  constructor(
    readonly host: Host,
    readonly client: Client,
  ) {
    super();
  }

  static async open(host: Host, client: Client, { pty = {}, env = {}, command }: CallOptions = {}) {
    const caller = new Caller(host, client);
    const window = pty && { term: 'xterm-256color', cols: 80, rows: 24, ...pty };
    if (Object.keys(env).length > 0) sendEnvironment(client, env);
    const start = (opened: ClientCallback) =>
      command ? client.exec(command, { pty: window || undefined }, opened) : client.shell(window, opened);
    await new Promise((resolve, reject) =>
      start((error, channel) => {
        if (error) return reject(error);
        caller.channel = channel;
        channel.setEncoding('utf8').on('data', (text: string) => caller.write(text));
        channel.stderr.on('data', (data) => caller.write(String(data)));
        channel.on('exit', (status) => (caller.status = status)).on('close', () => (caller.closed = true));
        resolve(channel);
      }),
    );
    return caller;
  }

  sees(wanted: string | RegExp) {
    return until(
      () => this.shows(wanted),
      () => `for ${wanted} on:\n${this.text}`,
    );
  }

  /** For plain mode, whose lines scroll away. */
  reads(wanted: string) {
    return until(
      () => this.raw.includes(wanted),
      () => `for ${wanted} in:\n${this.raw}`,
    );
  }

  ends() {
    return until(
      () => this.closed,
      () => this.text,
    );
  }

  async press(...keys: string[]) {
    for (const key of keys) {
      this.channel.write(key);
      await this.host.settle();
      if (key === KEY.escape) await this.host.wait(ESCAPE_WAIT_MS);
    }
  }

  wait(ms: number) {
    return this.host.wait(ms);
  }

  async resize(columns: number, rows: number) {
    this.terminal.resize(columns, rows);
    this.channel.setWindow(rows, columns, 0, 0);
    await this.host.settle();
    await this.host.wait(RESIZE_PAUSE_MS);
  }

  async choose(...labels: string[]) {
    for (const label of labels) {
      for (let moves = 0; !this.selected?.startsWith(label); moves++) {
        if (moves > 40) throw new Error(`No item "${label}" on:\n${this.text}`);
        await this.press(KEY.down);
      }
      await this.press(KEY.enter);
    }
  }

  /** Loses the connection with no goodbye. */
  async drop() {
    const closings = () => this.host.log.filter((line) => line.includes(' closed: ')).length;
    const before = closings();
    socketOf(this.client).destroy();
    await until(() => closings() > before);
    await this.host.settle();
  }
}

/** Takes two people from the main menu into a race. Whoever accepts has seat 0. */
export async function duel(challenger: Caller, accepter: Caller, accepterName: string) {
  await challenger.choose('Lobby', accepterName, 'Send the challenge');
  await accepter.choose('Lobby', 'Answer');
  await accepter.press('y');
  await Promise.all([challenger.sees('(you)'), accepter.sees('(you)')]);
  return challenger.host.matches.at(-1)!;
}

/** Plays on the server's side: for tests that are not about the keys of a game. */
export async function finish(caller: Caller, name: string) {
  const { match } = caller.host.frontOf(name).session.ownSeat!;
  await caller.host.waitUntil(() => {
    const { solution, step, definition } = match;
    const waiting = match.awaited.length > 0;
    match.bus.emit(
      'command',
      waiting
        ? { type: 'choose', seat: 0, choice: definition.autoChoice!(step.position, 0, solution) }
        : { type: 'hurry' },
    );
    return match.ended;
  });
}

/** Puts `winner` in the top 5, and leaves both at the end of their race. */
export async function winDuel(winner: Caller, name: string, loser: Caller) {
  rigRace(0);
  await winner.host.playOut(await duel(loser, winner, name));
}

/** A whole daily game and back to the main menu, all on the server's side. */
export async function playDaily(caller: Caller, name: string, game = 'quest', hint = false) {
  const front = caller.host.frontOf(name);
  await startDaily(front, game);
  const { match } = front.session.ownSeat!;
  await match.solving;
  if (hint) match.bus.emit('command', { type: 'hint' });
  await finish(caller, name);
  await front.home();
  await caller.host.settle();
}
