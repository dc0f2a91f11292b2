import type { Match } from '../../engine/match/match';
import type { Session } from '../../engine/session';

export const NOT_WATCHABLE = 'That game is private: not all of its players allow watching.';

/** Which games may be watched: those whose every player, present or away, has allowed it. */
export class WatchPermissions {
  private readonly allowedBy = new WeakMap<Match, Set<string>>();

  constructor(private readonly live: ReadonlyMap<string, Match>) {}

  allows(match: Match): boolean {
    return match.record.owners.every((owner) => this.allowedBy.get(match)?.has(owner));
  }

  record(match: Match, { player, settings }: Session): void {
    const allowing = this.allowedBy.get(match) ?? new Set();
    this.allowedBy.set(match, allowing);
    if (settings.watchable) allowing.add(player.id);
    else if (allowing.delete(player.id)) match.bus.emit('private', NOT_WATCHABLE);
  }

  /** Applies a changed setting to all of a player's live games. */
  revise(session: Session): void {
    for (const match of this.live.values()) {
      if (match.record.owners.includes(session.player.id)) this.record(match, session);
    }
  }
}
