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
import { savesFolder, type Context, type System } from './context';

export async function gameListOf({ games }: Pick<Context, 'games'>): Promise<GameList> {
  return new GameList(await Promise.all(games.map((game) => game.definition())));
}

/** The part of a command's context that an arcade is made from. */
interface ArcadeSource extends Pick<Context, 'games' | 'root'>, Pick<System, 'clock' | 'workers'> {
  readonly saves: string;
  readonly maxCampaign: number | undefined;
}

export function arcadeOf(context: Context, hosted: boolean): Promise<Arcade> {
  const { games, root, options, system } = context;
  const { clock, workers } = system;
  return openArcade(
    { games, root, clock, workers, saves: savesFolder(context), maxCampaign: options.maxCampaign },
    hosted,
  );
}

export async function openArcade(source: ArcadeSource, hosted: boolean): Promise<Arcade> {
  const { root, saves, clock = systemClock, workers } = source;
  const worker = path.join(root, 'dist', 'worker.js');
  const mostKiB = source.maxCampaign ?? DEFAULT_LIMITS.maxCampaign;
  const died = (error: unknown): void => void arcade.bus.emit('workerDied', error);
  const read = workers ? undefined : campaignReader(path.join(root, 'dist', 'campaign-worker.js'), died);
  const arcade = new Arcade({
    games: await gameListOf(source),
    saves,
    assets: path.join(root, 'assets'),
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
