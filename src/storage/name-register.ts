import { createHash } from 'node:crypto';
import unhomoglyph from 'unhomoglyph';
import * as v from 'valibot';
import { eachAtOnce } from './at-once';
import { Document, type Access } from './document';
import { identifier, type Format } from './formats/format';
import { PLAYERS_FOLDER, type Player } from './player';
import { foldName, isKeyPlayer, playerWithId, Visitors, type StoredName } from './visitors';

// The files hold what one version of Unicode's table gives. Another version needs another folder.
const FOLDER = 'names/alike';
const COMPLETE = `${FOLDER}/complete`;
const FILES_AT_ONCE = 16;
// Earlier releases kept a second index, with a file for each name, and left `COMPLETE` empty.
const OLD_INDEX = { folder: 'names', file: /^[0-9a-f]{64}\.json/, locks: 'names/locks' };

interface Holding {
  /** The digest of one of `looksOf`. */
  readonly look: string;
  readonly player: string;
}

export const ALIKE_FORMAT: Format<{ holdings: Holding[] }> = {
  name: 'alike-names',
  upgrades: [],
  schema: v.object({ holdings: v.array(v.object({ look: identifier, player: identifier })) }),
};

/** As Unicode's UTS #39 defines it. */
function skeleton(text: string): string {
  return unhomoglyph(text.normalize('NFD')).normalize('NFD');
}

/**
 * Names that share a look can be mistaken for each other. A name has up to two looks, because a capital I is both
 * an i in another case and an l to the eye, and yet Eli is not Ell.
 */
export function looksOf(name: string): string[] {
  return [...new Set([name, skeleton(name)].map((text) => skeleton(foldName(text))))];
}

function digestsOf(name: string): string[] {
  return looksOf(name).map((look) => createHash('sha256').update(look).digest('hex').slice(0, 32));
}

/**
 * The names of players with an SSH key, indexed by look in 256 files, so that a check costs the same however many
 * names there are. The players' own files have the last word: the index only says whose files to read.
 */
export class NameRegister {
  readonly visitors: Visitors;

  constructor(private readonly access: Access) {
    this.visitors = new Visitors(access);
  }

  /** Builds the index from the players' files, unless it is complete. Names that already look alike all stay. */
  async prepare(): Promise<void> {
    const { disk } = this.access;
    const markSize = await disk.size(COMPLETE);
    if (markSize) return;
    if (markSize === undefined && !(await this.build())) return;
    const oldFiles = (await disk.list(OLD_INDEX.folder)).filter((file) => OLD_INDEX.file.test(file));
    await eachAtOnce(FILES_AT_ONCE, oldFiles, (file) => disk.remove(`${OLD_INDEX.folder}/${file}`));
    await disk.removeFolder(OLD_INDEX.locks);
    await disk.write(COMPLETE, 'complete\n');
  }

  /** The player who has this name, give or take case and spacing. */
  async holderOf(name: string): Promise<Player | undefined> {
    const holders = (await Promise.all(digestsOf(name).map((look) => this.holdersOf(look)))).flat();
    return holders.find((holder) => holder.name && foldName(holder.name) === foldName(name))?.player;
  }

  async isFreeFor({ id }: Player, name: string): Promise<boolean> {
    for (const look of digestsOf(name)) {
      const holders = await this.holdersOf(look);
      const others = holders.filter(({ player }) => player.id !== id);
      if (others.some((other) => other.name && foldName(other.name) === foldName(name))) return false;
      // Look-alikes from before the rule share a look, and each may keep it.
      if (others.length > 0 && others.length === holders.length) return false;
    }
    return true;
  }

  /**
   * Resolves to false if the name is, or looks like, someone else's. One atomic write changes the name, so a failure
   * leaves the old name in force. The caller keeps two renames from racing.
   */
  async rename(player: Player, stored: StoredName): Promise<boolean> {
    if (!(await this.isFreeFor(player, stored.name))) return false;
    const earlier = await this.visitors.nameOf(player);
    const looks = player.guest ? [] : digestsOf(stored.name);
    for (const look of looks) await this.setHeld(look, player, true);
    await this.visitors.store(player, stored);
    // A holding that is left behind does no harm: `holdersOf` passes over it.
    for (const look of earlier && !player.guest ? digestsOf(earlier) : [])
      if (!looks.includes(look)) await this.setHeld(look, player, false).catch(() => undefined);
    return true;
  }

  /** Removes the holdings of a player who is being forgotten: those for `name`, or else all that the index has. */
  async free({ id }: Player, name?: string): Promise<void> {
    const files = name
      ? digestsOf(name).map((look) => `${look.slice(0, 2)}.json`)
      : await this.access.disk.list(FOLDER);
    for (const file of files) {
      const part = /^[0-9a-f]{2}\.json$/.test(file) ? await this.part(file).read() : undefined;
      for (const { look, player } of part?.holdings ?? [])
        if (player === id) await this.setHeld(look, playerWithId(id), false);
    }
  }

  /** Resolves to whether anyone has a name. */
  private async build(): Promise<boolean> {
    const players = (await this.access.disk.list(PLAYERS_FOLDER)).filter(isKeyPlayer);
    const parts = new Map<string, Holding[]>();
    await eachAtOnce(FILES_AT_ONCE, players, async (player) => {
      const name = await this.visitors.nameOf(playerWithId(player)).catch(() => undefined);
      for (const look of name ? digestsOf(name) : [])
        parts.set(look.slice(0, 2), [...(parts.get(look.slice(0, 2)) ?? []), { look, player }]);
    });
    await eachAtOnce(FILES_AT_ONCE, [...parts], ([prefix, holdings]) =>
      this.part(prefix).update(() => ({ holdings })),
    );
    return parts.size > 0;
  }

  /** A holder has no `name` while their first name waits to be stored. */
  private async holdersOf(look: string): Promise<{ player: Player; name?: string }[]> {
    const holdings = (await this.part(look).read())?.holdings.filter((each) => each.look === look) ?? [];
    const players = holdings.map(({ player }) => playerWithId(player));
    const holders = await Promise.all(
      players.map(async (player) => ({ player, name: await this.visitors.nameOf(player) })),
    );
    return holders.filter(({ name }) => name === undefined || digestsOf(name).includes(look));
  }

  private async setHeld(look: string, { id }: Player, held: boolean): Promise<void> {
    await this.part(look).update(({ holdings } = { holdings: [] }) => {
      const others = holdings.filter((each) => each.look !== look || each.player !== id);
      return { holdings: held ? [...others, { look, player: id }] : others };
    });
  }

  private part(look: string): Document<{ holdings: Holding[] }> {
    return new Document(this.access, `${FOLDER}/${look.slice(0, 2)}.json`, ALIKE_FORMAT);
  }
}
