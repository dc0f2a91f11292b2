import { currentLists, scoreLines, scoresJson } from '../../app/top5-tables';
import type { Session } from '../../engine/session';
import { toAscii } from '../../text/ascii';
import { printable } from '../../text/printable';

export const NO_SUCH_COMMAND =
  'This is an arcade, not a shell. Connect with no command to play; the only commands are "scores" and "scores --json".';

/** What a command prints, or undefined if there is no such command. */
export async function answer(command: string, session: Session, ascii: boolean): Promise<string | undefined> {
  const words = command.trim().split(/\s+/).join(' ');
  if (words === 'scores --json') return JSON.stringify(scoresJson(await currentLists(session)));
  if (words !== 'scores') return undefined;
  const spell = (text: string): string => (ascii ? toAscii(printable(text)) : printable(text));
  return scoreLines(await currentLists(session), spell)
    .map(spell)
    .join('\n');
}
