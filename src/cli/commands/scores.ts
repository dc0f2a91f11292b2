import { currentLists, scoreLines, scoresJson } from '../../app/top5-tables';
import type { Session } from '../../engine/session';
import { toAscii } from '../../text/ascii';
import { InputError } from '../../text/errors';
import type { Context } from '../context';
import { expectSaves, warnIfNoSaves } from '../existing-saves';
import { withSession } from '../local';
import { confirmed } from '../question';

async function reset(context: Context, { store }: Session): Promise<void> {
  const sure =
    context.options.yes ||
    (await confirmed(
      context,
      'Delete every top 5 list, for all players?',
      'nothing is deleted; add --yes to delete without being asked',
    ));
  if (sure) await store.scores.reset();
  if (!context.options.json) context.print(sure ? 'The top 5 lists are empty again.' : 'Nothing is deleted.');
}

export async function scores(context: Context): Promise<void> {
  const { options } = context;
  if (options.yes && !options.reset) throw new InputError('--yes goes with --reset');
  await (options.reset ? expectSaves(context) : warnIfNoSaves(context));
  return withSession(context, async (session) => {
    if (options.reset) await reset(context, session);
    const lists = await currentLists(session);
    if (options.json) context.printJson(scoresJson(lists));
    else if (!options.reset) context.print(...scoreLines(lists, context.ascii ? toAscii : String));
  });
}
