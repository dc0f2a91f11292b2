import type { Clock } from '../../engine/clock';
import type { Player } from '../../storage/player';
import type { Member, RoomState } from '../../storage/rooms';
import { playerWithId } from '../../storage/visitors';
import { UserError } from '../../text/errors';
import {
  computersOf,
  isComputer,
  isFull,
  memberOf,
  MOST_PLAYERS,
  roomIsFull,
  seated,
  withMember,
} from './members';

/** Who of a room's members is connected, by id. It is not stored: after a restart everyone is away. */
export class Presence {
  /** The longest present first. */
  readonly connected = new Set<number>();
  private readonly awaySince = new Map<number, number>();
  private readonly startedAt: number;

  constructor(private readonly clock: Clock) {
    this.startedAt = clock.now();
  }

  disconnect(id: number): void {
    this.connected.delete(id);
    this.awaySince.set(id, this.clock.now());
  }

  absenceMs(id: number): number {
    return this.clock.now() - (this.awaySince.get(id) ?? this.startedAt);
  }
}

/** Answers questions about a room's people. It changes nothing. */
export class Roster {
  constructor(
    private readonly room: { readonly state: RoomState },
    private readonly presence: Presence,
  ) {}

  /** The connected members, the longest present first. */
  get people(): Member[] {
    return [...this.presence.connected].flatMap((id) => this.withId(id) ?? []);
  }

  get computers(): Member[] {
    return computersOf(this.room.state);
  }

  /** Those who would play a round that began now. If a kept room has too many here, the first to come play. */
  get players(): Member[] {
    const here = seated(this.room.state).filter((member) => this.isHere(member));
    if (here.length <= MOST_PLAYERS) return here;
    return [...this.people.filter(({ plays }) => plays), ...this.computers].slice(0, MOST_PLAYERS);
  }

  /** Connected or not. */
  get owner(): Member | undefined {
    return this.withId(this.room.state.owner);
  }

  /** Who may start a round: the owner or, while an owner who plays is away from a room that is not kept, the longest present player. */
  get starter(): Member | undefined {
    const { owner } = this;
    if (owner && this.isHere(owner)) return owner;
    return owner?.plays && !this.room.state.kept ? this.people.find(({ plays }) => plays) : undefined;
  }

  /** The guests whose seats could be given back to them. A link that has died can look connected for a while. */
  get guests(): Member[] {
    return this.room.state.members.filter(
      ({ player, status }) => playerWithId(player ?? '').guest && status !== 'removed',
    );
  }

  get absentGuests(): Member[] {
    return this.guests.filter((member) => !this.isHere(member));
  }

  withId(id: number): Member | undefined {
    return this.room.state.members.find((member) => member.id === id);
  }

  find(player: Player, ticket?: string): Member | undefined {
    return memberOf(this.room.state, player, ticket);
  }

  isHere(member: Member): boolean {
    return this.presence.connected.has(member.id) || (isComputer(member) && member.status === 'in');
  }

  /** The time since the connection was lost. Infinite for someone who is not expected back. */
  absenceMs(member: Member): number {
    if (this.isHere(member)) return 0;
    return member.status === 'in' ? this.presence.absenceMs(member.id) : Infinity;
  }

  /** Throws if the room keeps this member out, or a newcomer where `member` is undefined. */
  expectWelcome(member: Member | undefined): void {
    const { code, admission } = this.room.state;
    if (member?.status === 'removed') throw new UserError(`You were removed from room ${code}.`);
    if (!member && admission === 'locked') throw new UserError(`Room ${code} takes nobody new just now.`);
  }

  /** The state with a seat free. In a full room a computer player makes way, or else, unless the room is kept, whoever has been away longest. */
  withFreeSeat(isPlaying: (member: Member) => boolean): RoomState {
    const { state } = this.room;
    if (!isFull(state)) return state;
    const away = seated(state).filter((member) => !this.isHere(member) && member.id !== state.owner);
    away.sort((a, b) => this.absenceMs(b) - this.absenceMs(a));
    const spare = [...this.computers.reverse(), ...(state.kept ? [] : away)].find(
      (member) => !isPlaying(member),
    );
    if (!spare) throw roomIsFull(state);
    return withMember(state, spare.id, { status: 'left' });
  }
}
