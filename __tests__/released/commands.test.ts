import { wonderland } from '../support/command';
import { outcome, recorded } from './support';
import './drawn-distances';

/** Words about a limit that has since been lifted, as they were and as they are. */
const REWORDED = [
  ['daily quest of each UTC day counts', 'daily quest of each day counts'],
  ['--players must be 1 or 2, not "0"', '--players must be a whole number from 1 to 8, not "0"'],
  [
    'Usage: wonderland race [--difficulty LEVEL] [--players 1|2] [--board FILE]',
    'Usage: wonderland race [--difficulty LEVEL] [--players N] [--board FILE]',
  ],
];

/** Warnings that have since been added, by the file that gets them. */
const WARNED = {
  'windows-1252.csv': expect.stringContaining(':4: warning: "Hérisson d’Or" was read as Windows-1252'),
};

const reworded = (lines) =>
  lines.map?.((line: string) => REWORDED.reduce((text, [was, is]) => text.replace(was, is), line)) ?? lines;

test.each<any>(recorded('commands'))('$title', async ({ args, input, env, gave }) => {
  const [stdout, stderr] = [gave.stdout, gave.stderr].map(reworded);
  for (const [file, warning] of Object.entries(WARNED))
    if (args.some((arg: string) => arg.endsWith(file))) stderr.unshift(warning);
  expect(outcome(await wonderland(args, { input, env }))).toEqual({ ...gave, stdout, stderr });
});

test.each<any>(recorded('help'))('$args still lists every command and flag', async ({ args, lists }) => {
  const { status, lines } = await wonderland(args);
  const listed = lines.flatMap((line) => /^ {2}(?:-\w, )?([\w-]+)/.exec(line)?.[1] ?? []);
  expect(status).toBe(0);
  expect(listed).toEqual(expect.arrayContaining(lists));
});
