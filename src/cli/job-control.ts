import { setImmediate as afterInput, setTimeout as sleep } from 'node:timers/promises';
import type { ScreenManager } from '../screen/manager';
import type { System } from './context';
import type { Listeners } from './listeners';
import { setRaw } from './tty';

// `kill` wakes a stopped job to deliver its signal. Touching the terminal first would stop the job again.
const SIGNALS_ARRIVE_MS = 30;

/** Ctrl-Z and `fg`. In raw mode the terminal leaves stopping to the program. */
export class JobControl {
  private suspended = false;

  constructor(
    private readonly system: System,
    private readonly manager: ScreenManager,
    listeners: Listeners,
  ) {
    listeners.on(process, 'SIGTSTP', () => this.suspend());
    // After a SIGSTOP, which gives no warning.
    listeners.on(process, 'SIGCONT', () => this.suspended || this.takeTerminal());
  }

  suspend(): void {
    if (this.suspended || this.manager.stopped) return;
    this.suspended = true;
    void this.stopUntilContinued();
  }

  private async stopUntilContinued(): Promise<void> {
    this.system.stdin.pause();
    const saved = this.manager.suspend();
    setRaw(this.system, false);
    await saved;
    if (!this.manager.stopped) stopJob();
    await sleep(SIGNALS_ARRIVE_MS);
    await afterInput();
    this.suspended = false;
    this.takeTerminal();
  }

  private takeTerminal(): void {
    if (this.manager.stopped) return;
    // The shell has had the terminal meanwhile, and Node may take raw mode for still being on.
    setRaw(this.system, false);
    setRaw(this.system, true);
    this.system.stdin.resume();
    // A resize while stopped sent its signal to the shell.
    process.kill(process.pid, 'SIGWINCH');
    this.manager.resume();
  }
}

/** Stops the whole job, npm included. Where there is no job control, nothing stops. */
function stopJob(): void {
  const listeners = process.listeners('SIGTSTP');
  process.removeAllListeners('SIGTSTP');
  process.kill(0, 'SIGTSTP');
  for (const listener of listeners) process.on('SIGTSTP', listener);
}
