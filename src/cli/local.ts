import os from 'node:os';
import path from 'node:path';
import { Arcade } from '../engine/arcade';
import { systemClock } from '../engine/clock';
import { GameList } from '../engine/game-list';
import { Session } from '../engine/session';
import { campaignReader } from '../engine/workers/campaign-reader';
import { WorkerPool } from '../engine/workers/pool';
import { DEFAULT_LIMITS } from '../server/limits';
import { localPlayer } from '../storage/player';
import { savesFolder, type Context } from './context';

export async function gameListOf({ games }: Context): Promise<GameList> {
  return new GameList(await Promise.all(games.map((game) => game.definition())));
}

export async function arcadeOf(context: Context, hosted: boolean): Promise<Arcade> {
  const { clock = systemClock, workers } = context.system;
  const worker = path.join(context.root, 'dist', 'worker.js');
  const mostKiB = context.options.maxCampaign ?? DEFAULT_LIMITS.maxCampaign;
  const died = (error: unknown): void => void arcade.bus.emit('workerDied', error);
  const read = workers
    ? undefined
    : campaignReader(path.join(context.root, 'dist', 'campaign-worker.js'), died);
  const arcade = new Arcade({
    games: await gameListOf(context),
    saves: savesFolder(context),
    assets: path.join(context.root, 'assets'),
    clock,
    workers: workers ?? (hosted ? WorkerPool.hosted(worker, clock, died) : new WorkerPool(worker, 1)),
    hosted,
    hostedReading: hosted ? { mostKiB, read } : undefined,
  });
  return arcade;
}

function username(): string {
  try {
    return os.userInfo().username;
  } catch {
    return `uid${process.getuid?.()}`; // A container's user may have no name.
  }
}

/** The session of whoever runs the command. */
export async function localSession(context: Context, fail: (error: unknown) => void): Promise<Session> {
  const { seed, delay, auto, name } = context.options;
  return Session.open(await arcadeOf(context, false), {
    player: localPlayer(username()),
    launch: { seed, delay, auto, name },
    fail,
  });
}

/** Runs a command that needs the save directory but no screen. Notices go to standard error. */
export async function withSession<T>(context: Context, work: (session: Session) => Promise<T>): Promise<T> {
  const session = await localSession(context, (error) => {
    throw error;
  });
  try {
    return await work(session);
  } finally {
    context.warn(...session.takeNotices());
  }
}
