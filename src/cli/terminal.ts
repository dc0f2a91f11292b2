import { GOODBYE, type Departure, type Front, type Frontend } from '../play/front';
import type { Visit } from '../play/visit';
import { causeOf, errorCode, isSystemError, UserError } from '../text/errors';
import { isDumb, profileOf } from '../ui/terminal/profile';
import type { Context } from './context';
import { localVisit } from './local';

const SIGNAL_STATUS = { SIGINT: 130, SIGHUP: 129, SIGQUIT: 131, SIGTERM: 143 } as const;

/** Adds listeners that are all removed again together. */
class Listeners {
  private readonly removers: (() => void)[] = [];

  on<Payload>(emitter: NodeJS.EventEmitter, event: string, listener: (payload: Payload) => void): void {
    emitter.on(event, listener);
    this.removers.push(() => emitter.off(event, listener));
  }

  removeAll(): void {
    for (const remove of this.removers) remove();
  }
}

function setRaw({ system }: Context, raw: boolean): void {
  try {
    system.stdin.setRawMode?.(raw);
  } catch {
    // The terminal has gone, which its streams report too.
  }
}

async function plainFront(context: Context, visit: Visit): Promise<Frontend> {
  const { stdin, stdout } = context.system;
  const { PlainFront } = await import('../play/plain/front');
  const pauseInput = (paused: boolean): void => void (paused ? stdin.pause() : stdin.resume());
  return new PlainFront(visit, { write: (text) => stdout.write(text), ascii: context.ascii, pauseInput });
}

async function fullScreenFront(context: Context, visit: Visit, listeners: Listeners): Promise<Frontend> {
  const { stdout, env } = context.system;
  const { ScreenManager } = await import('../ui/manager');
  const found = profileOf(env);
  const profile = {
    ...found,
    ascii: found.ascii || context.ascii,
    colors: context.options.color === false ? 0 : found.colors,
  };
  const resize = (): void => manager.resize(stdout.columns ?? 0, stdout.rows ?? 0);
  const resume = (): void => {
    // The shell has had the terminal meanwhile, and Node would take raw mode for still being on.
    setRaw(context, false);
    setRaw(context, true);
    // A resize while stopped sent its signal to the shell.
    process.kill(process.pid, 'SIGWINCH');
    manager.resume();
  };
  const suspend = (): void => {
    const saved = manager.suspend();
    setRaw(context, false);
    void saved.then(() => {
      process.off('SIGTSTP', suspend);
      // The whole job stops, npm included. Where there is no job control, nothing stops and play goes on.
      process.kill(0, 'SIGTSTP');
      process.on('SIGTSTP', suspend);
      resume();
    });
  };
  const windows = process.platform === 'win32';
  const write = (text: string): boolean => stdout.write(text);
  const manager = new ScreenManager(visit, {
    profile,
    columns: stdout.columns ?? 0,
    rows: stdout.rows ?? 0,
    write,
    suspend: windows ? undefined : suspend,
  });
  listeners.on(stdout, 'resize', resize);
  if (!windows) listeners.on(process, 'SIGTSTP', suspend);
  if (!windows) listeners.on(process, 'SIGCONT', resume);
  return manager;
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
  // Raw mode comes first, so that keys typed during the start are neither echoed nor lost.
  if (fullScreen) setRaw(context, true);
  const visit = await localVisit(context, fail);
  const front = (outcome.front = fullScreen
    ? await fullScreenFront(context, visit, listeners)
    : await plainFront(context, visit));
  const stopWith = (status: number) => (): void => {
    outcome.status ??= status;
    front.stop();
  };

  for (const [signal, status] of Object.entries(SIGNAL_STATUS))
    listeners.on(process, signal, stopWith(status));
  // Past a file size limit the write fails, which is told; the lock library would let the signal kill.
  if (process.platform !== 'win32') listeners.on(process, 'SIGXFSZ', () => undefined);
  listeners.on(process, 'uncaughtException', fail);
  listeners.on(stdout, 'drain', () => front.drained());
  stdout.on('error', (error) => stopWith(errorCode(error) === 'EPIPE' ? 0 : 1)());
  stdin.on('error', () => front.endInput());
  listeners.on(stdin, 'end', () => front.endInput());
  listeners.on(stdin.setEncoding('utf8'), 'data', (text: string) => front.input(text));
  front.start(() => first(front).catch(fail));

  const departure: Departure = await front.done;
  stdin.pause();
  if (fullScreen) setRaw(context, false);
  await Promise.all([visit.arcade.disk.idle(), visit.arcade.odds.close()]);
  listeners.removeAll();
  stdin.destroy();
  if (stdout.writable) context.warn(...visit.takeNotices());
  if (isSystemError(outcome.error))
    throw new UserError(`Cannot use the save directory: ${causeOf(outcome.error)}.`);
  if ('error' in outcome) throw outcome.error;
  if (departure === 'exit') context.print(GOODBYE);
  return outcome.status ?? (departure === 'interrupt' ? SIGNAL_STATUS.SIGINT : 0);
}
