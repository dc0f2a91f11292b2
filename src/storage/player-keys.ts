import * as v from 'valibot';
import { Document, type Access } from './document';
import { identifier, type Format } from './formats/format';
import { folderOf, type Player } from './player';
import { randomHex } from './random';
import { keyPlayer, playerWithId } from './visitors';

export const KEY_LINK_FORMAT: Format<{ player: string }> = {
  name: 'key-link',
  upgrades: [],
  schema: v.object({ player: identifier }),
};

export const LINKED_KEYS_FORMAT: Format<{ keys: string[] }> = {
  name: 'linked-keys',
  upgrades: [],
  schema: v.object({ keys: v.array(v.pipe(v.string(), v.regex(/^[0-9a-f]{64}$/))) }),
};

function defaultPlayer(key: string): Player {
  return keyPlayer(Buffer.from(key, 'hex'));
}

/** `player` is the key's present player. */
export function isRetired(key: string, player: Player): boolean {
  return player.id.startsWith(`${defaultPlayer(key).id}-`);
}

/**
 * Which SSH key or browser is whose. A key is given by its digest in hex, and belongs to the player whose id is made from that
 * digest, unless the key's file in `keys/` says otherwise. That file alone decides, so a crash never leaves a key
 * with two players.
 */
export class PlayerKeys {
  constructor(private readonly access: Access) {}

  async playerOf(key: string): Promise<Player> {
    const link = await this.linkOf(key).read();
    return link ? playerWithId(link.player) : defaultPlayer(key);
  }

  async of(player: Player): Promise<string[]> {
    const first = /^key-([0-9a-f]{64})/.exec(player.id)?.[1];
    if (!first) return [];
    const keys: string[] = [];
    for (const key of new Set([first, ...((await this.listOf(player).read())?.keys ?? [])]))
      if ((await this.playerOf(key)).id === player.id) keys.push(key);
    return keys;
  }

  async link(key: string, player: Player): Promise<void> {
    await this.listOf(player).update(({ keys } = { keys: [] }) => ({ keys: [...new Set([...keys, key])] }));
    await this.linkOf(key).update(() => ({ player: player.id }));
  }

  /** Makes the key a newcomer's. If the player named after the key lives on through other keys, the newcomer needs a new id. */
  async release(key: string): Promise<void> {
    const hasOwnPlayer = (await this.access.disk.size(folderOf(defaultPlayer(key)))) !== undefined;
    await (hasOwnPlayer ? this.retire(key) : this.linkOf(key).remove());
  }

  /** Gives the key to a newcomer with a new id, by which `isRetired` knows the key. */
  async retire(key: string): Promise<void> {
    await this.linkOf(key).update(() => ({ player: `${defaultPlayer(key).id}-${randomHex(4)}` }));
  }

  private linkOf(key: string): Document<{ player: string }> {
    return new Document(this.access, `keys/${key}.json`, KEY_LINK_FORMAT, {
      backup: true,
      lockFolder: 'keys/locks',
    });
  }

  private listOf(player: Player): Document<{ keys: string[] }> {
    return new Document(this.access, `${folderOf(player)}/keys.json`, LINKED_KEYS_FORMAT);
  }
}
