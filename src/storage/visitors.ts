import * as v from 'valibot';
import { Document, type Access } from './document';
import { identifier, personName, type Format } from './formats/format';
import { folderOf, type Player } from './player';

const GUEST_PREFIX = 'guest-';

export const VISITOR_FORMAT: Format<{ name: string }> = {
  name: 'visitor',
  upgrades: [],
  schema: v.object({ name: personName }),
};

export const NAME_CLAIM_FORMAT: Format<{ player: string }> = {
  name: 'name-claim',
  upgrades: [],
  schema: v.object({ player: identifier }),
};

/** The player whose public key has this SHA-256 digest. */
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

/** The display names of players with a key. Each name has a file of its own, so a login reads only one. */
export class Visitors {
  constructor(private readonly access: Access) {}

  async nameOf(player: Player): Promise<string | undefined> {
    return (await this.visitor(player).read())?.name;
  }

  /** The id of the player who has this name. */
  async holderOf(text: string): Promise<string | undefined> {
    return (await (await this.claimOn(text)).read())?.player;
  }

  /** Keeps a name for the player, unless another has it. Resolves to whether it is theirs. */
  async claim({ id }: Player, text: string): Promise<boolean> {
    const claim = await this.claimOn(text);
    return (await claim.update((stored) => (stored ? undefined : { player: id })))?.player === id;
  }

  /** Gives the player this name in place of any other. Resolves to false if it is someone else's. */
  rename(player: Player, text: string): Promise<boolean> {
    return this.access.disk.queued(`the name of ${player.id}`, async () => {
      if (!(await this.claim(player, text))) return false;
      const earlier = await this.nameOf(player);
      await this.visitor(player).update(() => ({ name: text }));
      // The old name is freed last, so that a crash can leave it reserved but never give it to two players.
      if (earlier && foldName(earlier) !== foldName(text)) await this.free(player, earlier);
      return true;
    });
  }

  /** Lets others have the player's name. */
  async free(player: Player, name: string): Promise<void> {
    if ((await this.holderOf(name)) === player.id) await (await this.claimOn(name)).remove();
  }

  private visitor(player: Player): Document<{ name: string }> {
    return new Document(this.access, `${folderOf(player)}/visitor.json`, VISITOR_FORMAT);
  }

  /** The file is named by a digest, so that nothing a visitor types becomes a path. */
  private async claimOn(text: string): Promise<Document<{ player: string }>> {
    const { createHash } = await import('node:crypto');
    const digest = createHash('sha256').update(foldName(text)).digest('hex');
    return new Document(this.access, `names/${digest}.json`, NAME_CLAIM_FORMAT, {
      backup: true,
      lockFolder: 'names/locks',
    });
  }
}
