import fs from 'node:fs';
import path from 'node:path';
import { GAME_LIST } from '../../__tests__/support/games';
import { loadApp } from '../../src/app/main-menu';
import { Arcade } from '../../src/engine/arcade';
import type { Clock } from '../../src/engine/clock';
import { startGame } from '../../src/engine/launch';
import type { NewGame } from '../../src/engine/new-game';
import { Session } from '../../src/engine/session';
import { WorkerPool } from '../../src/engine/workers/pool';
import type { Workers } from '../../src/engine/workers/service';
import { GAMES } from '../../src/games';
import { ScreenManager } from '../../src/screen/manager';
import { profileOf } from '../../src/screen/terminal/profile';
import { localPlayer } from '../../src/storage/player';
import { ROOT, scratchFolder } from './measure';

const saves = scratchFolder();

interface Options {
  clock: Clock;
  seed: string;
  delay?: number;
  columns?: number;
  rows?: number;
  workers?: Workers;
  write(text: string): void;
}

/** A game on a full screen, in this process. */
export async function openGame(
  game: NewGame,
  { clock, seed, delay, columns = 80, rows = 24, workers, write }: Options,
) {
  const odds = workers ?? new WorkerPool(path.join(ROOT, 'dist', 'worker.js'), 1);
  const arcade = new Arcade({
    saves: fs.mkdtempSync(path.join(saves, 'game-')),
    assets: path.join(ROOT, 'assets'),
    clock,
    workers: odds,
    games: GAME_LIST,
    hosted: false,
  });
  const session = await Session.open(arcade, {
    player: localPlayer('bench'),
    launch: { seed, delay },
    fail: (error) => {
      throw error;
    },
  });
  const profile = profileOf({ TERM: 'xterm-256color', LANG: 'C.UTF-8' });
  const manager = new ScreenManager(
    session,
    {
      profile,
      columns,
      rows,
      write: (text) => (write(text), true),
    },
    await loadApp(GAMES),
  );
  await startGame(manager, game);
  const close = async () => {
    manager.stop();
    await manager.done;
    await odds.close();
  };
  return { manager, match: session.ownSeat!.match, close };
}
