// What `ssh HOST COMMAND --help` prints.
import { InputError } from '../../text/errors';
import { tableLines } from '../host/reply';

interface CommandHelp {
  /** Each form of the command, and what that form does. */
  readonly forms: readonly (readonly [form: string, does: string])[];
  readonly examples: readonly string[];
  /** Set if the command opens a screen, for which `ssh` needs `-t`. */
  readonly screen?: boolean;
}

const HELP_WORDS = ['--help', '-h'];

const COMMANDS = new Map<string, CommandHelp>(
  Object.entries({
    room: {
      forms: [
        ['room new [GAME] [--unlisted]', 'open a room; the lobby lists it unless told'],
        ['room new --keep [--title TITLE]', 'open a room that lasts, for a class or a club'],
        ['room new --puzzle CODE|CAMPAIGN', 'open a room whose first round has that puzzle'],
        ['room CODE', 'join a room, or come back with your key'],
        ['room CODE-XXXX', 'come back as a guest, with your return code'],
      ],
      examples: ['room new', 'room new --unlisted', 'room new --keep --title Year 9 maths', 'room BCDF'],
      screen: true,
    },
    standings: {
      forms: [['standings CODE [--json]', "print a room's table; with -t, the big screen"]],
      examples: ['standings BCDF', 'standings BCDF --json'],
    },
    results: {
      forms: [['results CODE [--csv|--json]', 'print every round of a room that you own']],
      examples: ['results BCDF --csv > term.csv', 'results BCDF --json'],
    },
    play: {
      forms: [['play CODE', 'play the game that a challenge code names']],
      examples: ['play R2GGAG3VFND1'],
      screen: true,
    },
    history: {
      forms: [['history [--json|--csv]', "print the finished games of your key's player"]],
      examples: ['history', 'history --csv > games.csv'],
    },
    scores: {
      forms: [['scores [--json]', 'print the top 5 lists']],
      examples: ['scores', 'scores --json'],
    },
  }),
);

const COMMON_OPTIONS = [
  ['--plain', 'a sentence a line, in place of the full screen'],
  ['--ascii', 'only ASCII characters'],
  ['--help', 'this help'],
];

/** Undefined unless the words ask for help. `destination` is what follows `ssh` to reach this server. */
export function helpFor(
  words: readonly string[],
  destination: string,
  roomGames: string,
): string | undefined {
  const [verb = '', topic = ''] = words;
  const general = verb === 'help' || HELP_WORDS.includes(verb);
  const named = COMMANDS.get(general ? topic : verb);
  if (!general && !(named && words.some((word) => HELP_WORDS.includes(word)))) return undefined;
  const shown = named ? [named] : [...COMMANDS.values()];
  const forms = shown.flatMap((command) => command.forms);
  const examples = shown.flatMap(({ examples, screen }) =>
    examples
      .slice(0, named ? undefined : 1)
      .map((each) => `ssh ${screen ? '-t ' : ''}${destination} ${each}`),
  );
  const indented = (lines: readonly string[]): string[] => lines.map((line) => `  ${line}`);
  return [
    named ? 'Usage:' : 'Connect with no command to play, or with one of these:',
    ...indented(tableLines(forms)),
    ...(forms.some(([form]) => form.includes('GAME')) ? ['', `GAME is ${roomGames}.`] : []),
    '',
    'Options:',
    ...indented(tableLines(COMMON_OPTIONS)),
    '',
    'Examples:',
    ...indented(examples),
  ].join('\n');
}

/** For a command that would take an unknown option for a code or a game. */
export function expectOptions(verb: string, words: readonly string[], known: readonly string[]): void {
  const unknown = words.find((word) => word.startsWith('--') && !known.includes(word));
  if (unknown) throw new InputError(`"${verb}" has no option ${unknown}. See "${verb} --help".`);
}
