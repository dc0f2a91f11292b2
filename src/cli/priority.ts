// Only Linux gives each thread a priority of its own. Elsewhere these calls would slow the whole process.
import { readdirSync } from 'node:fs';
import { constants, setPriority } from 'node:os';

const THIS_THREAD = 0;

function lower(threads: () => number[]): void {
  if (process.platform !== 'linux') return;
  try {
    for (const thread of threads()) setPriority(thread, constants.priority.PRIORITY_BELOW_NORMAL);
  } catch {
    // The process already runs lower than that, may not change its priority, or has no /proc.
  }
}

export function lowerThisThread(): void {
  lower(() => [THIS_THREAD]);
}

/**
 * Lowers V8's four helper threads. On a machine with few cores, they would take the sessions' core during each full
 * collection. Call this before any disk or worker thread has started, or that thread is lowered too.
 */
export function lowerHelperThreads(): void {
  lower(() =>
    readdirSync('/proc/self/task')
      .map(Number)
      .filter((thread) => thread !== process.pid),
  );
}
