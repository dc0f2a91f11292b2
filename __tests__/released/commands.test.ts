import { wonderland } from '../support/command';
import { outcome, recorded } from './support';

/** Messages about a limit that has since been raised. */
const REWORDED = new Map([
  ['--players must be 1 or 2, not "0"', '--players must be a whole number from 1 to 8, not "0"'],
  [
    'Usage: wonderland race [--difficulty LEVEL] [--players 1|2] [--board FILE]',
    'Usage: wonderland race [--difficulty LEVEL] [--players N] [--board FILE]',
  ],
]);

test.each<any>(recorded('commands'))('$title', async ({ args, input, env, gave }) => {
  const stderr = gave.stderr.map?.((line: string) => REWORDED.get(line) ?? line) ?? gave.stderr;
  expect(outcome(await wonderland(args, { input, env }))).toEqual({ ...gave, stderr });
});

test.each<any>(recorded('help'))('$args still lists every command and flag', async ({ args, lists }) => {
  const { status, lines } = await wonderland(args);
  const listed = lines.flatMap((line) => /^ {2}(?:-\w, )?([\w-]+)/.exec(line)?.[1] ?? []);
  expect(status).toBe(0);
  expect(listed).toEqual(expect.arrayContaining(lists));
});
