import { PassThrough, Writable } from 'node:stream';
import blessed from 'blessed';
import { systemClock, type Clock } from '../src/engine/clock';
import { COMPUTER, person } from '../src/engine/new-game';
import { cellAt, type Board } from '../src/games/common/board/board';
import { readBoard } from '../src/games/common/board/file';
import { newRace } from '../src/games/race/definition';
import { RACE_BOARD } from '../src/games/race/rules/boards';
import { check, median } from './support/measure';
import { openGame } from './support/open-game';

const RACES = 6;
const pause = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

const openRace = (board: Board, clock: Clock, seed: string, write: (text: string) => void) =>
  openGame(newRace([person('Alice'), COMPUTER], board), { clock, seed, write });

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
