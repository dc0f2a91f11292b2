import { folderOf } from './player';

/** Where the first release kept everyone's replays. A replay that cannot be moved is still read from there. */
export const OLD_FOLDER = 'replays';

const FILE_NAME = /^(\d{4})(\d\d)(\d\d)T(\d\d)(\d\d)(\d\d)(\d{3})Z\.(\w+)\.([\w-]+)\.([\w-]+)\.json$/;

/** What a replay's file name tells. */
export interface ReplayFile {
  readonly name: string;
  readonly finishedAt: string;
  readonly game: string;
  readonly id: string;
  readonly owner: string;
}

export function replayName({ finishedAt, game, id, owner }: Omit<ReplayFile, 'name'>): string {
  return `${finishedAt.replace(/[-:.]/g, '')}.${game}.${id}.${owner}.json`;
}

export function parseReplayName(name: string): ReplayFile | undefined {
  const [, year, month, day, hour, minute, second, ms, game, id, owner] = FILE_NAME.exec(name) ?? [];
  if (!game || !id || !owner) return undefined;
  return { name, game, id, owner, finishedAt: `${year}-${month}-${day}T${hour}:${minute}:${second}.${ms}Z` };
}

/** Each replay once. Other names are left out. */
export function newestFirst(names: readonly string[]): ReplayFile[] {
  return [...new Set(names)]
    .sort()
    .reverse()
    .flatMap((name) => parseReplayName(name) ?? []);
}

export function replayFolderOf(owner: string): string {
  return `${folderOf({ id: owner })}/replays`;
}

/** A replay's path in the save directory, which follows from its name. */
export function replayPath(name: string): string | undefined {
  const file = parseReplayName(name);
  return file && `${replayFolderOf(file.owner)}/${name}`;
}
