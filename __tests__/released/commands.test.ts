import { wonderland } from '../support/command';
import { outcome, recorded } from './support';

test.each<any>(recorded('commands'))('$title', async ({ args, input, env, gave }) => {
  expect(outcome(await wonderland(args, { input, env }))).toEqual(gave);
});

test.each<any>(recorded('help'))('$args still lists every command and flag', async ({ args, lists }) => {
  const { status, lines } = await wonderland(args);
  const listed = lines.flatMap((line) => /^ {2}(?:-\w, )?([\w-]+)/.exec(line)?.[1] ?? []);
  expect(status).toBe(0);
  expect(listed).toEqual(expect.arrayContaining(lists));
});
