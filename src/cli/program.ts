import { existsSync } from 'node:fs';
import { Command, Option, type OutputConfiguration } from 'commander';
import { version } from '../../package.json';
import type { GameEntry } from '../games/entry';
import { expectArguments, type OptionSpec } from '../input/arguments';
import { namesFolder } from '../input/folder';
import { InputError } from '../text/errors';
import { capitalised, listed } from '../text/format';
import { printable } from '../text/printable';
import { commandsOf, inHelpOrder, type NamedCommand } from './command-list';
import type { Options } from './context';
import { SHARED_OPTIONS } from './options';

type Run = NamedCommand['run'];

/** With no command name: the menu, or the game that starts without its name. */
const withoutCommand: Run = async (args, context) => {
  const [first] = args;
  if (first === undefined) return (await import('./commands/play')).menu(context);
  const command = context.games.find((game) => game.command.withoutName)?.command;
  const names = command?.withoutName?.args ?? [];
  if (args.length !== names.length && /^[\w-]+$/.test(first) && !existsSync(first)) {
    throw new InputError(
      `"${printable(first)}" is neither a command nor a file; wonderland --help lists the commands`,
    );
  }
  const expected = namesFolder(args) ? ['FOLDER', ...names.slice(2)] : names;
  expectArguments(args, expected, expected.length, expected.join(' '));
  return command?.run(args, context);
};

/** Commander leaves unknown options among the program's own arguments, and `--` too if it follows one. */
function ownArguments(command: Command): string[] {
  const { args, rawArgs } = command as Command & { rawArgs: string[] };
  const literal = rawArgs.includes('--') ? rawArgs.length - rawArgs.indexOf('--') - 1 : 0;
  const end = Math.max(0, args.length - literal);
  const before = args.slice(0, end).filter((arg) => arg !== '--');
  const unknown = before.find((arg) => /^-[^\d.]/.test(arg));
  if (unknown) throw new InputError(`unknown option '${printable(unknown)}'`);
  return [...before, ...args.slice(end)];
}

function optionOf({ flags, about, parse, default: usual }: OptionSpec): Option {
  const option = new Option(flags, about).default(usual);
  if (!option.required) return option;
  const flag = option.long ?? flags;
  let first: string | undefined;
  return option.argParser((text) => {
    // Commander would silently keep only the last value.
    if (text !== (first ??= text)) throw new InputError(`${flag} is given twice, but takes only one value`);
    return parse ? parse(flag, text) : text;
  });
}

function examples(lines: readonly string[]): string {
  return `\nExamples:\n${lines.map((line) => `  wonderland ${line}`.trimEnd()).join('\n')}`;
}

/** `act` is called with the command that the arguments name. */
export function programOf(
  games: readonly GameEntry[],
  output: OutputConfiguration,
  act: (run: Run, args: string[], options: Options) => Promise<void>,
): Command {
  const acting = (run: Run) => (_options: unknown, command: Command) =>
    act(run, command.args, command.optsWithGlobals());
  const mainExamples = inHelpOrder(games).map(({ command }) => command.mainExample);
  const labels = listed(games.map(({ name }) => capitalised(name)));
  const bare = games.flatMap(({ name, command: { withoutName } }) =>
    withoutName ? { name, ...withoutName } : [],
  );
  const bareAbout = bare.map(({ name, about }) => `; with ${about}, a ${capitalised(name)}`).join('');
  const bareUsage = bare.map(({ args }) => `\n       wonderland ${args.join(' ')} [options]`).join('');
  const program = new Command('wonderland')
    .description(
      `Wonderland Arcade: ${labels} in your terminal.\nWith no arguments it opens the menu${bareAbout}.`,
    )
    .usage(`[command] [options]${bareUsage}`)
    .version(version)
    .exitOverride()
    .allowExcessArguments()
    // Or a negative DELAY would be taken for an option.
    .allowUnknownOption()
    .configureOutput({ ...output, outputError: (text, write) => write(text.replace(/^error: /, '')) })
    .configureHelp({
      showGlobalOptions: true,
      subcommandTerm: (command) => `${command.name()} ${command.usage().replace('[options]', '')}`.trim(),
    })
    .helpCommand(true)
    .addHelpText('after', examples(['', ...mainExamples, 'serve']))
    .action((_options, command: Command) => act(withoutCommand, ownArguments(command), command.opts()));
  for (const option of SHARED_OPTIONS) program.addOption(optionOf(option));
  for (const spec of commandsOf(games)) {
    const command = program
      .command(spec.name)
      .description(spec.about)
      .usage(`${spec.usage ?? ''} [options]`.trim());
    for (const option of spec.options ?? []) command.addOption(optionOf(option));
    if (spec.details) command.addHelpText('after', `\n${spec.details.join('\n')}`);
    command.addHelpText('after', examples(spec.examples)).action(acting(spec.run));
  }
  return program;
}
