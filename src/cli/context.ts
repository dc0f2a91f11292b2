import path from 'node:path';
import type { Readable, Writable } from 'node:stream';
import type EnvPaths from 'env-paths';
import type { Clock } from '../engine/clock';
import type { Workers } from '../engine/workers/service';
import type { CommandContext, SharedOptions } from '../games/entry';
import type { Limits } from '../server/limits';
import { UserError } from '../text/errors';

/** The options of the commands that belong to no game, already checked. */
export interface Options extends SharedOptions, Partial<Limits> {
  saves?: string;
  plain?: boolean;
  ascii?: boolean;
  /** False after `--no-color`. */
  color?: boolean;
  games?: number;
  reset?: boolean;
  yes?: boolean;
  verify?: boolean;
  csv?: boolean;
  day?: string;
  host?: string;
  port?: number;
  authorizedKeys?: string;
  publicHost?: string;
  web?: number;
  publicUrl?: string;
  tlsCert?: string;
  tlsKey?: string;
  trustProxy?: string;
  room?: string;
  owner?: string;
  close?: boolean;
  replays?: string;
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
  readonly workers?: Workers;
}

export interface Context extends CommandContext {
  readonly options: Options;
  readonly system: System;
  /** The package's folder, which holds `assets/` and `dist/`. */
  readonly root: string;
}

function usualFolder(): string {
  try {
    // Loading it asks for the home directory, and throws for a user who has none.
    // eslint-disable-next-line @typescript-eslint/no-require-imports
    return (require('env-paths') as typeof EnvPaths)('wonderland-arcade', { suffix: '' }).data;
  } catch {
    throw new UserError(
      'There is no home directory to keep saves in. Name a folder with --saves DIR or WONDERLAND_SAVES.',
    );
  }
}

/** The save directory that the user named, if any. */
export function namedSaves({ options, system }: Context): string | undefined {
  return options.saves ?? (system.env.WONDERLAND_SAVES || undefined);
}

export function savesFolder(context: Context): string {
  return path.resolve(namedSaves(context) ?? usualFolder());
}
