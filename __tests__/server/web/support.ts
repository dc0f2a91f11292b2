// A browser made of plain http and ws clients, which does what the page does.
import { once } from 'node:events';
import fs from 'node:fs';
import http from 'node:http';
import path from 'node:path';
import { WebSocket } from 'ws';
import { ESCAPE_WAIT_MS } from '../../../src/screen/terminal/keys';
import { digestOfCookie, fingerprintOfDigest } from '../../../src/server/keys';
import type { WebOptions } from '../../../src/server/web/options';
import { SOCKET_PATH, type PageMessage, type ServerMessage } from '../../../src/server/web/protocol';
import { Emulator, KEY, until } from '../../support/emulator';
import { scratchFolder } from '../../support/scratch';
import { Host } from '../support';

export const PAGE = '<!doctype html><title>Wonderland</title>';
export const SCRIPT = 'console.log("Curiouser and curiouser");\n'.repeat(100);

const tabs: Tab[] = [];
// This runs before the hosts are stopped, whose fake clocks would never give up on a tab.
afterEach(() => tabs.splice(0).forEach(({ socket }) => socket.terminate()));

type HostOptions = Omit<NonNullable<Parameters<typeof Host.start>[0]>, 'web'>;

export function webHost(options: HostOptions = {}, web: Partial<WebOptions> = {}) {
  const folder = scratchFolder();
  fs.writeFileSync(path.join(folder, 'index.html'), PAGE);
  fs.writeFileSync(path.join(folder, 'page.js'), SCRIPT);
  return Host.start({ ...options, web: { port: 0, folder, ...web } });
}

export function portOf(host: Host) {
  return host.server.web!.address.port;
}

export async function get(
  host: Host,
  address: string,
  headers: http.OutgoingHttpHeaders = {},
  method = 'GET',
) {
  const request = http.request({
    host: '127.0.0.1',
    port: portOf(host),
    path: address,
    headers,
    method,
    agent: false,
  });
  const [response] = (await once(request.end(), 'response')) as [http.IncomingMessage];
  const body = Buffer.concat(await response.toArray());
  return { status: response.statusCode, headers: response.headers, body, text: body.toString() };
}

/** Holds a cookie. After a restart, give it the new `host`. */
export class Browser {
  cookie = '';
  keepsCookies = true;

  constructor(
    public host: Host,
    readonly headers: http.OutgoingHttpHeaders = {},
  ) {}

  get secret() {
    return this.cookie.replace(/.*=/, '');
  }

  get fingerprint() {
    return fingerprintOfDigest(digestOfCookie(this.secret));
  }

  async get(address: string) {
    const response = await get(this.host, address, { ...this.headers, cookie: this.cookie });
    if (this.keepsCookies) this.cookie = response.headers['set-cookie']?.[0]?.split(';')[0] ?? this.cookie;
    return response;
  }

  async open(address = '/', resume?: string) {
    await this.get(address);
    return this.connect(address, resume);
  }

  async connect(address = '/', resume?: string) {
    const tab = new Tab(this, address, resume);
    await once(tab.socket, 'open');
    const size = address.endsWith('?plain') ? undefined : { columns: 80, rows: 24 };
    tab.send({ type: 'open', address, size, resume });
    return tab;
  }

  /** Gives a name at the welcome. */
  async named(name: string, address = '/') {
    const tab = await this.open(address);
    await tab.giveName(name);
    return tab;
  }

  async guest(name: string, address = '/') {
    const first = await this.open(address);
    await first.sees('Your name');
    await first.press(KEY.enter, 'y');
    expect(await first.ends()).toMatchObject({ afterwards: 'reconnect' });
    const tab = await first.again();
    await tab.giveName(name);
    return tab;
  }
}

export class Tab extends Emulator {
  readonly socket: WebSocket;
  readonly messages: ServerMessage[] = [];
  confirms = true;

