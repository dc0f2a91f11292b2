import os from 'node:os';
import path from 'node:path';
import { Arcade } from '../engine/arcade';
import { systemClock } from '../engine/clock';
import { OddsPool } from '../engine/workers/pool';
import { Session } from '../engine/session';
import { localPlayer } from '../storage/player';
import type { Context } from './context';
import { savesFolder } from './saves-folder';

export function arcadeOf(context: Context, hosted: boolean): Arcade {
  const { clock = systemClock, odds } = context.system;
  const worker = path.join(context.root, 'dist', 'worker.js');
  return new Arcade({
    saves: savesFolder(context),
    assets: path.join(context.root, 'assets'),
    clock,
    odds: odds ?? (hosted ? OddsPool.hosted(worker, clock) : new OddsPool(worker, 1)),
    hosted,
  });
}

function username(): string {
  try {
    return os.userInfo().username;
  } catch {
    return `uid${process.getuid?.()}`; // A container's user may have no name.
  }
}

/** The visit of whoever runs the command. */
export function localSession(context: Context, fail: (error: unknown) => void): Promise<Session> {
  const { seed, delay, auto, name } = context.options;
  return Session.open(arcadeOf(context, false), {
    player: localPlayer(username()),
    launch: { seed, delay, auto, name },
    fail,
  });
}

/** Runs a command that needs the save directory but no screen. Notices go to standard error. */
export async function quietly<T>(context: Context, work: (session: Session) => Promise<T>): Promise<T> {
  const session = await localSession(context, (error) => {
    throw error;
  });
  try {
    return await work(session);
  } finally {
    context.warn(...session.takeNotices());
  }
}
