import os from 'node:os';
import path from 'node:path';
import { Arcade } from '../play/arcade';
import { systemClock } from '../play/clock';
import { OddsPool } from '../play/odds/pool';
import { Visit } from '../play/visit';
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
export function localVisit(context: Context, fail: (error: unknown) => void): Promise<Visit> {
  const { seed, delay, auto, name } = context.options;
  return Visit.open(arcadeOf(context, false), {
    player: localPlayer(username()),
    wishes: { seed, delay, auto, name },
    fail,
  });
}

/** Runs a command that needs the save directory but no screen. Notices go to standard error. */
export async function quietly<T>(context: Context, work: (visit: Visit) => Promise<T>): Promise<T> {
  const visit = await localVisit(context, (error) => {
    throw error;
  });
  try {
    return await work(visit);
  } finally {
    context.warn(...visit.takeNotices());
  }
}
