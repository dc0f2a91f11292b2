import { promises as fs } from 'node:fs';
import { unlessMissing } from '../storage/disk';
import { closeToOutsiders } from '../storage/sharing';
import { causeOf, UserError } from '../text/errors';
import { namedSaves, savesFolder, type Context } from './context';

/**
 * For a command that only reads or administers. An empty answer from the wrong directory would look like success,
 * so a missing directory is refused, and a directory that the user did not name is named.
 */
export async function expectSaves(context: Context): Promise<void> {
  const root = savesFolder(context);
  // Only a directory that this user may enter has an entry "." to look at.
  const stats = await unlessMissing(fs.stat(`${root}/.`)).catch((error: unknown) => {
    throw new UserError(`Cannot use the save directory ${root}: ${causeOf(error)}.`);
  });
  if (!stats?.isDirectory())
    throw new UserError(
      `There is no save directory at ${root}. The first game or server makes it; to use another, add --saves DIR.`,
    );
  if (namedSaves(context) === undefined) context.warn(`Using the save directory ${root}.`);
  await closeToOutsiders(root);
}
