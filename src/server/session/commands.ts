import { currentLists, scoreLines, scoresJson } from '../../play/score-tables';
import type { Visit } from '../../play/visit';
import { toAscii } from '../../text/ascii';
import { printable } from '../../text/printable';

export const NO_SUCH_COMMAND =
  'This is an arcade, not a shell. Connect with no command to play; the only commands are "scores" and "scores --json".';

/** What a command prints, or undefined if there is no such command. */
export async function answer(command: string, visit: Visit, ascii: boolean): Promise<string | undefined> {
  const words = command.trim().split(/\s+/).join(' ');
  if (words === 'scores --json') return JSON.stringify(scoresJson(await currentLists(visit)));
  if (words !== 'scores') return undefined;
  const spell = (text: string): string => (ascii ? toAscii(printable(text)) : printable(text));
  return scoreLines(await currentLists(visit), spell)
    .map(spell)
    .join('\n');
}
