// The thread that runs the server. `commands/serve.ts` starts it, and keeps the signals and the output.
import { once } from 'node:events';
import path from 'node:path';
import { inspect } from 'node:util';
import type { MessagePort } from 'node:worker_threads';
import { lossReport } from '../engine/saving/unsaved';
import { writeThreadOf } from '../engine/workers/write-thread';
import { GAMES } from '../games';
import { DEFAULT_LIMITS } from '../server/limits';
import { ArcadeServer } from '../server/server';
import type { WebOptions } from '../server/web/options';
import { UserError } from '../text/errors';
import type { Options } from './context';
import { openArcade } from './local';
import { DEFAULT_HOST, DEFAULT_PORT } from './options';

export interface ServerJob {
  readonly options: Options;
  /** The package's folder. */
  readonly root: string;
  readonly saves: string;
  readonly web: WebOptions | undefined;
  /** Carries this thread's reports, in order. Any message from the other end stops the server. */
  readonly channel: MessagePort;
}

export interface Listening {
  readonly host: string;
  readonly port: number;
  readonly fingerprint: string;
  /** What a visitor types to join. */
  readonly command: string;
  /** What a browser opens, with `--web`. */
  readonly url?: string;
  /** The port that `--web` listens on, which `url` does not tell behind a proxy. */
  readonly webPort?: number;
}

export type Report =
  | { readonly type: 'log' | 'error'; readonly text: string }
  | { readonly type: 'listening'; readonly listening: Listening };

async function run(
  { options, root, saves, web, channel }: ServerJob,
  report: (report: Report) => void,
): Promise<number> {
  const { host = DEFAULT_HOST, port = DEFAULT_PORT, authorizedKeys, publicHost, maxCampaign } = options;
  const arcade = await openArcade({ games: GAMES, root, saves, maxCampaign }, true);
  const fault = (error: unknown): void =>
    report({ type: 'error', text: `A fault in the arcade: ${inspect(error)}` });
  const writeThread = writeThreadOf(path.join(root, 'dist', 'save-worker.js'), (error) =>
    arcade.bus.emit('workerDied', error),
  );
  const server = await ArcadeServer.start(arcade, {
    host,
    port,
    games: GAMES,
    limits: { ...DEFAULT_LIMITS, ...options },
    authorizedKeys,
    publicHost,
    writeThread,
    web,
    log: (text) => report({ type: 'log', text }),
    fault,
  });
  // A stray error is no reason to end everyone's game.
  process.on('uncaughtException', fault);
  const { address, fingerprint, services } = server;
  const command = `ssh ${services.rooms.addresses.destination}`;
  const browsers = server.web && { url: server.web.origin, webPort: server.web.address.port };
  report({
    type: 'listening',
    listening: { host: address.address, port: address.port, fingerprint, command, ...browsers },
  });

  await once(channel, 'message');
  await server.stop();
  // This thread is terminated as soon as it answers, so no write may be left under way.
  await arcade.disk.idle();
  await Promise.all([arcade.workers.close(), writeThread.close()]);
  const loss = lossReport(arcade.backlog);
  services.log(loss ? `stopped: ${loss.slice(0, -1)}` : 'stopped');
  return loss ? 1 : 0;
}

/** Resolves to the exit status, once the server has stopped or has refused to start. */
export async function serve(job: ServerJob): Promise<number> {
  // blessed-contrib's charts call `new Buffer`, and Node's warning about that would land in the log.
  process.noDeprecation = true;
  const report = (message: Report): void => job.channel.postMessage(message);
  try {
    return await run(job, report);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    report({ type: 'error', text: error.message });
    return error.exitCode;
  }
}
