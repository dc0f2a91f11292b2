import { loadApp } from '../app/main-menu';
import type { Frontend } from '../engine/front';
import type { Session } from '../engine/session';
import { ScreenManager, type FullScreenTerminal } from '../screen/manager';
import { profileOf } from '../screen/terminal/profile';
import type { Context } from './context';
import { JobControl } from './job-control';
import type { Listeners } from './listeners';

/** The screens on this process's own terminal. */
export async function fullScreenFront(
  context: Context,
  session: Session,
  listeners: Listeners,
): Promise<Frontend> {
  const { stdout, env } = context.system;
  const found = profileOf(env);
  const colors = context.options.color === false ? 0 : found.colors;
  const terminal: FullScreenTerminal = {
    profile: { ...found, ascii: found.ascii || context.ascii, colors },
    columns: stdout.columns ?? 0,
    rows: stdout.rows ?? 0,
    write: (text) => stdout.write(text),
    suspend: () => jobControl?.suspend(),
  };
  const manager = new ScreenManager(session, terminal, await loadApp(context.games));
  const jobControl =
    process.platform === 'win32' ? undefined : new JobControl(context.system, manager, listeners);
  const resize = (): void => manager.resize(stdout.columns ?? 0, stdout.rows ?? 0);
  listeners.on(stdout, 'resize', resize);
  // A window that shrank and grew back has lost its contents, though Node sees no change of size.
  listeners.on(process, 'SIGWINCH', resize);
  return manager;
}
