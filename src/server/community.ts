import type { Arcade } from '../engine/arcade';
import { Bus } from '../engine/bus';
import type { Player } from '../storage/player';
import { PlayerKeys } from '../storage/player-keys';
import { Store } from '../storage/store';
import { newGuest } from '../storage/visitors';
import { Bans } from './bans';
import { LinkCodes } from './link-codes';
import { Names } from './names';
import type { OpenConnection } from './open-connection';
import type { Rooms } from './rooms/rooms';

/** The players of one save directory. The server has one, and so has a host's command when no server runs. */
export interface Community {
  readonly arcade: Arcade;
  /** `keys` names a player who has gained or lost one. */
  readonly bus: Bus<{ keys: [player: string] }>;
  /** Nobody's: for the shared files, and `of` for a player's. Its notices go to the log. */
  readonly store: Store;
  readonly names: Names;
  readonly keys: PlayerKeys;
  readonly linkCodes: LinkCodes;
  readonly bans: Bans;
  readonly connections: Set<OpenConnection>;
  /** The ids of players whose files are being removed. They cannot log in meanwhile. */
  readonly beingForgotten: Set<string>;
  /** Only in the server. */
  readonly rooms?: Rooms;
  log(line: string): void;
}

export function openCommunity(
  arcade: Arcade,
  log: (line: string) => void,
  renamed: () => void = () => undefined,
): Community {
  const { disk, clock, games } = arcade;
  const access = { disk, notify: log, shown: (file: string) => disk.pathOf(file) };
  return {
    arcade,
    bus: new Bus(),
    store: new Store(access, newGuest(), games.formats),
    names: new Names(access, arcade.backlog, renamed),
    keys: new PlayerKeys(access),
    linkCodes: new LinkCodes(clock),
    bans: new Bans(access, clock),
    connections: new Set(),
    beingForgotten: new Set(),
    log,
  };
}

export function connectionsOf({ connections }: Community, { id }: Player): OpenConnection[] {
  return [...connections].filter(({ identity }) => identity?.player.id === id);
}

/** Changes to who is who are made one at a time, and a server that is stopping waits for them. */
export function inTurn<T>({ arcade }: Community, work: () => Promise<T>): Promise<T> {
  return arcade.disk.queued('changes to the players', work);
}
