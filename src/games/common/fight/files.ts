import { expectArguments } from '../../../input/arguments';
import { namesFolder } from '../../../input/folder';

export const FIGHTER_FILES = ['HERO', 'ENEMIES'];

/**
 * Splits the arguments of a game into its fighters and the optional ones that `after` names.
 * `files` is empty, a campaign's folder, or two files.
 */
export function fighterArguments(
  args: readonly string[],
  after: readonly string[],
  usage: string,
): { files: string[]; rest: string[] } {
  const names = namesFolder(args) ? ['FOLDER'] : FIGHTER_FILES;
  expectArguments(args, [...names, ...after], args.length > 0 ? names.length : 0, usage);
  return { files: args.slice(0, names.length), rest: args.slice(names.length) };
}
