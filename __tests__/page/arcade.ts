import { execFile } from 'node:child_process';
import { once } from 'node:events';
import net from 'node:net';
import path from 'node:path';
import { promisify } from 'node:util';
import { BIN, Pty, testEnvironment } from '../support/pty';
import { scratchFolder } from '../support/scratch';

/** Chromium is told that this name is loopback. It is no secure context, as a classroom's plain HTTP is none. */
export const HOST_NAME = 'arcade.test';

const NOON = require.resolve('../support/noon.js');

const run = promisify(execFile);
const networks: Network[] = [];
afterEach(() => networks.splice(0).forEach((network) => network.close()));

/** Stands between the browser and the server, keeps its port across a restart, and can fail. */
class Network {
  /** The server's port. */
  target = 0;
  private readonly links = new Set<readonly [net.Socket, net.Socket]>();
  private down = false;
  private readonly server = net.createServer((near) => {
    if (this.down) return void near.destroy();
    const far = net.connect(this.target, '127.0.0.1');
    const link = [near, far] as const;
    this.links.add(link);
    for (const end of link) end.setNoDelay().on('error', () => link.forEach((each) => each.destroy()));
    near.pipe(far).pipe(near);
  });

  async listen() {
    networks.push(this);
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
    return (this.server.address() as net.AddressInfo).port;
  }

  /** Ends every connection, and refuses new ones until `mend`. */
  cut() {
    this.down = true;
    for (const link of this.links) link.forEach((end) => end.destroy());
  }

  /** The same, but neither end is told: nothing arrives any more. */
  fallSilent() {
    this.down = true;
    for (const link of this.links) link.forEach((end) => end.unpipe());
  }

  mend() {
    this.down = false;
  }

  close() {
    this.cut();
    this.server.close();
  }
}

/** The built `serve --web`, as a host starts it. It is ended with the test. */
export class Arcade {
  readonly saves = scratchFolder();
  readonly network = new Network();
  url = '';
  private server!: Pty;
  private sshPort = '';

  private constructor(
    private readonly flags: readonly string[],
    private readonly env: Record<string, string>,
  ) {}

  static start(...flags: string[]) {
    return new Arcade(flags, {}).open();
  }

  /** With the same daily in every run. */
  static forDaily() {
    return new Arcade([], { NODE_OPTIONS: `--require ${JSON.stringify(NOON)}` }).open();
  }

  private async open() {
    this.url = `http://${HOST_NAME}:${await this.network.listen()}`;
    await this.serve();
    return this;
  }

  async serve() {
    const flags = ['--port', '0', '--web', '0', '--public-url', this.url, ...this.flags];
    const server = (this.server = Pty.arcade(['serve', '--json', ...flags], {
      saves: this.saves,
      env: this.env,
    }));
    await server.waitUntil(() => server.raw.includes('\n'));
    const started = JSON.parse(server.raw.split('\n')[0]!);
    this.sshPort = String(started.port);
    this.network.target = started.webPort;
  }

  async stop() {
    this.server.type('\x03');
    expect(await this.server.ended()).toBe(0);
  }

  /** Runs `wonderland host`, and returns its JSON. */
  async host(...args: string[]) {
    const env = testEnvironment(this.saves, this.env);
    return JSON.parse((await run(process.execPath, [BIN, 'host', ...args, '--json'], { env })).stdout);
  }

  /** OpenSSH on a terminal. */
  ssh(key: string, command: string) {
    const options = [
      `UserKnownHostsFile=${path.join(scratchFolder(), 'known')}`,
      'StrictHostKeyChecking=no',
      'IdentitiesOnly=yes',
      'LogLevel=ERROR',
    ].flatMap((option) => ['-o', option]);
    return new Pty('ssh', [
      '-F',
      'none',
      '-t',
      '-i',
      key,
      '-p',
      this.sshPort,
      ...options,
      '127.0.0.1',
      command,
    ]);
  }
}

export async function newKey() {
  const file = path.join(scratchFolder(), 'key');
  await run('ssh-keygen', ['-q', '-t', 'ed25519', '-N', '', '-f', file]);
  return file;
}
