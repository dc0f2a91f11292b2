import type { PseudoTtyInfo, ServerChannel, Session as Ssh2Session } from 'ssh2';

/** What a client asked of a session. */
export interface Request {
  /** Its words, one space apart. Undefined for a shell, which is the arcade itself. */
  command: string | undefined;
  /** Undefined without a terminal. */
  window: { columns: number; rows: number } | undefined;
  readonly env: Record<string, string>;
  onResize?(): void;
}

const KEPT_VARIABLES = ['LANG', 'LC_ALL', 'LC_CTYPE', 'COLORTERM', 'NO_COLOR'];
const MAX_VALUE_LENGTH = 100;

/** Each asks for what a terminal or a locale could have asked for. */
const DISPLAY_OPTIONS = new Map([
  ['--plain', { TERM: 'dumb' }],
  ['--ascii', { LC_ALL: 'C' }],
]);

/** Takes the options that every command has out of it. If they are all of it, the arcade itself is meant. */
function takeCommand(request: Request, command: string): void {
  const words = command.trim().split(/\s+/);
  for (const word of words) Object.assign(request.env, DISPLAY_OPTIONS.get(word));
  const rest = words.filter((word) => !DISPLAY_OPTIONS.has(word));
  request.command = rest.length > 0 ? rest.join(' ') : undefined;
}

/** Collects the terminal and locale until a shell or command starts. ssh2 refuses SFTP, X11 and agents. */
export function awaitRequest(
  session: Ssh2Session,
  begin: (channel: ServerChannel, request: Request) => void,
): void {
  const request: Request = { command: undefined, window: undefined, env: {} };
  let begun = false;
  // A request that wants no reply comes without `accept` and `reject`.
  session.on('env', (accept, reject, { key, val }) => {
    if (begun || !KEPT_VARIABLES.includes(key)) return reject?.();
    request.env[key] = val.slice(0, MAX_VALUE_LENGTH);
    accept?.();
  });
  session.on('pty', (accept, reject, { term = '', cols, rows }: PseudoTtyInfo & { term?: string }) => {
    if (begun) return reject?.();
    request.env.TERM = term.slice(0, MAX_VALUE_LENGTH);
    request.window = { columns: cols, rows };
    accept?.();
  });
  session.on('window-change', (accept, _reject, { cols, rows }) => {
    request.window &&= { columns: cols, rows };
    request.onResize?.();
    accept?.();
  });
  const start = (accept: () => ServerChannel, command?: string): void => {
    if (begun) return;
    begun = true;
    if (command !== undefined) takeCommand(request, command);
    begin(accept(), request);
  };
  session.on('shell', (accept) => start(accept));
  session.on('exec', (accept, _reject, { command }) => start(accept, command.slice(0, MAX_VALUE_LENGTH)));
}
