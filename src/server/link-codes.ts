import { MINUTE_MS, type Clock } from '../engine/clock';
import type { Player } from '../storage/player';
import { randomHex } from '../storage/random';

export const LINK_MINUTES = 10;
// No two of these symbols are easily mistaken. Ten symbols are 49 bits, too many to guess in a code's life.
const SYMBOLS = '23456789ABCDEFGHJKMNPQRSTVWXYZ';

/** The code that was meant, if the text has a code's shape. A mistyped code must not become someone's name. */
export function linkCodeIn(text: string): string | undefined {
  const groups = /^LINK-(\w{3,7})[\s-]+(\w{3,7})$|^LINK-(\w{5})(\w{5})$/.exec(text.trim().toUpperCase());
  return groups ? ['LINK', ...groups.slice(1).filter(Boolean)].join('-') : undefined;
}

/** The codes with which a player adds another SSH key or browser. A code works once, and is never stored. */
export class LinkCodes {
  private readonly issued = new Map<string, { player: Player; until: number }>();

  constructor(private readonly clock: Clock) {}

  /** The new code replaces the player's last. */
  issue(player: Player): string {
    this.revoke(player);
    const group = (): string =>
      Array.from({ length: 5 }, () => SYMBOLS[parseInt(randomHex(4), 16) % SYMBOLS.length]).join('');
    const code = `LINK-${group()}-${group()}`;
    this.issued.set(code, { player, until: this.clock.now() + LINK_MINUTES * MINUTE_MS });
    return code;
  }

  playerOf(code: string): Player | undefined {
    const found = this.issued.get(code);
    return found && found.until > this.clock.now() ? found.player : undefined;
  }

  /** Drops the player's code, and any that have lapsed. */
  revoke(player: Player): void {
    for (const [code, each] of this.issued)
      if (each.player.id === player.id || !this.playerOf(code)) this.issued.delete(code);
  }
}
