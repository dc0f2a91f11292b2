import { Command, Option } from 'commander';
import { version } from '../../package.json';
import { InputError } from '../text/errors';
import { printable } from '../text/printable';
import { expectArguments, oneOf, OPTIONS, sharedOptions } from '../input/arguments';
import type { Context, Options } from './context';
import { serveOptions } from './serve-options';

/** Resolves to the exit status, or to nothing for 0. */
type Run = (args: string[], context: Context) => Promise<number | void>;

interface CommandSpec {
  readonly name: string;
  readonly usage: string;
  readonly about: string;
  readonly examples: readonly string[];
  options?(): Option[];
  /** Loads its own code, so that no command pays for another's. */
  readonly run: Run;
}

const FILES = { battle: ['HERO', 'ENEMIES'], race: ['BOARD'], quest: ['BOARD'] };

const COMMANDS: readonly CommandSpec[] = [
  {
    name: 'race',
    usage: '',
    about: 'race the computer or a friend to the exit',
    examples: ['race --difficulty beginner --name Alice', 'race --players 2', 'race --seed tea --json'],
    options: () => [OPTIONS.difficulty(), OPTIONS.players(), OPTIONS.board()],
    async run(args, context) {
      expectArguments(args, [], 0, 'race [--difficulty LEVEL] [--players 1|2] [--board FILE]');
      return (await import('./commands/play')).race(context);
    },
  },
  {
    name: 'battle',
    usage: '[HERO ENEMIES [DELAY]]',
    about: 'watch a hero fight a list of enemies',
    examples: ['battle', 'battle hero.txt enemies.txt 0.5'],
    async run(args, context) {
      expectArguments(
        args,
        [...FILES.battle, 'DELAY'],
        args.length > 0 ? 2 : 0,
        'battle [HERO ENEMIES [DELAY]]',
      );
      return (await import('./commands/play')).battle(args, context);
    },
  },
  {
    name: 'quest',
    usage: '',
    about: 'walk the board with a hero, and beat par',
    examples: ['quest', 'quest --daily', 'quest --auto --delay 0.1'],
    options: () => [new Option('--daily', "play today's daily quest"), OPTIONS.board()],
    async run(args, context) {
      expectArguments(args, [], 0, 'quest [--daily] [--board FILE]');
      return (await import('./commands/play')).quest(context);
    },
  },
  {
    name: 'scores',
    usage: '',
    about: 'print or delete the top 5 lists',
    examples: ['scores', 'scores --json', 'scores --reset'],
    options: () => [
      new Option('--reset', 'delete every list; it asks first'),
      new Option('--yes', 'do not ask'),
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
    options: () => [
      new Option('--verify', 'fail unless the result follows from the seed, setup and choices'),
    ],
    async run(args, context) {
      expectArguments(args, ['FILE'], 1, 'replay FILE [--verify]');
      return (await import('./commands/replay')).replay(args[0] ?? '', context);
    },
  },
  {
    name: 'odds',
    usage: 'GAME FILE...',
    about: 'exact odds: battle HERO ENEMIES, race BOARD or quest BOARD',
    examples: ['odds battle hero.txt enemies.txt', 'odds race board.txt', 'odds quest board.txt --json'],
    async run([name, ...files], context) {
      expectArguments(name === undefined ? [] : [name], ['GAME'], 1, 'odds battle|race|quest FILE...');
      const game = oneOf('GAME', name ?? '', ['battle', 'race', 'quest']);
      expectArguments(files, FILES[game], FILES[game].length, `odds ${game} ${FILES[game].join(' ')}`);
      return (await import('./commands/odds')).odds(game, files, context);
    },
  },
  {
    name: 'simulate',
    usage: 'GAME [FILE...]',
    about: 'play many games: battle HERO ENEMIES, or race [BOARD]',
    examples: [
      'simulate battle hero.txt enemies.txt --games 100000',
      'simulate race --difficulty advanced --games 1000',
    ],
    options: () => [OPTIONS.games(), OPTIONS.difficulty()],
    async run([name, ...files], context) {
      expectArguments(
        name === undefined ? [] : [name],
        ['GAME'],
        1,
        'simulate battle|race [FILE...] --games N',
      );
      const game = oneOf('GAME', name ?? '', ['battle', 'race']);
      const usage = `simulate ${game === 'race' ? 'race [BOARD]' : 'battle HERO ENEMIES'} --games N`;
      expectArguments(files, FILES[game], game === 'race' ? 0 : 2, usage);
      if (context.options.games === undefined)
        throw new InputError(`missing option --games\nUsage: wonderland ${usage}`);
      if (context.options.difficulty && files.length > 0)
        throw new InputError('--difficulty is for random race boards, and takes no file');
      return (await import('./commands/simulate')).simulate(game, files, context);
    },
  },
  {
    name: 'serve',
    usage: '',
    about: 'let others play over SSH',
    examples: ['serve', 'serve --host 0.0.0.0 --port 2222'],
    options: serveOptions,
    async run(args, context) {
      expectArguments(args, [], 0, 'serve [options]');
      return (await import('./commands/serve')).serve(context);
    },
  },
];

const menuOrBattle: Run = async (args, context) => {
  const [first] = args;
  const unknown = args.find((arg) => /^-[^\d.]/.test(arg));
  if (unknown) throw new InputError(`unknown option '${printable(unknown)}'`);
  if (first === undefined) return (await import('./commands/play')).menu(context);
  if (args.length !== 3 && /^[\w-]+$/.test(first) && !(await import('node:fs')).existsSync(first)) {
    throw new InputError(
      `"${printable(first)}" is neither a command nor a file; wonderland --help lists the commands`,
    );
  }
  expectArguments(args, [...FILES.battle, 'DELAY'], 3, 'HERO ENEMIES DELAY');
  return (await import('./commands/play')).battle(args, context);
};

function examples(lines: readonly string[]): string {
  return `\nExamples:\n${lines.map((line) => `  wonderland ${line}`.trimEnd()).join('\n')}`;
}

export interface Output {
  writeOut(text: string): void;
  writeErr(text: string): void;
}

/** `act` is called with the command that the arguments name. */
export function programOf(
  output: Output,
  act: (run: Run, args: string[], options: Options) => Promise<void>,
): Command {
  const acting = (run: Run) => (_options: unknown, command: Command) =>
    act(run, command.args, command.optsWithGlobals());
  const program = new Command('wonderland')
    .description(
      'Wonderland Arcade: Race, Battle and Quest in your terminal.\nWith no arguments it opens the menu; with two files and a delay, a Battle.',
    )
    .usage('[command] [options]\n       wonderland HERO ENEMIES DELAY [options]')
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
    .addHelpText(
      'after',
      examples(['', 'hero.txt enemies.txt 0.5', 'race --difficulty advanced', 'quest --daily', 'serve']),
    )
    .action(acting(menuOrBattle));
  for (const option of sharedOptions()) program.addOption(option);
  for (const spec of COMMANDS) {
    const command = program
      .command(spec.name)
      .description(spec.about)
      .usage(`${spec.usage} [options]`.trim());
    for (const option of spec.options?.() ?? []) command.addOption(option);
    command.addHelpText('after', examples(spec.examples)).action(acting(spec.run));
  }
  return program;
}
