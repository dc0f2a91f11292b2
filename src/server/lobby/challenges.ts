import { Bus } from '../../engine/bus';
import type { Cancel, Clock } from '../../engine/clock';
import type { Offer } from '../../engine/definition';
import type { Front } from '../../engine/front';
import type { Match } from '../../engine/match/match';
import { UserError } from '../../text/errors';

export interface Challenge {
  readonly from: Front;
  readonly to: Front;
  readonly offer: Offer;
}

export const CHALLENGE_SECONDS = 60;
export const COOLDOWN_SECONDS = 30;

/** The game that someone is in the middle of. */
export function gameOf({ session }: Pick<Front, 'session'>): Match | undefined {
  const match = session.ownSeat?.match;
  return match && !match.ended && !match.closed ? match : undefined;
}

/** What keeps someone busy, other than a game of their own that the lobby could show. */
export function pastimeOf({ session }: Front): string | undefined {
  return session.room
    ? 'in a room'
    : session.watching && !gameOf({ session })
      ? 'watching a game'
      : undefined;
}

/** All guests count as one sender, or a guest could avoid the cooldown by connecting again. */
function senderOf({ session: { player } }: Front): string {
  return player.guest ? 'a guest' : player.id;
}

/** The challenges that wait for an answer. A terminal is part of at most one challenge. */
export class Challenges {
  readonly bus = new Bus<{ sent: [Challenge]; ended: [challenge: Challenge, accepted: boolean] }>();
  private readonly pending = new Map<Front, { challenge: Challenge; cancelLapse: Cancel }>();
  private readonly cooldowns = new WeakMap<Front, Map<string, number>>();

  constructor(private readonly clock: Clock) {}

  sentTo(front: Front): Challenge | undefined {
    const challenge = this.pending.get(front)?.challenge;
    return challenge?.to === front ? challenge : undefined;
  }

  expectOpen(challenge: Challenge): void {
    if (this.sentTo(challenge.to) !== challenge) throw new UserError('That challenge is no longer open.');
  }

  /** Calls back if the challenge ends without a game. */
  onDropped(challenge: Challenge, work: () => void): Cancel {
    return this.bus.listen('ended', (ended, accepted) => ended === challenge && !accepted && work());
  }

  send(challenge: Challenge): void {
    const { from, to } = challenge;
    const obstacle = this.obstacleTo(challenge);
    if (obstacle) throw new UserError(obstacle);
    const cancelLapse = from.session.clock.after(CHALLENGE_SECONDS * 1000, () =>
      this.drop(challenge, {
        from: `${to.session.name} did not answer.`,
        to: `The challenge from ${from.session.name} has lapsed.`,
      }),
    );
    for (const front of [from, to]) this.pending.set(front, { challenge, cancelLapse });
    this.bus.emit('sent', challenge);
  }

  accept(challenge: Challenge): void {
    this.expectOpen(challenge);
    this.end(challenge, true);
  }

  /** Ends a challenge without a game, and tells either side why. */
  drop(challenge: Challenge, words: { from?: string; to?: string }): void {
    if (this.sentTo(challenge.to) !== challenge) return;
    const { from, to } = challenge;
    const now = this.clock.now();
    const recent = [...(this.cooldowns.get(to) ?? [])].filter(([, until]) => until > now);
    this.cooldowns.set(to, new Map([...recent, [senderOf(from), now + COOLDOWN_SECONDS * 1000]]));
    if (words.from) from.session.notify(words.from);
    if (words.to) to.session.notify(words.to);
    this.end(challenge, false);
  }

  /** Ends any challenge to or from a terminal, and tells the other side. */
  dropAllOf(front: Front, why: string): void {
    const challenge = this.pending.get(front)?.challenge;
    if (challenge) this.drop(challenge, challenge.to === front ? { from: why } : { to: why });
  }

  private obstacleTo({ from, to }: Challenge): string | undefined {
    const { name, player } = to.session;
    const waitMs = (this.cooldowns.get(to)?.get(senderOf(from)) ?? 0) - this.clock.now();
    if (player.id === from.session.player.id) return 'That is you, at another terminal.';
    if (this.pending.has(from)) return 'Answer the challenge that waits for you in the Lobby first.';
    if (gameOf(to)) return `${name} is in the middle of a game.`;
    if (pastimeOf(to)) return `${name} is ${pastimeOf(to)}.`;
    if (this.pending.has(to)) return `${name} is busy with another challenge.`;
    return waitMs > 0 ? `You can challenge ${name} again in ${Math.ceil(waitMs / 1000)} s.` : undefined;
  }

  private end(challenge: Challenge, accepted: boolean): void {
    this.pending.get(challenge.from)?.cancelLapse();
    this.pending.delete(challenge.from);
    this.pending.delete(challenge.to);
    this.bus.emit('ended', challenge, accepted);
  }
}
