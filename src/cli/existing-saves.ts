import { promises as fs } from 'node:fs';
import { unlessMissing } from '../storage/disk';
import { closeToOutsiders } from '../storage/sharing';
import { causeOf, UserError } from '../text/errors';
import { namedSaves, savesFolder, type Context } from './context';

/** Whether the save directory exists. An old directory is closed to other users on the way. */
async function findSaves(root: string): Promise<boolean> {
  // Only a directory that this user may enter has an entry "." to look at.
  const stats = await unlessMissing(fs.stat(`${root}/.`)).catch((error: unknown) => {
    throw new UserError(`Cannot use the save directory ${root}: ${causeOf(error)}.`);
  });
  if (stats) await closeToOutsiders(root);
  return stats !== undefined;
}

function noSavesAt(root: string): string {
  return `There is no save directory at ${root}. The first game or server makes it; to use another, add --saves DIR.`;
}

/**
 * For a command that administers. An answer from the wrong directory would look like success, so a missing
 * directory is refused, and a directory that the user did not name is named.
 */
export async function expectSaves(context: Context): Promise<void> {
  const root = savesFolder(context);
  if (!(await findSaves(root))) throw new UserError(noSavesAt(root));
  if (namedSaves(context) === undefined) context.warn(`Using the save directory ${root}.`);
}

/** For a player's own lists, which are rightly empty before the first game. */
export async function warnIfNoSaves(context: Context): Promise<void> {
  const root = savesFolder(context);
  if (!(await findSaves(root))) context.warn(noSavesAt(root));
}
