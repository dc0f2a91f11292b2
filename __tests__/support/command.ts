import { Readable, Writable } from 'node:stream';
import { main } from '../../src/cli/main';
import { GAMES } from '../../src/games';
import { FakeClock } from './clock';
import { InlineWorkers } from './inline-workers';
import { ROOT, scratchFolder } from './scratch';

/** Runs a command line in this process, with pipes for its streams and a clock that stands still. */
export async function wonderland(
  args: string[],
  { input = '', saves = scratchFolder(), env = {}, clock = new FakeClock(), games = GAMES } = {},
) {
  const printed = { stdout: '', stderr: '' };
  const sink = (name: keyof typeof printed) =>
    new Writable({
      write(chunk, _encoding, done) {
        printed[name] += chunk;
        done();
      },
    });
  const system = {
    stdin: Readable.from(input === '' ? [] : [Buffer.from(input)], { objectMode: false }),
    stdout: sink('stdout'),
    stderr: sink('stderr'),
    env: { LANG: 'C.UTF-8', WONDERLAND_SAVES: saves, ...env },
    clock,
    workers: new InlineWorkers(),
  };
  const status = await main(args, system, ROOT, games);
  const lines = printed.stdout.trimEnd().split('\n');
  return { status, ...printed, lines, saves, json: () => lines.map((line) => JSON.parse(line)) };
}
