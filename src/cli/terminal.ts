import { mainMenu } from '../app/main-menu';
import { GOODBYE, type Front, type Frontend } from '../engine/front';
import type { Session } from '../engine/session';
import { lossReport } from '../engine/saving/unsaved';
import { InputDecoder } from '../screen/terminal/input-decoder';
import { isDumb } from '../screen/terminal/profile';
import { causeOf, errorCode, isSystemError, UserError } from '../text/errors';
import type { Context } from './context';
import { Listeners } from './listeners';
import { localSession } from './local';
import { migrateSaves } from './migrate';
import { setRaw, SIGNAL_STATUS } from './tty';

async function plainFront(context: Context, session: Session): Promise<Frontend> {
  const { stdin, stdout } = context.system;
  const { PlainFront } = await import('../plain/front');
  return new PlainFront(session, {
    mainMenu: (front) => mainMenu(front, context.games),
    write: (text) => stdout.write(text),
    ascii: context.ascii,
    pauseInput: (paused) => (paused ? stdin.pause() : stdin.resume()),
  });
}

/** Runs the arcade on this process's terminal, beginning with `first`, and resolves to the exit status. */
export async function runInTerminal(
  context: Context,
  first: (front: Front) => Promise<void>,
): Promise<number> {
  const { stdin, stdout, env } = context.system;
  const fullScreen = !context.options.plain && stdout.isTTY === true && stdin.isTTY === true && !isDumb(env);
  const listeners = new Listeners();
  const outcome: { status?: number; error?: unknown; front?: Frontend } = {};
  const fail = (error: unknown): void => {
    outcome.error ??= error;
    outcome.front?.stop();
  };
  await migrateSaves(context);
  // Raw mode comes before the rest, so that keys typed during the start are neither echoed nor lost.
  if (fullScreen) setRaw(context.system, true);
  const session = await localSession(context, fail);
  const front = (outcome.front = fullScreen
    ? await (await import('./full-screen')).fullScreenFront(context, session, listeners)
    : await plainFront(context, session));
  const stopWith = (status: number) => (): void => {
    outcome.status ??= status;
    front.stop(status === SIGNAL_STATUS.SIGINT ? 'interrupt' : 'stopped');
  };

  for (const [signal, status] of Object.entries(SIGNAL_STATUS))
    listeners.on(process, signal, stopWith(status));
  listeners.on(process, 'uncaughtException', fail);
  session.arcade.bus.listen('workerDied', (error) =>
    session.notify(`A worker thread died: ${causeOf(error)}.`),
  );
  listeners.on(stdout, 'drain', () => front.drained());
  stdout.on('error', (error) => stopWith(errorCode(error) === 'EPIPE' ? 0 : 1)());
  stdin.on('error', () => front.endInput());
  listeners.on(stdin, 'end', () => front.endInput());
  const decoder = new InputDecoder();
  listeners.on(stdin, 'data', (bytes: Buffer) => front.input(decoder.decode(bytes)));
  front.start(() => first(front).catch(fail));

  const departure = await front.done;
  stdin.pause();
  if (fullScreen) setRaw(context.system, false);
  const { backlog, workers } = session.arcade;
  await Promise.all([backlog.close(), workers.close()]);
  listeners.removeAll();
  stdin.destroy();
  if (stdout.writable) context.warn(...session.takeNotices());
  const loss = lossReport(backlog);
  if (loss) context.warn(loss);
  if (isSystemError(outcome.error))
    throw new UserError(`Cannot use the save directory: ${causeOf(outcome.error)}.`);
  if ('error' in outcome) throw outcome.error;
  if (fullScreen && stdout.writable) context.print(...session.linesToShare);
  if (departure === 'exit') context.print(GOODBYE);
  const status = outcome.status ?? (departure === 'interrupt' ? SIGNAL_STATUS.SIGINT : 0);
  return status || (loss || backlog.hasRefused ? 1 : 0);
}
