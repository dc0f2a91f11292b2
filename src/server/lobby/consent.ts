import type { Match } from '../../play/match/match';
import type { Visit } from '../../play/visit';

export const NOT_WATCHABLE = 'That game is private: not all of its players allow watching.';

/** Which games may be watched: those whose every player, present or away, has allowed it. */
export class Consent {
  private readonly allowedBy = new WeakMap<Match, Set<string>>();

  constructor(private readonly live: ReadonlyMap<string, Match>) {}

  allows(match: Match): boolean {
    return match.record.owners.every((owner) => this.allowedBy.get(match)?.has(owner));
  }

  record(match: Match, { player, settings }: Visit): void {
    const allowing = this.allowedBy.get(match) ?? new Set();
    this.allowedBy.set(match, allowing);
    if (settings.watchable) allowing.add(player.id);
    else if (allowing.delete(player.id)) match.bus.emit('private', NOT_WATCHABLE);
  }

  /** Applies a changed setting to all of a player's live games. */
  revise(visit: Visit): void {
    for (const match of this.live.values()) {
      if (match.record.owners.includes(visit.player.id)) this.record(match, visit);
    }
  }
}
