import { Option } from 'commander';
import type { CommandSpec, GameEntry } from '../games/entry';
import { expectArguments, oneOf, wholeArgument, type OptionSpec } from '../input/arguments';
import { namesFolder } from '../input/folder';
import { InputError } from '../text/errors';
import { listed } from '../text/format';
import type { Context } from './context';
import { HOST_COMMAND } from './host-command';
import { SERVE_OPTIONS } from './options';

export type NamedCommand = CommandSpec<Context> & { readonly name: string };

/** The help lists the game that needs no command name before the others. */
export function inHelpOrder(games: readonly GameEntry[]): GameEntry[] {
  return games.toSorted((a, b) => Number(!a.command.withoutName) - Number(!b.command.withoutName));
}

/** One command takes the options of all games, but each is for its own game only. */
function refuseOptionsOf(
  { game, command }: { game: string; command: Pick<CommandSpec, 'options'> },
  tool: string,
  { options }: Context,
): void {
  const given = command.options
    ?.map(({ flags }) => new Option(flags))
    .find((option) => option.attributeName() in options);
  if (given) throw new InputError(`${given.long} is only for ${tool} ${game}`);
}

/** `odds` and `simulate` take the name of a game, and then that game's files. */
function gameTool<Name extends 'odds' | 'simulate'>(
  games: readonly GameEntry[],
  tool: { name: Name; about: string; files: string; required?: OptionSpec },
  run: (
    command: NonNullable<GameEntry[Name]>,
    files: string[],
    context: Context,
    usage: string,
  ) => Promise<void>,
): NamedCommand {
  const { name, required } = tool;
  const suffix = required ? ` ${required.flags.replace(/[<>]/g, '')}` : '';
  const offered = inHelpOrder(games).flatMap(({ name: game, [name]: command }) => {
    if (!command) return [];
    const files = command.files.join(' ');
    return { game, command, form: `${game} ${command.optional ? `[${files}]` : files}` };
  });
  const names = offered.map(({ game }) => game);
  const forms = offered.map(({ form }) => form);
  return {
    name,
    usage: `GAME ${tool.files}`,
    about: `${tool.about}: ${forms.length === 2 ? forms.join(', or ') : listed(forms, 'or')}`,
    examples: offered.map(({ game, command }) => `${name} ${game} ${command.example}`),
    options: [...(required ? [required] : []), ...offered.flatMap(({ command }) => command.options ?? [])],
    run(args, context) {
      expectArguments(args.slice(0, 1), ['GAME'], 1, `${name} ${names.join('|')} ${tool.files}${suffix}`);
      const [typed = '', ...files] = args;
      const { command, form } = offered[names.indexOf(oneOf('GAME', typed, names))]!;
      const usage = `${name} ${form}${suffix}`;
      const expected = command.orFolder && namesFolder(files) ? ['FOLDER'] : command.files;
      expectArguments(files, expected, command.optional ? 0 : expected.length, usage);
      for (const each of offered) each.command.check?.(files, context);
      for (const other of offered) if (other.command !== command) refuseOptionsOf(other, name, context);
      return run(command, files, context, usage);
    },
  };
}

const GAMES_OPTION: OptionSpec = {
  flags: '--games <N>',
  about: 'how many games to play',
  parse: (flag, text) => wholeArgument(flag, text, 1, 1_000_000_000),
};

/** Each command loads its own code, so that none pays for another's. */
export function commandsOf(games: readonly GameEntry[]): NamedCommand[] {
  return [
    ...games.map(({ name, command }) => ({ name, ...command })),
    {
      name: 'play',
      usage: 'CODE',
      about: 'play the very game that a challenge code names',
      examples: ['play R2GGAG3VFND1', 'play q1mj9561m11v --json'],
      async run(args, context) {
        expectArguments(args.slice(0, 1), ['CODE'], 1, 'play CODE');
        return (await import('./commands/play')).playByCode(context, args.join(' '));
      },
    },
    {
      name: 'history',
      about: 'print your totals, bests, streaks and finished games',
      examples: ['history', 'history --json', 'history --csv > games.csv'],
      options: [{ flags: '--csv', about: 'a table for a spreadsheet' }],
      async run(args, context) {
        expectArguments(args, [], 0, 'history [--csv]');
        return (await import('./commands/history')).history(context);
      },
    },
    {
      name: 'scores',
      about: 'print or delete the top 5 lists',
      examples: ['scores', 'scores --json', 'scores --reset'],
      options: [
        { flags: '--reset', about: 'delete every list; it asks first' },
        { flags: '--yes', about: 'do not ask' },
      ],
      async run(args, context) {
        expectArguments(args, [], 0, 'scores [--reset [--yes]]');
        return (await import('./commands/scores')).scores(context);
      },
    },
    {
      name: 'replay',
      usage: 'FILE',
      about: 'watch a recorded game, or check it against the rules',
      examples: ['replay game.json', 'replay game.json --verify'],
      options: [
        { flags: '--verify', about: 'fail unless the result follows from the seed, setup and choices' },
      ],
      async run(args, context) {
        expectArguments(args, ['FILE'], 1, 'replay FILE [--verify]');
        return (await import('./commands/replay')).replay(args[0] ?? '', context);
      },
    },
    gameTool(games, { name: 'odds', about: 'exact odds', files: 'FILE...' }, (command, files, context) =>
      command.run(files, context),
    ),
    gameTool(
      games,
      { name: 'simulate', about: 'play many games', files: '[FILE...]', required: GAMES_OPTION },
      async (command, files, context, usage) => {
        if (context.options.games === undefined)
          throw new InputError(`missing option --games\nUsage: wonderland ${usage}`);
        return (await import('./commands/simulate')).simulate(command, files, context);
      },
    ),
    ...games.flatMap(({ tool }) => tool?.command ?? []),
    {
      name: 'serve',
      about: 'let others play over SSH, or in a browser',
      examples: ['serve', 'serve --host 0.0.0.0 --port 2222', 'serve --host 0.0.0.0 --web 8080'],
      options: SERVE_OPTIONS,
      async run(args, context) {
        expectArguments(args, [], 0, 'serve [options]');
        return (await import('./commands/serve')).serve(context);
      },
    },
    HOST_COMMAND,
  ];
}
