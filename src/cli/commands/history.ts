import { historyText } from '../../app/record/export';
import { toAscii } from '../../text/ascii';
import { InputError } from '../../text/errors';
import { printable } from '../../text/printable';
import type { Context } from '../context';
import { warnIfNoSaves } from '../existing-saves';
import { withSession } from '../local';

export async function history(context: Context): Promise<void> {
  const { json, csv } = context.options;
  if (json && csv) throw new InputError('--csv cannot be used with --json');
  await warnIfNoSaves(context);
  const transliterate = (text: string): string =>
    context.ascii ? toAscii(printable(text)) : printable(text);
  return withSession(context, async (session) => {
    try {
      context.system.stdout.write(
        await historyText(session, json ? 'json' : csv ? 'csv' : 'text', transliterate),
      );
    } finally {
      await session.arcade.workers.close();
    }
  });
}
