// The commands that a visitor can give in place of opening the main menu.
import { playCode } from '../../app/play-code';
import { refuseLaterDay } from '../../engine/daily/days';
import { historyText, type HistoryForm } from '../../app/record/export';
import { RECORD_NEEDS_A_KEY } from '../../app/record/wording';
import { currentLists, scoreLines, scoresJson } from '../../app/top5-tables';
import { Session } from '../../engine/session';
import type { Player } from '../../storage/player';
import { toAscii } from '../../text/ascii';
import { causeOf, InputError, isSystemError, UserError } from '../../text/errors';
import { listed } from '../../text/format';
import { printable } from '../../text/printable';
import { roomOpening, standingsAnswer } from '../rooms/commands';
import { ownResults } from '../rooms/results-command';
import type { ServerServices } from '../services';
import { hasScreen, wantsAscii, type Display } from './fronts';
import { expectOptions, helpFor } from './help';
import type { Opening } from './opening';

const NO_SUCH_COMMAND =
  'This is an arcade, not a shell. Connect with no command to play; the only commands are "room new", "room CODE", "standings CODE [--json]", "results CODE [--csv|--json]", "play CODE", "history [--json|--csv]" and "scores [--json]". "help" explains them.';

/** Who gives a command. */
export interface Caller {
  readonly player: Player;
  readonly address: string;
  readonly inBrowser?: boolean;
  readonly display: Display;
  /** Tells the visitor of a problem, apart from the command's answer. */
  warn(message: string): void;
  /** Reports a fault of the program. */
  fail(error: unknown): void;
}

/** Runs a command that reads the save directory, and tells the visitor and the log of damaged or unreadable files. */
async function reading(
  { arcade, log }: ServerServices,
  caller: Caller,
  read: (session: Session) => Promise<string>,
): Promise<string> {
  const { player } = caller;
  let session: Session | undefined;
  try {
    session = await Session.open(arcade, { player, fail: (error) => caller.fail(error) });
    return await read(session);
  } catch (error) {
    if (!isSystemError(error)) throw error;
    const message = `Cannot read the save directory: ${causeOf(error)}.`;
    log(`${player.id}: ${message}`);
    throw new UserError(message);
  } finally {
    for (const notice of session?.takeNotices() ?? []) {
      log(`${player.id}: ${notice}`);
      caller.warn(notice);
    }
  }
}

/**
 * Resolves to the text to print, or to the screen to open. A bad command or code is refused here, before any screen
 * opens and before anyone is asked for a name.
 */
export async function answerTo(
  command: string,
  services: ServerServices,
  caller: Caller,
): Promise<Opening | string> {
  const { arcade, rooms } = services;
  const { player, address, inBrowser, display } = caller;
  const transliterate = (text: string): string =>
    wantsAscii(display) ? toAscii(printable(text)) : printable(text);
  const [verb = '', ...words] = printable(command).trim().split(' ');
  const roomGames = rooms.games.map(({ round }) => round.word);
  const help = helpFor([verb, ...words], rooms.addresses.destination, listed(roomGames, 'or'));
  if (help) return help;

  if (verb === 'room') return roomOpening(arcade, { rooms, player, address, inBrowser }, words);
  if (verb === 'standings')
    return standingsAnswer({ rooms, player, address, inBrowser }, words, hasScreen(display), transliterate);
  if (verb === 'results')
    return reading(services, caller, async () => {
      const {
        lines,
        json,
        csv = '',
        warnings = [],
      } = await ownResults(services, { rooms, player, address }, words);
      for (const warning of warnings) caller.warn(warning);
      if (words.includes('--json')) return JSON.stringify(json);
      return words.includes('--csv') ? csv.slice(0, -1) : lines.map(transliterate).join('\n');
    });
  if (verb === 'play') {
    expectOptions(verb, words, []);
    const code = words.join(' ');
    refuseLaterDay(arcade.games.gameOfCode(code, ''), arcade.calendar.today);
    return { show: (front) => playCode(front, code) };
  }
  if (/^scores( --json)?$/.test(command))
    return reading(services, caller, async (session) => {
      const lists = await currentLists(session);
      if (words.includes('--json')) return JSON.stringify(scoresJson(lists));
      return scoreLines(lists, transliterate).map(transliterate).join('\n');
    });
  const history = /^history(?: --(json|csv))?$/.exec(command);
  if (!history) throw new InputError(NO_SUCH_COMMAND);
  if (player.guest) throw new InputError(RECORD_NEEDS_A_KEY);
  const form = (history[1] ?? 'text') as HistoryForm;
  return reading(services, caller, async (session) =>
    (await historyText(session, form, transliterate)).slice(0, -1),
  );
}
