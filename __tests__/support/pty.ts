import path from 'node:path';
import { spawn, type IPty } from '@lydell/node-pty';
import { Emulator, until } from './emulator';
import { ROOT, scratchFolder } from './scratch';

export const BIN = path.join(ROOT, 'dist', 'wonderland.js');

export interface PtyOptions {
  saves?: string;
  columns?: number;
  rows?: number;
  env?: Record<string, string | undefined>;
}

/** The same on every machine. `$NODE` and `$BIN` are for shell commands. */
export function testEnvironment(saves: string, env: PtyOptions['env'] = {}) {
  const all = {
    PATH: process.env.PATH,
    HOME: saves,
    TERM: 'xterm-256color',
    LANG: 'C.UTF-8',
    WONDERLAND_SAVES: saves,
    NODE: process.execPath,
    BIN,
    ...env,
  };
  return Object.fromEntries(Object.entries(all).filter(([, value]) => value !== undefined)) as Record<
    string,
    string
  >;
}

const opened: Pty[] = [];

afterEach(async () => {
  await Promise.all(opened.splice(0).map((pty) => pty.close()));
});

/** A program on a real pseudo-terminal, seen through the emulator. It is ended with the test. */
export class Pty extends Emulator {
  readonly saves: string;
  private readonly child: IPty;
  private exit: { exitCode: number; signal?: number } | undefined;

  constructor(program: string, args: string[], options: PtyOptions = {}) {
    const { columns = 80, rows = 24, saves = scratchFolder(), env } = options;
    super(columns, rows);
    this.saves = saves;
    this.child = spawn(program, args, { cols: columns, rows, cwd: ROOT, env: testEnvironment(saves, env) });
    this.child.onData((text) => this.write(text));
    this.child.onExit((exit) => (this.exit = exit));
    opened.push(this);
  }

  /** The built arcade. */
  static arcade(args: string[] = [], options: PtyOptions = {}) {
    return new Pty(process.execPath, [BIN, ...args], options);
  }

  get pid() {
    return this.child.pid;
  }

  type(text: string) {
    this.child.write(text);
  }

  waitUntil(reached: () => unknown) {
    return until(reached, () => `for ${reached} on:\n${this.text}`);
  }

  waitFor(wanted: string | RegExp) {
    return until(
      () => this.shows(wanted),
      () => `for ${wanted} on:\n${this.text}`,
    );
  }

  resize(columns: number, rows: number) {
    this.terminal.resize(columns, rows);
    this.child.resize(columns, rows);
  }

  /** Closes the terminal, as a window or a connection does. */
  hangUp() {
    (this.child as any)._socket.destroy();
  }

  /** The exit status, as a shell would give it. */
  async ended() {
    await this.waitUntil(() => this.exit);
    const { exitCode, signal } = this.exit!;
    return signal ? 128 + signal : exitCode;
  }

  async close() {
    if (this.exit) return;
    try {
      process.kill(-this.pid, 'SIGKILL');
    } catch {
      this.child.kill('SIGKILL'); // It has no group yet, or has just ended.
    }
    await this.ended();
  }
}
