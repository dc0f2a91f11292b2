// Runs the built program's `serve` command, and watches it through its log, its saves and a preloaded probe.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { BIN, ROOT, scratchFolder } from '../support/measure';

export interface Reading {
  atMs: number;
  /** The time that the sessions' thread has spent on a processor, and waiting for one. */
  runningMs: number;
  waitingMs: number;
  processMs: number;
  stolenMs: number;
  pausesMs: number[];
  memory: NodeJS.MemoryUsage;
  /** The part of the heap that is compiled code. Known only after a collection. */
  codeBytes: number;
  /** The part of the buffers that is the solvers' tables. Known only when `emptied`. */
  tableBytes: number;
  workers: { runningMs: number; heapBytes: number };
  connected: number;
  faults: number;
}

export const serve = (...options: string[]) => serveBuild(BIN, ...options);

export async function serveBuild(bin: string, ...options: string[]) {
  const saves = options.includes('--saves') ? [] : ['--saves', scratchFolder()];
  const server = fork(bin, ['serve', '--json', '--port', '0', ...saves, ...options], {
    execArgv: ['--expose-gc', '--require', path.join(ROOT, 'bench', 'server', 'probe.js')],
    silent: true,
  });
  process.prependListener('exit', () => server.kill('SIGKILL'));
  // Without this error, a benchmark whose server has failed would run out of work and pass.
  const exited = once(server, 'close').then(([status]) => {
    if (!server.killed) throw new Error(`The server ended by itself, with status ${status}`);
    return status as number | null;
  });
  const log = { connected: 0, faults: 0 };
  createInterface(server.stderr!).on('line', (line) => {
    log.connected += Number(line.includes(' opened: ')) - Number(line.includes(' closed: '));
    log.faults += Number(line.startsWith('A fault'));
    if (!/ (opened: |closed: |stopped$|room \w+ (opened|closed))/.test(line)) console.error(line);
  });
  const [announcement] = await once(createInterface(server.stdout!), 'line');

  return {
    port: JSON.parse(announcement).port as number,
    webPort: JSON.parse(announcement).webPort as number,
    exited,

    async read(question: 'now' | 'from' | 'to' | 'collected' | 'emptied', staying = 0): Promise<Reading> {
      while (question === 'emptied' && log.connected > staying) await sleep(50);
      server.send(question);
      return { ...(await once(server, 'message'))[0], ...log };
    },

    stop(signal: NodeJS.Signals = 'SIGTERM') {
      server.kill(signal);
      return exited;
    },
  };
}
