import type { Clock } from '../engine/clock';
import { moment } from '../engine/menu-items';
import type { Access } from '../storage/document';
import { bansOf, type Ban } from '../storage/moderation';
import { networkOf } from './connection-limiter';

export function banNotice({ until, network }: Ban): string {
  if (!until) return 'The host has banned you from this arcade.';
  return `The host has banned ${network ? 'guests from your address' : 'you'} until ${moment(until)} UTC.`;
}

/** Who may not enter. A login needs no look at the file, since every change goes through the running server. */
export class Bans {
  private bans: readonly Ban[] = [];

  constructor(
    private readonly access: Access,
    private readonly clock: Clock,
  ) {}

  async load(): Promise<void> {
    this.bans = (await bansOf(this.access).read())?.bans ?? [];
  }

  /** Lapsed bans too: they stay in the file until its next change. */
  get stored(): readonly Ban[] {
    return this.bans;
  }

  get current(): Ban[] {
    return this.bans.filter((ban) => this.holds(ban));
  }

  onKey(fingerprint: string): Ban | undefined {
    return this.current.find(({ keys }) => keys.includes(fingerprint));
  }

  onGuestFrom(address: string): Ban | undefined {
    return this.current.find(({ network }) => network === networkOf(address));
  }

  /** `ids` are all the ids of one guest. */
  onGuest(ids: readonly string[]): Ban | undefined {
    return this.current.find(({ guest }) => guest !== undefined && ids.includes(guest));
  }

  async change(changed: (bans: Ban[]) => Ban[]): Promise<void> {
    const stored = await bansOf(this.access).update((before) => {
      const bans = changed(before?.bans.filter((ban) => this.holds(ban)) ?? []);
      return before || bans.length > 0 ? { bans } : undefined;
    });
    this.bans = stored?.bans ?? [];
  }

  private holds({ until }: Ban): boolean {
    return until === undefined || Date.parse(until) > this.clock.now();
  }
}
