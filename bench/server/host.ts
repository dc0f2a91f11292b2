// The server's process: the real arcade, which also answers the benchmark's questions about itself.
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { GAME_LIST } from '../../__tests__/support/games';
import { Arcade } from '../../src/engine/arcade';
import { systemClock } from '../../src/engine/clock';
import { WorkerPool, type PoolStats } from '../../src/engine/workers/pool';
import { GAMES } from '../../src/games';
import { DEFAULT_LIMITS } from '../../src/server/limits';
import { ArcadeServer } from '../../src/server/server';
import { ROOT } from '../support/measure';

export interface Reading {
  atMs: number;
  mainThreadMs: number;
  waitingMs: number;
  processMs: number;
  memory: NodeJS.MemoryUsage;
  odds: PoolStats;
  games: number;
  unsaved: number;
  faults: number;
}

export type Question = 'now' | 'collected' | 'emptied';

/** Where there is no /proc, the time that the event loop was busy stands in, which is never less. */
function mainThread() {
  try {
    const [running, waiting] = fs.readFileSync(`/proc/self/task/${process.pid}/schedstat`, 'utf8').split(' ');
    return { mainThreadMs: Number(running) / 1e6, waitingMs: Number(waiting) / 1e6 };
  } catch {
    return { mainThreadMs: performance.eventLoopUtilization().active, waitingMs: NaN };
  }
}

export async function host(saves: string, players: number) {
  const odds = WorkerPool.hosted(path.join(ROOT, 'dist', 'worker.js'), systemClock);
  const arcade = new Arcade({
    saves,
    workers: odds,
    games: GAME_LIST,
    assets: path.join(ROOT, 'assets'),
    clock: systemClock,
    hosted: true,
  });
  let faults = 0;
  let connected = 0;
  const server = await ArcadeServer.start(arcade, {
    games: GAMES,
    host: '127.0.0.1',
    port: 0,
    limits: { ...DEFAULT_LIMITS, maxConnections: Math.max(players, DEFAULT_LIMITS.maxConnections) },
    log: (line) => (connected += Number(line.includes(' opened: ')) - Number(line.includes(' closed: '))),
    fault(error) {
      faults++;
      console.error(error);
    },
  });

  async function answer(question: Question): Promise<Reading> {
    while (question === 'emptied' && connected > 0) await sleep(50);
    if (question === 'emptied') await arcade.disk.idle();
    // What one collection finalises, the next one frees.
    for (let round = 0; question !== 'now' && round < 3; round++) await sleep(20).then(() => gc!());
    const { user, system } = process.cpuUsage();
    return {
      atMs: performance.now(),
      ...mainThread(),
      processMs: (user + system) / 1000,
      memory: process.memoryUsage(),
      odds: await odds.stats(),
      games: arcade.live.size,
      unsaved: [...arcade.live.values()].filter((match) => match.unsaved).length,
      faults,
    };
  }

  process.on('message', async (question: Question) => process.send!(await answer(question)));
  process.on('disconnect', () => process.exit());
  process.send!(server.address.port);
}
