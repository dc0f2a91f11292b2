import type { Opening } from './opening';

/** What a client asks of a session. */
export interface Request {
  /** The command's words, one space apart. Undefined for the arcade itself. */
  readonly command: string | undefined;
  /** `TERM` and the variables in `DISPLAY_VARIABLES`. */
  readonly env: Readonly<Record<string, string>>;
  /** For a client that comes back by itself: where it left off, unless the command says otherwise. */
  readonly opening?: Opening;
}

/** The only environment variables that a client may set. */
export const DISPLAY_VARIABLES = ['LANG', 'LC_ALL', 'LC_CTYPE', 'COLORTERM', 'NO_COLOR'];
/** Of a command, and of a variable's value. */
const MAX_LENGTH = 100;

/** Options of every command. Each stands for a terminal or a locale that would have the same effect. */
const DISPLAY_OPTIONS = new Map([
  ['--plain', { TERM: 'dumb' }],
  ['--ascii', { LC_ALL: 'C' }],
]);

/** A command line that holds only display options asks for the arcade itself. */
export function requestOf(commandLine: string | undefined, variables: Request['env']): Request {
  const env = Object.fromEntries(
    Object.entries(variables).map(([name, value]) => [name, value.slice(0, MAX_LENGTH)]),
  );
  const words = commandLine?.slice(0, MAX_LENGTH).trim().split(/\s+/) ?? [];
  for (const word of words) Object.assign(env, DISPLAY_OPTIONS.get(word));
  const rest = words.filter((word) => !DISPLAY_OPTIONS.has(word));
  return { command: rest.length > 0 ? rest.join(' ') : undefined, env };
}
