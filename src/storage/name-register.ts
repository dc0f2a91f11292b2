import { createHash } from 'node:crypto';
import unhomoglyph from 'unhomoglyph';
import * as v from 'valibot';
import { eachAtOnce } from './at-once';
import { Document, type Access } from './document';
import { identifier, type Format } from './formats/format';
import { PLAYERS_FOLDER, type Player } from './player';
import { foldName, isKeyPlayer, playerWithId, Visitors } from './visitors';

// The files hold what one version of Unicode's table gives. Another version needs another folder.
const FOLDER = 'names/alike';
const COMPLETE = `${FOLDER}/complete`;
const FILES_AT_ONCE = 16;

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
 * Names that share one of these can be taken for each other. It takes two, because a capital I is both an i in
 * another case and an l to the eye, and yet Eli is not Ell.
 */
export function looksOf(name: string): string[] {
  return [...new Set([name, skeleton(name)].map((text) => skeleton(foldName(text))))];
}

function digestsOf(name: string): string[] {
  return looksOf(name).map((look) => createHash('sha256').update(look).digest('hex').slice(0, 32));
}

/** The stored names, kept from looking alike. An index of 256 files makes a check cost the same however many there are. */
export class NameRegister {
  readonly visitors: Visitors;

  constructor(private readonly access: Access) {
    this.visitors = new Visitors(access);
  }

  /** Makes `names/` from the players' own files, if it has no index. Names that already look alike all stay. */
  async prepare(): Promise<void> {
    const { disk } = this.access;
    if ((await disk.size(COMPLETE)) !== undefined) return;
    const parts = new Map<string, Holding[]>();
    await eachAtOnce(FILES_AT_ONCE, (await disk.list(PLAYERS_FOLDER)).filter(isKeyPlayer), async (player) => {
      const name = await this.visitors.nameOf(playerWithId(player)).catch(() => undefined);
      if (!name) return;
      if (!(await this.visitors.holderOf(name))) await this.visitors.claim(playerWithId(player), name);
      for (const look of digestsOf(name))
        parts.set(look.slice(0, 2), [...(parts.get(look.slice(0, 2)) ?? []), { look, player }]);
    });
    await eachAtOnce(FILES_AT_ONCE, [...parts], ([prefix, holdings]) =>
      this.part(prefix).update(() => ({ holdings })),
    );
    if (parts.size > 0) await disk.write(COMPLETE, '');
  }

  async isFreeFor(player: Player, name: string): Promise<boolean> {
    if (((await this.visitors.holderOf(name)) ?? player.id) !== player.id) return false;
    for (const look of digestsOf(name)) {
      const holders = (await this.part(look).read())?.holdings.filter((each) => each.look === look) ?? [];
      if (holders.length > 0 && !holders.some((each) => each.player === player.id)) return false;
    }
    return true;
  }

  /** Resolves to false if the name is, or looks like, someone else's. The caller keeps two renames from racing. */
  async rename(player: Player, name: string): Promise<boolean> {
    if (!(await this.isFreeFor(player, name))) return false;
    const earlier = await this.visitors.nameOf(player);
    const looks = digestsOf(name);
    for (const look of looks) await this.setHeld(look, player, true);
    if (!(await this.visitors.rename(player, name))) return false;
    for (const look of earlier ? digestsOf(earlier) : [])
      if (!looks.includes(look)) await this.setHeld(look, player, false);
    return true;
  }

  /** For a player who is being removed. */
  async free(player: Player): Promise<void> {
    const name = await this.visitors.nameOf(player);
    if (!name) return;
    for (const look of digestsOf(name)) await this.setHeld(look, player, false);
    await this.visitors.free(player, name);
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
