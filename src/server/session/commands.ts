import { historyText } from '../../app/record/export';
import { RECORD_NEEDS_A_KEY } from '../../app/record/wording';
import { currentLists, scoreLines, scoresJson } from '../../app/top5-tables';
import type { Session } from '../../engine/session';
import { toAscii } from '../../text/ascii';
import { InputError } from '../../text/errors';
import { printable } from '../../text/printable';

export const NO_SUCH_COMMAND =
  'This is an arcade, not a shell. Connect with no command to play; the only commands are "room new", "room CODE", "standings CODE [--json]", "play CODE", "history [--json|--csv]" and "scores [--json]". "help" explains them.';

/** What follows `play`, if that is the command. */
export function codeIn(command: string | undefined): string | undefined {
  return /^\s*play(?=\s|$)(.*)$/s.exec(command ?? '')?.[1];
}

/** What a command prints, or undefined if there is no such command. */
export async function answer(command: string, session: Session, ascii: boolean): Promise<string | undefined> {
  if (command === 'scores --json') return JSON.stringify(scoresJson(await currentLists(session)));
  const spell = (text: string): string => (ascii ? toAscii(printable(text)) : printable(text));
  const history = /^history(?: --(json|csv))?$/.exec(command);
  if (history && session.player.guest) throw new InputError(RECORD_NEEDS_A_KEY);
  if (history)
    return (await historyText(session, (history[1] as 'json' | 'csv') ?? 'text', spell)).slice(0, -1);
  if (command !== 'scores') return undefined;
  return scoreLines(await currentLists(session), spell)
    .map(spell)
    .join('\n');
}
