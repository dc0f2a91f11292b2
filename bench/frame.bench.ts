import path from 'node:path';
import { PassThrough, Writable } from 'node:stream';
import blessed from 'blessed';
import { GAME_LIST } from '../__tests__/support/games';
import { loadApp } from '../src/app/main-menu';
import { Arcade } from '../src/engine/arcade';
import { systemClock, type Clock } from '../src/engine/clock';
import { startGame } from '../src/engine/launch';
import { COMPUTER, person } from '../src/engine/new-game';
import { Session } from '../src/engine/session';
import { WorkerPool } from '../src/engine/workers/pool';
import { GAMES } from '../src/games';
import { cellAt, type Board } from '../src/games/common/board/board';
import { readBoard } from '../src/games/common/board/file';
import { newRace } from '../src/games/race/definition';
import { RACE_BOARD } from '../src/games/race/rules/boards';
import { ScreenManager } from '../src/screen/manager';
import { profileOf } from '../src/screen/terminal/profile';
import { localPlayer } from '../src/storage/player';
import { check, median, ROOT, scratchFolder } from './support/measure';

const RACES = 6;
const pause = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

async function openRace(board: Board, clock: Clock, seed: string, write: (text: string) => void) {
  const odds = new WorkerPool(path.join(ROOT, 'dist', 'worker.js'), 1);
  const arcade = new Arcade({
    saves: scratchFolder(),
    assets: path.join(ROOT, 'assets'),
    clock,
    workers: odds,
    games: GAME_LIST,
    hosted: false,
  });
  const session = await Session.open(arcade, {
    player: localPlayer('bench'),
    launch: { seed },
    fail: (error) => {
      throw error;
    },
  });
  const profile = profileOf({ TERM: 'xterm-256color', LANG: 'C.UTF-8' });
  const manager = new ScreenManager(
    session,
    {
      profile,
      columns: 80,
      rows: 24,
      write: (text) => (write(text), true),
    },
    await loadApp(GAMES),
  );
  await startGame(manager, newRace([person('Alice'), COMPUTER], board));
  const close = async () => {
    manager.stop();
    await manager.done;
    await odds.close();
  };
  return { manager, match: session.ownSeat!.match, close };
}

/** Plays whole races, and takes the time and bytes of each frame in which a token walks on by one cell. */
async function arcadeFrames(board: Board) {
  const frames: { ms: number; bytes: number }[] = [];
  for (let race = 0; race < RACES; race++) {
    let written = '';
    let walking = (): boolean => false;
    const timedSoon: Clock['soon'] = (work) =>
      systemClock.soon(() => {
        written = '';
        const start = performance.now();
        work();
        const ms = performance.now() - start;
        if (written !== '' && walking()) frames.push({ ms, bytes: Buffer.byteLength(written) });
      });
    // Time runs as fast as the frames can be drawn, one frame for each beat.
    const after: Clock['after'] = (ms, work) => systemClock.after(ms > 1500 ? ms : 1, work);
    const { manager, match, close } = await openRace(
      board,
      { now: Date.now, after, soon: timedSoon },
      `frame ${race}`,
      (text) => (written = text),
    );
    let before = match.scene;
    walking = () => {
      const [previous, scene] = [before, (before = match.scene)];
      return scene.cue === 'walk' && previous.events[0] === scene.events[0] && previous !== scene;
    };
    manager.input('a');
    await new Promise<void>((resolve) => match.bus.listen('end', resolve));
    await close();
  }
  return frames;
}

/** The same board, and nothing else, as content with tags in a blessed box. */
function taggedFrames(board: Board, count: number) {
  const output = Object.assign(new Writable({ write: (_chunk, _encoding, done) => done() }), {
    columns: 80,
    rows: 24,
    isTTY: true,
  });
  const screen = blessed.screen({
    input: new PassThrough() as any,
    output,
    terminal: 'xterm',
    fullUnicode: true,
  });
  const box = blessed.box({ parent: screen, width: 47, height: 17, border: 'line', tags: true });
  const colours: Record<string, string> = {
    '*': 'white',
    '#': 'red',
    '!': 'magenta',
    O: 'yellow',
    H: 'green',
    S: 'white',
    E: 'white',
  };
  const times = Array.from({ length: count }, (_, frame) => {
    const start = performance.now();
    const tagged = (tile: string, cell: number) =>
      cell === frame % 300 ? '{cyan-bg}1{/cyan-bg}' : `{${colours[tile]}-fg}${tile}{/${colours[tile]}-fg}`;
    box.setContent(
      board.map((row, y) => row.map((tile, x) => tagged(tile, cellAt(y, x))).join(' ')).join('\n'),
    );
    screen.render();
    screen.program.flush();
    return performance.now() - start;
  });
  screen.destroy();
  return times;
}

async function timersWhileWaiting(board: Board) {
  const { manager, match, close } = await openRace(board, systemClock, 'idle', () => undefined);
  manager.input(' ');
  while (match.step.number < 2 || match.scene.cue) await pause(50);
  await pause(200);
  // Counted outside this function's own timer.
  await new Promise(setImmediate);
  const timers = process.getActiveResourcesInfo().filter((kind) => kind === 'Timeout').length;
  await close();
  return timers;
}

async function main() {
  const board = await readBoard('__tests__/fixtures/classic.board.txt', RACE_BOARD);
  const frames = await arcadeFrames(board);
  const ours = median(frames.map(({ ms }) => ms));
  const tagged = median(taggedFrames(board, frames.length));
  const micro = (ms: number) => `${Math.round(ms * 1000)} µs`;
  const figure = `${(tagged / ours).toFixed(1)}× cheaper (${micro(ours)} against ${micro(tagged)}, ${frames.length} frames)`;
  check(
    'a whole Race frame, against the board alone with blessed tags',
    figure,
    'at least 5×',
    tagged / ours >= 5,
  );
  const bytes = frames.map((frame) => frame.bytes);
  check(
    'bytes sent for a one-cell step',
    `median ${median(bytes)}, most ${Math.max(...bytes)}`,
    'under 300',
    Math.max(...bytes) < 300,
  );
  const timers = await timersWhileWaiting(board);
  check('timers running while a race waits for a key', String(timers), 'none', timers === 0);
}

void main();