  constructor(
    readonly browser: Browser,
    public address: string,
    public resume: string | undefined,
  ) {
    super();
    const headers = { ...browser.headers, cookie: browser.cookie };
    this.socket = new WebSocket(`ws://127.0.0.1:${portOf(browser.host)}${SOCKET_PATH}`, { headers });
    this.socket
      .on('error', () => undefined)
      .on('message', (data, isBinary) => {
        if (isBinary) this.write(String(data));
        else this.take(JSON.parse(String(data)));
      });
    tabs.push(this);
  }

  get isOpen() {
    return this.socket.readyState === WebSocket.OPEN;
  }

  send(message: PageMessage) {
    this.socket.send(JSON.stringify(message));
  }

  async settle() {
    await this.roundTrip();
    await this.browser.host.settle();
    await this.roundTrip();
  }

  async press(...keys: string[]) {
    for (const key of keys) {
      this.socket.send(Buffer.from(key));
      await this.settle();
      if (key === KEY.escape) await this.wait(ESCAPE_WAIT_MS);
    }
  }

  async wait(ms: number) {
    for (let left = ms; left > 0; left -= 5000) {
      await this.browser.host.wait(Math.min(left, 5000));
      await this.settle();
    }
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

  async giveName(name: string) {
    await this.sees('Your name');
    await this.press(name, KEY.enter);
    await until(
      () => !this.shows('Welcome to Wonderland'),
      () => this.text,
    );
    await this.settle();
  }

  /** Words may be wrapped over a dialog's lines. */
  sees(wanted: string) {
    return until(
      () => this.text.replace(/[\s│]+/g, ' ').includes(wanted),
      () => `for ${wanted} on:\n${this.text}\n${JSON.stringify(this.messages.at(-1))}`,
    );
  }

  reads(wanted: string) {
    return until(
      () => this.raw.includes(wanted),
      () => `for ${wanted} in:\n${this.raw}`,
    );
  }

  /** Resolves to the server's last word, if it had one. */
  async ends() {
    await until(
      () => this.socket.readyState === WebSocket.CLOSED,
      () => this.text,
    );
    const end = this.messages.find((message) => message.type === 'end');
    return end && { afterwards: end.afterwards, text: end.text };
  }

  /** Loses the link, and waits until the server has noticed. */
  async drop() {
    const { connections } = this.browser.host.server.services;
    const before = connections.size;
    this.socket.terminate();
    await until(() => connections.size < before);
  }

  /** Connects again, as the page does by itself or after a reload. */
  again() {
    return this.browser.connect(this.address, this.resume);
  }

  private take(message: ServerMessage) {
    this.messages.push(message);
    if (message.type === 'confirm' && this.confirms) this.send({ type: 'confirmed' });
    if (message.type !== 'place') return;
    this.address = this.address.replace(/^[^?]*/, message.path);
    this.resume = message.resume;
  }

  private roundTrip() {
    if (!this.isOpen || this.socket.isPaused) return undefined;
    return new Promise<void>((resolve) => {
      const done = () => resolve(void this.socket.off('pong', done).off('close', done));
      this.socket.on('pong', done).on('close', done).ping();
    });
  }
}

/** The code that a player's Settings give. */
export async function linkCodeOf(host: Host, name: string) {
  return host.server.services.linkCodes.issue(host.frontOf(name).session.player);
}

/** A room whose owner is an SSH player. */
export async function roomOf(host: Host, name = 'Teacher') {
  await host.player(name);
  const owner = await host.call(name, { key: host.keyOf(name), command: 'room new quest' });
  await until(() => host.server.services.rooms.all[0]?.roster.people.length);
  await host.settle();
  const room = host.server.services.rooms.all[0]!;
  return { owner, room, code: room.state.code };
}

/** Stops the server, and starts another on its saves. */
export async function restart(host: Host, ...browsers: Browser[]) {
  await host.stop();
  const next = await webHost({ saves: host.saves, time: host.clock.time });
  for (const browser of browsers) browser.host = next;
  return next;
}
