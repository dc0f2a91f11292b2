import { once } from 'node:events';
import { Client, type ClientCallback, type ClientChannel, type PseudoTtyOptions } from 'ssh2';

export const MAIN_MENU = /q to exit\.\n$/;
export const OTHER_MENU = /b to go back\.\n$/;
const PATIENCE_MS = 60_000;

/** Someone at an SSH client. Without a key they are a guest, and without a terminal they get plain mode. */
export class Visitor {
  /** Everything that the server has sent on this connection. */
  heard = '';
  channel!: ClientChannel;
  client!: Client;
  /** Called each time that the server has answered a line. */
  onAnswer?: () => void;
  private closed!: Promise<void>;

  constructor(
    readonly name: string,
    readonly privateKey?: string,
  ) {}

  async logIn(port: number) {
    const { name: username, privateKey } = this;
    this.client = new Client().on('error', () => undefined);
    this.closed = new Promise((resolve) => this.client.on('close', resolve));
    this.client.on('keyboard-interactive', (_name, _text, _language, _prompts, finish) => finish([]));
    this.client.connect({ host: '127.0.0.1', port, username, privateKey, tryKeyboard: true });
    await Promise.race([once(this.client, 'ready'), this.closed]);
    this.client.setNoDelay(true);
  }

  async connect(port: number, terminal: PseudoTtyOptions | false = false, command?: string) {
    await this.logIn(port);
    this.channel = await new Promise((resolve, reject) => {
      const opened: ClientCallback = (error, channel) => (error ? reject(error) : resolve(channel));
      if (command) this.client.exec(command, opened);
      else this.client.shell(terminal, opened);
    });
    this.heard = '';
    this.channel.setEncoding('utf8').on('data', (text: string) => (this.heard += text));
  }

  /** Gets to plain mode's main menu. Resolves to how long a newcomer's name took to be accepted. */
  async arrive(port: number) {
    await this.connect(port);
    const { text } = await this.type(undefined, /press Enter to keep|q to exit\.\n$/);
    return MAIN_MENU.test(text) ? 0 : (await this.type('', MAIN_MENU)).ms;
  }

  /** Opens a menu and comes back. Resolves to how long it took to open. */
  async look(label: string) {
    const { ms } = await this.type(label, OTHER_MENU);
    await this.type('b', MAIN_MENU);
    return ms;
  }

  async leave() {
    this.client.end();
    await this.closed;
  }

  /** Resolves once what follows the line matches `answer`. Rejects if the connection ends first. */
  type(line: string | undefined, answer: RegExp) {
    const [start, from] = [performance.now(), this.heard.length];
    if (line !== undefined) this.channel.write(`${line}\n`);
    return new Promise<{ text: string; ms: number }>((resolve, reject) => {
      const settle = () => {
        const text = this.heard.slice(from);
        clearTimeout(timer);
        this.channel.off('data', hear).off('close', settle);
        if (!answer.test(text))
          return reject(new Error(`No ${answer} after "${line}" in:\n${text.slice(-2000)}`));
        resolve({ text, ms: performance.now() - start });
        this.onAnswer?.();
      };
      const hear = () => answer.test(this.heard.slice(from)) && settle();
      const timer = setTimeout(settle, this.channel.readable ? PATIENCE_MS : 0);
      this.channel.on('data', hear).on('close', settle);
    });
  }
}
