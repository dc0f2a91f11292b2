export interface Player {
  /** Safe as a file name. */
  readonly id: string;
  /** A player without an SSH key: nothing but their scores and replays is stored. */
  readonly guest: boolean;
}

/** The player for a user of the operating system. */
export function localPlayer(username: string): Player {
  const safe = username.replace(/[^a-z0-9-]/g, (unit) => `_${unit.charCodeAt(0).toString(16)}`);
  return { id: `user-${safe}`.slice(0, 120), guest: false };
}

export const PLAYERS_FOLDER = 'players';

export function folderOf(player: Pick<Player, 'id'>): string {
  return `${PLAYERS_FOLDER}/${player.id}`;
}
