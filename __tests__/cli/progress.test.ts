import type { Context, Options } from '../../src/cli/context';
import { ProgressBar } from '../../src/cli/progress';
import { Emulator } from '../support/emulator';

function onTerminal(options: Options) {
  const err: string[] = [];
  const warn = (...lines: string[]) => err.push(...lines);
  const system = { stderr: { isTTY: true, write: warn }, env: {} };
  return { context: { options, ascii: false, system, warn } as unknown as Context, err };
}

test('the progress bar appears only in a long run, and wipes itself from a terminal', () => {
  jest.useFakeTimers();
  const { context, err } = onTerminal({});
  const screen = new Emulator();
  const shown = () => (screen.write(err.splice(0).join('')), screen.text.trimEnd());
  const progress = new ProgressBar(context, 1000);
  progress.show(10);
  expect(err).toEqual([]);
  jest.advanceTimersByTime(1000);
  progress.show(500);
  expect(shown()).toMatch(/^█+░+ +50% +500 of 1,000 games$/);
  progress.show(750);
  jest.advanceTimersByTime(100);
  expect(shown()).toMatch(/^█+░+ +75% +750 of 1,000 games$/);
  progress.clear();
  expect([shown(), jest.getTimerCount()]).toEqual(['', 0]);
});

test('in plain text the progress bar is a line for each tenth', () => {
  jest.useFakeTimers();
  const { context, err } = onTerminal({ plain: true });
  const progress = new ProgressBar(context, 1000);
  for (const done of [10, 50, 120, 190, 900]) {
    jest.advanceTimersByTime(2000);
    progress.show(done);
  }
  progress.clear();
  expect(err.map((line) => /^[█░]+ +(\d+)% /.exec(line)?.[1])).toEqual(['1', '12', '90']);
});
