import { CommanderError } from 'commander';
import { GAMES } from '../games';
import type { GameEntry } from '../games/entry';
import type { CastReading } from '../input/cast';
import { localeIsUnicode } from '../screen/terminal/profile';
import { toAscii } from '../text/ascii';
import { errorCode, UserError } from '../text/errors';
import { printable } from '../text/printable';
import type { Context, Options, System } from './context';
import { programOf } from './program';
import { dropLostTerminal, writesToTerminal } from './tty';

function contextOf(system: System, root: string, games: readonly GameEntry[], options: Options): Context {
  const ascii = options.ascii === true || localeIsUnicode(system.env) === false;
  const forPeople = (lines: string[]): string =>
    lines
      .flatMap((text) => text.split('\n'))
      .map((line) => `${ascii ? toAscii(printable(line)) : printable(line)}\n`)
      .join('');
  const warnings: string[] = [];
  const warned = <Read extends CastReading>(reading: Read): Read => {
    if (reading.warnings.length > 0) context.warn(...reading.warnings);
    warnings.push(...reading.warnings);
    return reading;
  };
  const context: Context = {
    options,
    games,
    system,
    root,
    ascii,
    print: (...lines) => void system.stdout.write(forPeople(lines)),
    warn: (...lines) => void system.stderr.write(forPeople(lines)),
    printJson: (value) => void system.stdout.write(`${JSON.stringify(value)}\n`),
    campaigns: async () => (await import('./commands/play')).campaignsOf(context),
    fighters: async (files) => warned(await (await import('../input/cast')).readFighters(files, options)),
    campaign: async (files) => warned(await (await context.campaigns()).campaignOf(files, options)),
    show: async (first) => (await import('./commands/play')).runInTerminal(context, first),
    play: async (newGame, overrides) =>
      (await import('./commands/play')).play(
        { ...context, options: { ...options, ...overrides } },
        newGame,
        warnings,
      ),
    playDaily: async (...args) => (await import('./commands/play')).playDaily(context, ...args),
  };
  return context;
}

/** Runs one command line and resolves to its exit status. */
export async function main(
  argv: readonly string[],
  system: System,
  root: string,
  games = GAMES,
): Promise<number> {
  let context = contextOf(system, root, games, {});
  let status = 0;
  const output = {
    writeOut: (text: string) => context.print(text.trimEnd()),
    writeErr: (text: string) => context.warn(text.trimEnd()),
  };
  const program = programOf(games, output, async (run, args, options) => {
    context = contextOf(system, root, games, options);
    status = (await run(args, context)) ?? 0;
  });
  try {
    await program.parseAsync(argv, { from: 'user' });
    return status;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
    if (error instanceof UserError) context.warn(error.message);
    else (await import('./crash')).reportCrash(error, context);
    return error instanceof UserError ? error.exitCode : 1;
  }
}

/** Runs this process's own command line. */
export async function runProcess(root: string): Promise<void> {
  // blessed-contrib's charts call `new Buffer`, and Node's warning about that would land on the screen.
  process.noDeprecation = true;
  // Whoever read the output has left, as `head` does. A game in progress listens for this too, and saves first.
  process.stdout.on('error', (error) => {
    if (process.stdout.listenerCount('error') > 1) return;
    if (errorCode(error) !== 'EPIPE') process.stderr.write(`Cannot write the output: ${errorCode(error)}\n`);
    process.exit(errorCode(error) === 'EPIPE' ? 0 : 1);
  });
  process.stderr.on('error', () => undefined);
  process.on('exit', dropLostTerminal);
  if (!writesToTerminal(process)) process.on('SIGHUP', () => undefined);
  process.exitCode = await main(process.argv.slice(2), process, root);
}
