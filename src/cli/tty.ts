import { closeSync, fstatSync } from 'node:fs';
import { isatty } from 'node:tty';
import type { System } from './context';

export const SIGNAL_STATUS = { SIGINT: 130, SIGHUP: 129, SIGQUIT: 131, SIGTERM: 143 } as const;

export function setRaw({ stdin }: System, raw: boolean): void {
  try {
    stdin.setRawMode?.(raw);
  } catch {
    // The terminal has gone, which its streams report too.
  }
}

/** False under `nohup`, which takes both outputs off the terminal. Node undoes the rest of what `nohup` does. */
export function writesToTerminal({ stdout, stderr }: System): boolean {
  return stdout.isTTY === true || stderr.isTTY === true;
}

/** To be run at exit: Node then resets the terminal, and aborts if it has hung up but is still open. */
export function dropLostTerminal(): void {
  if (process.stdout.isTTY && !isatty(1)) process.exitCode = SIGNAL_STATUS.SIGHUP;
  for (const descriptor of [0, 1, 2]) {
    try {
      if (fstatSync(descriptor).isCharacterDevice() && !isatty(descriptor)) closeSync(descriptor);
    } catch {
      // It is closed already.
    }
  }
}
