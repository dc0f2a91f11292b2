import { isIP } from 'node:net';
import path from 'node:path';
import { MessageChannel, receiveMessageOnPort } from 'node:worker_threads';
import { Threads } from '../../engine/workers/threads';
import { refuse } from '../../input/arguments';
import { isLoopback } from '../../server/connection-limiter';
import { logLine } from '../../server/log-line';
import type { WebOptions } from '../../server/web/options';
import { PAGE_FOLDER } from '../../server/web/protocol';
import { causeOf, InputError } from '../../text/errors';
import { count } from '../../text/format';
import { savesFolder, type Context, type Options } from '../context';
import { migrateSaves } from '../migrate';
import { lowerHelperThreads } from '../priority';
import type { Listening, Report, ServerJob } from '../server-worker';
import { writesToTerminal } from '../tty';

// V8 makes three spaces of this, so 32 MiB are filled between two minor collections, in place of 16. Less of a crowd's
// garbage then lives long enough to be promoted. Twice as much again makes each collection too long.
const YOUNG_GENERATION_MIB = 3 * 32;

function webOptions({ options, root }: Context): WebOptions | undefined {
  const { web: port, publicUrl, tlsCert: cert, tlsKey: key, trustProxy } = options;
  const given = {
    '--public-url': publicUrl,
    '--tls-cert': cert,
    '--tls-key': key,
    '--trust-proxy': trustProxy,
  };
  const [flag] = Object.entries(given).find(([, value]) => value) ?? [];
  if (port === undefined && flag) throw new InputError(`${flag} is for browsers, so it needs --web PORT`);
  if (port === undefined) return undefined;
  if (!cert !== !key) throw new InputError('--tls-cert and --tls-key go together');
  if (trustProxy && !isIP(trustProxy))
    refuse('--trust-proxy', 'an IP address, such as 127.0.0.1', trustProxy);
  const tls = cert && key ? { cert, key } : undefined;
  return { port, folder: path.join(root, PAGE_FOLDER), publicUrl, tls, trustProxy };
}

/** Who will not get in by the link, and what the host can do about that. */
function webAdvice({ web, trustProxy, publicUrl, tlsCert }: Options, host: string): string[] {
  if (web === undefined) return [];
  if (trustProxy)
    return publicUrl ? [] : ["Give the proxy's address with --public-url, or links will go past it."];
  if (tlsCert || isLoopback(host)) return [];
  return ['Browsers outside this network need TLS: --tls-cert and --tls-key, or --trust-proxy.'];
}

function announce(context: Context, listening: Listening): void {
  const { json, authorizedKeys } = context.options;
  const { host, port, fingerprint, command, url } = listening;
  if (json) return context.printJson(listening);
  context.print(
    `Wonderland Arcade is listening on ${host} port ${port}. To join:`,
    '',
    `  ${command}`,
    ...(url ? [`  ${url}`] : []),
    '',
    `Host key: ${fingerprint}`,
    `Saves: ${savesFolder(context)}`,
    ...(authorizedKeys ? [`Only the keys in ${authorizedKeys} may enter.`] : []),
    ...(isLoopback(host) ? ['Only this machine can connect; --host 0.0.0.0 lets others in.'] : []),
    ...webAdvice(context.options, host),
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

function stopOnSignals({ system }: Context, stop: () => void): void {
  // A closed log is no reason to end everyone's game.
  for (const stream of [system.stdout, system.stderr]) stream.on('error', () => undefined);
  // The listeners stay: under `npm start` one Ctrl-C arrives more than once, and must not cut the saving short.
  process.on('SIGINT', stop).on('SIGTERM', stop);
  if (writesToTerminal(system)) process.on('SIGHUP', stop);
}

/** Runs the server on a worker thread, because only a worker's heap can be sized from inside the program. */
export async function serve(context: Context): Promise<number> {
  // A save holds one of Node's four disk threads until it is flushed. Node reads this when it starts the first of them.
  process.env.UV_THREADPOOL_SIZE ??= '16';
  const web = webOptions(context);
  lowerHelperThreads();
  await migrateAndReport(context);
  const { options, root } = context;
  const log = options.json ? context.warn : context.print;
  const { port1: reports, port2: channel } = new MessageChannel();
  const show = (report: Report): void => {
    if (report.type !== 'listening') return (report.type === 'log' ? log : context.warn)(report.text);
    stopOnSignals(context, () => reports.postMessage('stop'));
    announce(context, report.listening);
  };
  // The thread's answer, or the news of its death, can overtake its last reports.
  const showLastReports = (): void => {
    for (let next; (next = receiveMessageOnPort(reports));) show(next.message as Report);
  };
  const thread = new Threads<ServerJob, number>(
    {
      filename: path.join(root, 'dist', 'wonderland.js'),
      name: 'runServer',
      maxThreads: 1,
      atomics: 'disabled',
      resourceLimits: { maxYoungGenerationSizeMb: YOUNG_GENERATION_MIB },
    },
    (error) => {
      showLastReports();
      log(logLine(Date.now(), `the server's thread died: ${causeOf(error)}`));
    },
  );
  reports.on('message', show);
  try {
    return await thread.run({ options, root, saves: savesFolder(context), web, channel }, [channel]);
  } finally {
    showLastReports();
    reports.close();
    await thread.close();
  }
}
