import type { CommandSpec, FileCommand, GameEntry } from '../games/entry';
import { expectArguments, oneOf, wholeArgument, type OptionSpec } from '../input/arguments';
import { InputError } from '../text/errors';
import { listed } from '../text/format';
import type { Context } from './context';
import { SERVE_OPTIONS } from './options';

export type NamedCommand = CommandSpec<Context> & { readonly name: string };

/** The help lists the game that needs no command name before the others. */
export function inHelpOrder(games: readonly GameEntry[]): GameEntry[] {
  return games.toSorted((a, b) => Number(!a.command.withoutName) - Number(!b.command.withoutName));
}

/** `odds` and `simulate` take the name of a game, and then that game's files. */
function gameTool<Result>(
  name: string,
  about: string,
  commands: readonly (readonly [game: string, FileCommand<Result> | undefined])[],
  usage: { files: string; after: string },
  run: (command: FileCommand<Result>, files: string[], context: Context, usage: string) => Promise<void>,
): NamedCommand {
  const offered = new Map(commands.flatMap(([game, command]) => (command ? [[game, command] as const] : [])));
  const names = [...offered.keys()];
  const form = (game: string, { files, optional }: FileCommand<Result>): string =>
    `${game} ${optional ? `[${files.join(' ')}]` : files.join(' ')}`;
  return {
    name,
    usage: `GAME ${usage.files}`,
    about: `${about}: ${listed(
      [...offered].map((each) => form(...each)),
      'or',
    )}`,
    examples: [...offered].map(([game, { example }]) => `${name} ${game} ${example}`),
    options: [...offered.values()].flatMap(({ options = [] }) => options),
    run([typed, ...files], context) {
      expectArguments(
        typed === undefined ? [] : [typed],
        ['GAME'],
        1,
        `${name} ${names.join('|')} ${usage.files}${usage.after}`,
      );
      const game = oneOf('GAME', typed ?? '', names);
      const command = offered.get(game)!;
      const own = `${name} ${form(game, command)}${usage.after}`;
      expectArguments(files, command.files, command.optional ? 0 : command.files.length, own);
      for (const each of offered.values()) each.check?.(files, context);
      return run(command, files, context, own);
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
  const ordered = inHelpOrder(games);
  const odds = gameTool(
    'odds',
    'exact odds',
    ordered.map((game) => [game.name, game.odds]),
    { files: 'FILE...', after: '' },
    (command, files, context) => command.run(files, context),
  );
  const simulate = gameTool(
    'simulate',
    'play many games',
    ordered.map((game) => [game.name, game.simulate]),
    { files: '[FILE...]', after: ' --games N' },
    async (command, files, context, usage) => {
      if (context.options.games === undefined)
        throw new InputError(`missing option --games\nUsage: wonderland ${usage}`);
      return (await import('./commands/simulate')).simulate(command, files, context);
    },
  );
  return [
    ...games.map(({ name, command }) => ({ name, ...command })),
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
    odds,
    { ...simulate, options: [GAMES_OPTION, ...(simulate.options ?? [])] },
    {
      name: 'serve',
      about: 'let others play over SSH',
      examples: ['serve', 'serve --host 0.0.0.0 --port 2222'],
      options: SERVE_OPTIONS,
      async run(args, context) {
        expectArguments(args, [], 0, 'serve [options]');
        return (await import('./commands/serve')).serve(context);
      },
    },
  ];
}
