import type { Arcade } from '../engine/arcade';
import { Bus } from '../engine/bus';
import type { Player } from '../storage/player';
import { PlayerKeys } from '../storage/player-keys';
import { Store } from '../storage/store';
import { newGuest } from '../storage/visitors';
import { Bans } from './bans';
import { fingerprintOfDigest } from './keys';
import { LinkCodes } from './link-codes';
import type { AuthorizedKeys } from './login';
import { Names } from './names';
import type { OpenConnection } from './open-connection';
import type { Rooms } from './rooms/rooms';

/** The players of one save directory. The server opens this, and so does a host's command when no server runs. */
export interface Community {
  readonly arcade: Arcade;
  /** `keys` names a player who has gained or lost a key. */
  readonly bus: Bus<{ keys: [player: string] }>;
  /** The store for shared files. Use `store.of(player)` for a player's own. Notices go to the log. */
  readonly store: Store;
  readonly names: Names;
  readonly keys: PlayerKeys;
  readonly linkCodes: LinkCodes;
  readonly bans: Bans;
  readonly connections: Set<OpenConnection>;
  /** The ids of players whose files are being removed. They cannot log in meanwhile. */
  readonly beingForgotten: Set<string>;
  /** Set in the server of a private arcade. */
  readonly authorized?: AuthorizedKeys;
  /** Only in the server. */
  readonly rooms?: Rooms;
  log(line: string): void;
}

export function openCommunity(arcade: Arcade, log: (line: string) => void): Community {
  const { disk, clock, games } = arcade;
  const access = { disk, notify: log, shown: (file: string) => disk.pathOf(file) };
  const bans = new Bans(access, clock);
  const names = new Names(access, arcade.backlog, bans);
  names.bus.listen('renamed', () => arcade.bus.emit('scores'));
  return {
    arcade,
    bus: new Bus(),
    store: new Store(access, newGuest(), games.formats),
    names,
    keys: new PlayerKeys(access),
    linkCodes: new LinkCodes(clock),
    bans,
    connections: new Set(),
    beingForgotten: new Set(),
    log,
  };
}

export function connectionsOf({ connections, names }: Community, { id }: Player): OpenConnection[] {
  const ids = names.idsOf(id);
  return [...connections].filter(({ identity }) => identity && ids.includes(identity.player.id));
}

export async function fingerprintsOf({ keys }: Community, player: Player): Promise<string[]> {
  return (await keys.of(player)).map(fingerprintOfDigest);
}

/** Whether the player's browsers may enter. In a private arcade that takes an SSH key of theirs on the host's list. */
export async function isAuthorized(community: Community, player: Player): Promise<boolean> {
  const { authorized } = community;
  if (!authorized) return true;
  for (const key of await fingerprintsOf(community, player)) if (await authorized.has(key)) return true;
  return false;
}

/** Runs changes to players one at a time. A server that is stopping waits for them. */
export function serialized<T>({ arcade }: Community, work: () => Promise<T>): Promise<T> {
  return arcade.disk.queued('changes to the players', work);
}
