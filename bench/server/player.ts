import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { Client, type CipherAlgorithm, type ClientChannel } from 'ssh2';
import { newPrivateKey } from '../../src/server/keys';

export interface Tally {
  latencies: number[];
  finished: number;
  unsaved: number;
}

// In OpenSSH's order, so that the server does the work that a stock client would give it.
const CIPHERS: CipherAlgorithm[] = ['chacha20-poly1305@openssh.com', 'aes128-ctr', 'aes128-gcm@openssh.com'];
const BOTTOM_LINE = /\x1b\[24;/;
const END_SCREEN = /rematch|Result/;
const TURN_OF_KEYS_MS = 1500;

/** A person with a key, who races the computer on auto-throw at the default speed, and skips to the end now and then. */
export class Player {
  frames = 0;
  private readonly client = new Client();
  private channel!: ClientChannel;
  private awaited: { pattern: RegExp; seen(): void } | undefined;
  private atTheEnd = false;
  private leaving = false;

  constructor(
    private readonly tally: Tally,
    private readonly raceMs: number,
  ) {}

  async join(port: number, username: string) {
    const options = { host: '127.0.0.1', port, username, privateKey: newPrivateKey() };
    await once(this.client.connect({ ...options, algorithms: { cipher: CIPHERS } }), 'ready');
    this.client.setNoDelay(true);
    this.channel = await new Promise((resolve, reject) =>
      this.client.shell({ term: 'xterm-256color', cols: 80, rows: 24 }, (error, channel) =>
        error ? reject(error) : resolve(channel),
      ),
    );
    this.channel.on('data', (data: Buffer) => this.see(data.toString('latin1')));
    await this.press('', /Welcome/);
    await this.press('\r', /Lobby/);
    await this.press('\r', /Opponent/);
    await this.press('\r', /throw/);
  }

  leave() {
    this.leaving = true;
    this.client.end();
  }

  async play() {
    await sleep(TURN_OF_KEYS_MS * Math.random());
    await this.press('a', BOTTOM_LINE);
    while (!this.leaving) {
      await sleep(TURN_OF_KEYS_MS * (0.5 + Math.random()));
      if (Math.random() < TURN_OF_KEYS_MS / this.raceMs && !this.atTheEnd) await this.press('s', END_SCREEN);
      if (this.atTheEnd) await this.raceAgain();
      await this.toggleAuto();
      await sleep(150);
      await this.toggleAuto();
    }
  }

  /** Only this key changes the bottom line, so a frame of the animation cannot pass for its answer. */
  private async toggleAuto() {
    if (this.atTheEnd || this.leaving) return;
    const pressedAt = performance.now();
    await this.press('a', BOTTOM_LINE);
    if (!this.atTheEnd) this.tally.latencies.push(performance.now() - pressedAt);
  }

  private async raceAgain() {
    await this.press('r', /throw/);
    await this.press('a', BOTTOM_LINE);
    this.atTheEnd = false;
    this.tally.finished++;
  }

  private press(key: string, pattern: RegExp) {
    if (key !== '' && !this.leaving) this.channel.write(key);
    return new Promise<void>((seen) => (this.awaited = { pattern, seen }));
  }

  private see(frame: string) {
    this.frames++;
    if (frame.includes('NOT SAVED')) this.tally.unsaved++;
    if (END_SCREEN.test(frame)) this.atTheEnd = true;
    if (!this.awaited?.pattern.test(frame)) return;
    this.awaited.seen();
    this.awaited = undefined;
  }
}
