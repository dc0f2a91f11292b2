import path from 'node:path';
import { inspect } from 'node:util';
import { lossReport } from '../../engine/unsaved';
import { writeThreadOf } from '../../engine/workers/write-thread';
import { isLoopback } from '../../server/connection-limiter';
import { DEFAULT_LIMITS } from '../../server/limits';
import { ArcadeServer } from '../../server/server';
import { causeOf } from '../../text/errors';
import { count } from '../../text/format';
import type { Context } from '../context';
import { arcadeOf } from '../local';
import { migrateSaves } from '../migrate';
import { DEFAULT_HOST, DEFAULT_PORT } from '../options';

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];

function announce(context: Context, { address, fingerprint, services }: ArcadeServer): void {
  const command = `ssh ${services.rooms.destination}`;
  if (context.options.json)
    return context.printJson({ host: address.address, port: address.port, fingerprint, command });
  context.print(
    `Wonderland Arcade is listening on ${address.address} port ${address.port}. To join:`,
    '',
    `  ${command}`,
    '',
    `Host key: ${fingerprint}`,
    `Saves: ${services.arcade.disk.root}`,
    ...(services.authorized ? [`Only the keys in ${context.options.authorizedKeys} may enter.`] : []),
    ...(isLoopback(address.address) ? ['Only this machine can connect; --host 0.0.0.0 lets others in.'] : []),
    'Ctrl-C saves every game and stops.',
  );
}

async function migrateAndReport(context: Context): Promise<void> {
  const { moved = 0, failed = 0, error } = (await migrateSaves(context)) ?? {};
  if (moved > 0) context.warn(`Moved ${count(moved, 'replay')} to players' folders.`);
  if (failed > 0)
    context.warn(
      `Cannot move ${count(failed, 'replay')}: ${causeOf(error)}. Nothing is lost, and the next start tries again.`,
    );
}

export async function serve(context: Context): Promise<number> {
  // A save holds one of Node's four disk threads until it is flushed. This is read when the first is needed.
  process.env.UV_THREADPOOL_SIZE ??= '16';
  const { options, system, games } = context;
  const { host = DEFAULT_HOST, port = DEFAULT_PORT, authorizedKeys, publicHost } = options;
  await migrateAndReport(context);
  const arcade = await arcadeOf(context, true);
  const fault = (error: unknown): void => context.warn(`A fault in the arcade: ${inspect(error)}`);
  const log = options.json ? context.warn : context.print;
  const limits = { ...DEFAULT_LIMITS, ...options };
  const writeThread = writeThreadOf(path.join(context.root, 'dist', 'save-worker.js'), (error) =>
    arcade.bus.emit('workerDied', error),
  );
  const server = await ArcadeServer.start(arcade, {
    host,
    port,
    games,
    limits,
    authorizedKeys,
    publicHost,
    writeThread,
    log,
    fault,
  });

  // Neither a stray error nor a closed log is a reason to end everyone's game.
  const ignore = (): void => undefined;
  process.on('uncaughtException', fault);
  system.stdout.on('error', ignore);
  system.stderr.on('error', ignore);
  // The listeners stay: under `npm start` one Ctrl-C arrives more than once, and must not cut the saving short.
  const signalled = new Promise((resolve) => STOP_SIGNALS.forEach((signal) => process.on(signal, resolve)));
  announce(context, server);

  await signalled;
  await server.stop();
  await Promise.all([arcade.workers.close(), writeThread.close()]);
  const loss = lossReport(arcade.backlog);
  server.services.log(loss ? `stopped: ${loss.slice(0, -1)}` : 'stopped');
  return loss ? 1 : 0;
}
