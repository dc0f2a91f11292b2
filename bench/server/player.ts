import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { Client, type CipherAlgorithm, type ClientCallback, type ClientChannel } from 'ssh2';
import { newPrivateKey } from '../../src/server/ssh/keys';
import { BrowserTab, load } from './browser';
import { Visitor } from './visitor';

export interface Timing {
  /** Which sort of key, such as "quest, a saved choice". */
  readonly what: string;
  readonly ms: number;
  /** When it was pressed, by `performance.now`. */
  readonly at: number;
}

export interface Tally {
  timings: Timing[];
  /** From the key for another game until it is shown, by game. A gauntlet is dealt meanwhile. */
  newGames: Timing[];
  unsaved: number;
}

// In OpenSSH's order, so that the server does the work that a stock client would give it.
const CIPHERS: CipherAlgorithm[] = ['chacha20-poly1305@openssh.com', 'aes128-ctr', 'aes128-gcm@openssh.com'];
const OUTER_TEXT = /\x1b\[(1|24);(\d+)H((?:[^\x1b]+|\x1b\[[\d;]*m)*)/g;
const BELOW_THE_TOP = /\x1b\[(?!1;)\d+;\d+H/;
const PATIENCE_MS = 60_000;
// A server that is far behind reads Left and Right together, and has nothing to show. That counts as so long a wait.
const UNANSWERED_MS = 10_000;

const mainMenus = new Map<number, Promise<string>>();

/** A game's key in a server's main menu. A guest reads that menu once, since another checkout's may differ. */
async function digitOf(game: string, port: number) {
  const read = async () => {
    const guest = new Visitor('scout');
    await guest.arrive(port);
    await guest.leave();
    return guest.heard;
  };
  if (!mainMenus.has(port)) mainMenus.set(port, read());
  return new RegExp(`^(\\d)\\. ${game}`, 'im').exec(await mainMenus.get(port)!)![1]!;
}

/** A person with a key at an 80×24 terminal. They read only its top and bottom lines, which keeps a crowd cheap. */
export abstract class Player {
  frames = 0;
  bytes = 0;
  protected top = '';
  protected bottom = '';
  protected leaving = false;
  private lastFrameAt = 0;
  /** Whether the latest frame changed only the top line, as a room's clock does. */
  private onlyTop = false;
  private menuDigit = '';
  key = newPrivateKey();
  private wire: { write(key: string): void; end(): void } | undefined;
  private onFrame: (() => void) | undefined;

  constructor(
    readonly game: string,
    private readonly tally: Tally,
  ) {}

  async join(port: number, username: string) {
    this.menuDigit = await digitOf(this.game, port);
    await this.connect(port, username);
    await this.press('\r', () => this.bottom.includes('exit'));
    await this.openMenu();
  }

  /** Resolves at the first screen. */
  async connect(port: number, username: string, command?: string, localAddress?: string) {
    const options = {
      host: '127.0.0.1',
      localAddress,
      port,
      username,
      privateKey: this.key,
      readyTimeout: PATIENCE_MS,
    };
    const client = new Client();
    await once(client.connect({ ...options, algorithms: { cipher: CIPHERS } }), 'ready');
    client.setNoDelay(true);
    const pty = { term: 'xterm-256color', cols: 80, rows: 24 };
    const channel = await new Promise<ClientChannel>((resolve, reject) => {
      const opened: ClientCallback = (error, channel) => (error ? reject(error) : resolve(channel));
      if (command) client.exec(command, { pty }, opened);
      else client.shell(pty, opened);
    });
    this.wire = { write: (key) => channel.write(key), end: () => client.end() };
    channel.on('data', (data: Buffer) => this.see(data));
    await this.press('', () => this.bottom !== '');
  }

  /** As `connect`, but does what a browser does: loads the page and any of its `files`, and opens the socket. */
  async browse(port: number, address: string, files: readonly string[] = []) {
    const { cookie } = await load(port, address);
    await Promise.all(files.map((file) => load(port, file)));
    const tab = await BrowserTab.open(port, cookie, { address, size: { columns: 80, rows: 24 } });
    this.wire = tab.on('data', (data: Buffer) => this.see(data));
    await this.press('', () => this.bottom !== '');
  }

  /** Presses a key, and resolves to the match once the top and bottom lines fit. */
  async reach(key: string, wanted: RegExp) {
    const match = () => wanted.exec(`${this.top}\n${this.bottom}`);
    if (key !== '' || !match()) await this.press(key, () => match() !== null);
    return match()!;
  }

  /** Plays until its game in a room is over. */
  async playRound() {
    while (!this.leaving && !this.atTheEnd) await this.act();
  }

  /** Starts a game from its menu. */
  async begin(key = '\r') {
    await this.press(key, () => this.bottom.includes('Esc menu'));
  }

  async play() {
    await this.think(1000);
    while (!this.leaving) {
      if (!this.atTheEnd) await this.act();
      else await this.think(3000).then(() => this.playAnother());
    }
  }

  get shown() {
    return `${this.top}\n${this.bottom}`;
  }

  leave() {
    this.leaving = true;
    this.wire?.end();
  }

  /** A moment of play, and its keys. */
  protected abstract act(): Promise<void>;

  private async playAnother() {
    const atMainMenu = () => this.bottom.includes('q exit');
    const pressedAt = performance.now();
    if (!atMainMenu()) await this.press('r', () => !this.atTheEnd || atMainMenu());
    if (atMainMenu()) return this.openMenu().then(() => this.begin());
    this.tally.newGames.push({ what: this.game, ms: performance.now() - pressedAt, at: pressedAt });
  }

  protected openMenu() {
    return this.press(this.menuDigit, () => this.bottom.includes('Esc back'));
  }

  /** A key that crosses with the ending leads on to the main menu. */
  protected get atTheEnd() {
    return /w replay|Esc leave|q exit/.test(this.bottom);
  }

  /** Whether nothing moves, so that the next frame is the answer to a key. */
  protected isStill(ms: number) {
    return performance.now() - this.lastFrameAt > ms;
  }

  protected think(ms: number) {
    return sleep(ms * (0.5 + Math.random()));
  }

  /** Only a key changes the bottom line, so a frame of an animation cannot pass for its answer. */
  protected async toggle(key: string, what: string) {
    const { bottom } = this;
    if (!this.atTheEnd) await this.timed(key, what, () => this.bottom !== bottom);
  }

  protected async timed(key: string, what: string, answered = () => !this.onlyTop) {
    const pressedAt = performance.now();
    await this.press(key, answered, true);
    if (!this.atTheEnd && !this.leaving)
      this.tally.timings.push({
        what: `${this.game}, ${what}`,
        ms: performance.now() - pressedAt,
        at: pressedAt,
      });
  }

  protected send(key: string) {
    if (key !== '' && !this.leaving) this.wire?.write(key);
  }

  protected press(key: string, answered: () => boolean, mayGoUnanswered = false) {
    this.send(key);
    return new Promise<void>((resolve, reject) => {
      const giveUp = () => {
        if (!this.leaving) reject(new Error(`No answer to ${JSON.stringify(key)} at:\n${this.shown}`));
      };
      const timer = mayGoUnanswered ? setTimeout(resolve, UNANSWERED_MS) : setTimeout(giveUp, PATIENCE_MS);
      this.onFrame = () => {
        if (!answered()) return;
        this.onFrame = undefined;
        clearTimeout(timer);
        resolve();
      };
    });
  }

  private see(data: Buffer) {
    this.frames++;
    this.bytes += data.length;
    const written = data.toString();
    this.onlyTop = this.top.includes(' left') && !BELOW_THE_TOP.test(written);
    if (!this.onlyTop) this.lastFrameAt = performance.now();
    for (const [, row, column, styled] of written.matchAll(OUTER_TEXT)) {
      const [line, at] = [row === '1' ? 'top' : 'bottom', Number(column) - 1] as const;
      const text = styled.replace(/\x1b\[[\d;]*m/g, '');
      this[line] = this[line].slice(0, at).padEnd(at) + text + this[line].slice(at + text.length);
    }
    if (/NOT SAVED|WAITING TO SAVE/.test(this.top)) this.tally.unsaved++;
    this.onFrame?.();
  }
}
