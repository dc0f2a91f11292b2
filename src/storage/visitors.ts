import * as v from 'valibot';
import { Document, type Access } from './document';
import { identifier, personName, type Format } from './formats/format';
import { folderOf, PLAYERS_FOLDER, type Player } from './player';

const GUEST_PREFIX = 'guest-';

const visitor = v.object({
  name: personName,
  /** Who imposed the name: `host`, or the code of the room whose owner did. */
  givenBy: v.optional(identifier),
  /** A guest has a new id at each connection. This is the id under which the guest went on. */
  sameAs: v.optional(identifier),
});

type VisitorFile = v.InferOutput<typeof visitor>;
export type StoredName = Omit<VisitorFile, 'sameAs'>;

export const VISITOR_FORMAT: Format<VisitorFile> = { name: 'visitor', upgrades: [], schema: visitor };

/** The player whose public SSH key has this SHA-256 digest. */
export function keyPlayer(digest: Buffer): Player {
  return { id: `key-${digest.toString('hex')}`, guest: false };
}

export function isKeyPlayer(id: string): boolean {
  return id.startsWith('key-');
}

export function newGuest(): Player {
  return { id: GUEST_PREFIX + crypto.randomUUID(), guest: true };
}

export function playerWithId(id: string): Player {
  return { id, guest: id.startsWith(GUEST_PREFIX) };
}

/** Names that differ only in case, spacing, letter forms or invisible marks are one name. */
export function foldName(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s\u2800\p{Default_Ignorable_Code_Point}]/gu, '');
}

/** A player's id and name today. */
export interface NamedPlayer extends StoredName {
  readonly player: Player;
}

/**
 * The names of a server's players, each in its player's folder. A guest's name is stored only once it has changed:
 * until then the name in the guest's games is right.
 */
export class Visitors {
  constructor(private readonly access: Access) {}

  /** Follows a guest's earlier id to the latest. Undefined if no name is stored. */
  async lookUp(id: string): Promise<NamedPlayer | undefined> {
    let found: NamedPlayer | undefined;
    for (const seen = new Set<string>(); !seen.has(id);) {
      seen.add(id);
      const stored = await this.document({ id }).read();
      if (!stored) break;
      id = stored.sameAs ?? id;
      found = { player: playerWithId(id), name: stored.name, givenBy: stored.givenBy };
    }
    return found;
  }

  async nameOf({ id }: Player): Promise<string | undefined> {
    return (await this.lookUp(id))?.name;
  }

  async store(player: Player, { name, givenBy }: StoredName): Promise<void> {
    await this.document(player).update(() => ({ name, givenBy }));
  }

  /** Records that the guest `id` is the same person as `player`. */
  async alias(id: string, { player, name }: NamedPlayer): Promise<void> {
    if (id !== player.id) await this.document({ id }).update(() => ({ name, sameAs: player.id }));
  }

  /** The ids of the guests who may have a stored name. */
  async guests(): Promise<string[]> {
    return (await this.access.disk.list(PLAYERS_FOLDER)).filter((id) => playerWithId(id).guest);
  }

  private document(player: Pick<Player, 'id'>): Document<VisitorFile> {
    return new Document(this.access, `${folderOf(player)}/visitor.json`, VISITOR_FORMAT);
  }
}
