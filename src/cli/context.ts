import type { Readable, Writable } from 'node:stream';
import type { Difficulty } from '../games/race/boards';
import type { Clock } from '../engine/clock';
import type { OddsService } from '../engine/workers/service';
import type { Limits } from '../server/limits';

/** The options of all commands, already checked. */
export interface Options extends Partial<Limits> {
  seed?: string;
  delay?: number;
  auto?: boolean;
  name?: string;
  saves?: string;
  plain?: boolean;
  json?: boolean;
  ascii?: boolean;
  /** False after `--no-color`. */
  color?: boolean;
  board?: string;
  difficulty?: Difficulty;
  players?: 1 | 2;
  daily?: boolean;
  games?: number;
  reset?: boolean;
  yes?: boolean;
  verify?: boolean;
  host?: string;
  port?: number;
  authorizedKeys?: string;
}

/** The parts of the process that commands use. Streams are opened only when first read. */
export interface System {
  readonly stdin: Readable & { isTTY?: boolean; setRawMode?(raw: boolean): unknown };
  readonly stdout: Writable & { isTTY?: boolean; columns?: number; rows?: number };
  readonly stderr: Writable & { isTTY?: boolean };
  readonly env: Readonly<Record<string, string | undefined>>;
  /** In place of the real clock. */
  readonly clock?: Clock;
  /** In place of the worker threads, which estimate what they have no time to solve. */
  readonly odds?: OddsService;
}

export interface Context {
  readonly options: Options;
  readonly system: System;
  /** The package's folder, which holds `assets/` and `dist/`. */
  readonly root: string;
  /** True under `--ascii` or a locale without UTF-8. */
  readonly ascii: boolean;
  /** Writes lines for people to standard output: control characters removed, ASCII when asked for. */
  print(...lines: string[]): void;
  /** The same, to standard error. */
  warn(...lines: string[]): void;
  /** Writes one value as a line of JSON to standard output. */
  printJson(value: unknown): void;
}
