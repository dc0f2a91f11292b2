import type { Bus } from '../../engine/bus';
import type { Player } from '../../storage/player';
import type { Member, RoomState } from '../../storage/rooms';
import { UserError } from '../../text/errors';
import { shownName } from './aliases';
import type { Claims } from './claims';
import { newCode } from './codes';
import type { Part } from './matches';
import * as members from './members';
import type { RoomEvents } from './room-events';
import type { Presence, Roster } from './roster';

// Each arrival redraws everyone's screen and is stored, so a larger room takes arrivals in batches.
const FEW_PEOPLE = 10;

/** What seating reads of its room. */
interface SeatedRoom {
  readonly state: RoomState;
  readonly roster: Roster;
  readonly claims: Claims;
  readonly bus: Bus<RoomEvents>;
  readonly running: boolean;
  readonly closed: boolean;
  readonly options: { log(line: string): void };
  partOf(member: number): Part | undefined;
  log(did: string, name: string | undefined): void;
}

/** What a room lets its seating do, and nobody else. */
interface Powers {
  update(next: RoomState, batched?: boolean): void;
  /** Tells the live round of an arrival. */
  welcome(member: Member): void;
  changed(): void;
}

/** The part of a room that takes people in and out. */
export class Seating {
  constructor(
    private readonly room: SeatedRoom,
    private readonly presence: Presence,
    private readonly powers: Powers,
  ) {}

  /** Returns the member's id. `ticket` is a guest's return code, and `login` comes from `Rooms.loginOf`. */
  join(player: Player, name: string, ticket?: string, login?: string): number {
    const { room, presence, powers } = this;
    const { roster } = room;
    if (room.closed) throw new UserError(`Room ${room.state.code} has closed.`);
    const known = roster.find(player, ticket);
    roster.expectWelcome(known);
    let state = !known || (known.status === 'left' && known.plays) ? this.withFreeSeat() : room.state;
    if (!known) state = members.withNewMember(state, player.id, name);
    const id = (known ?? state.members.at(-1)!).id;
    const own = player.guest ? (known?.ticket ?? this.newTicket()) : undefined;
    room.bus.emit('displaced', id, `You went on in room ${state.code} at another terminal.`);
    presence.connected.add(id);
    room.claims.refuseUnless(({ member }) => member !== id);
    powers.update(
      members.withMember(state, id, { player: player.id, name, ticket: own, login, status: 'in' }),
      presence.connected.size > FEW_PEOPLE,
    );
    powers.welcome(roster.withId(id)!);
    this.tell(id, 'has come');
    return id;
  }

  /** The member's terminal has gone, and the seat is kept. */
  drop(id: number): void {
    this.presence.disconnect(id);
    this.tell(id, 'is away');
    this.powers.changed();
  }

  /** Gives up the seat. An owner must first hand the room over. */
  leave(id: number): void {
    const { state } = this.room;
    if (id === state.owner) throw new UserError('Hand the room over first, or close it.');
    this.presence.disconnect(id);
    this.powers.update(members.withMember(state, id, { status: 'left' }));
    this.tell(id, 'has left');
  }

  setPlays(id: number, plays: boolean): void {
    const { state, roster } = this.room;
    const takesSeat = plays && !roster.withId(id)?.plays;
    this.powers.update(members.withMember(takesSeat ? this.withFreeSeat() : state, id, { plays }));
  }

  // What only the owner or the host does.

  remove(id: number): void {
    const { room } = this;
    const { code, owner } = room.state;
    if (id === owner) throw new UserError('The owner of a room cannot be removed.');
    room.log('removed', room.roster.withId(id)?.name);
    this.sendAway(id, `You were removed from room ${code}.`);
    this.powers.update(members.withMember(room.state, id, { status: 'removed' }));
    this.tell(id, 'was removed');
  }

  /** Undoes `remove`. The member gets a seat again if the room has one free. */
  readmit(id: number): void {
    const { room } = this;
    const member = room.roster.withId(id);
    if (member?.status !== 'removed' || members.isForgotten(member)) return;
    room.log('undid the removal of', member.name);
    const status = members.isFull(room.state) ? 'left' : 'in';
    this.powers.update(members.withMember(room.state, id, { status }));
  }

  handOver(player: string, name: string): void {
    const { state, options } = this.room;
    this.powers.update(members.withOwner(state, player, name));
    options.log(`room ${state.code} now belongs to ${JSON.stringify(name)}`);
  }

  sendAway(id: number, why: string): void {
    if (!this.presence.connected.has(id)) return;
    this.presence.disconnect(id);
    this.room.bus.emit('displaced', id, why);
  }

  private tell(id: number, what: string): void {
    const { bus, roster } = this.room;
    bus.emit('news', `${shownName(roster.withId(id)!)} ${what}.`, id);
  }

  private withFreeSeat(): RoomState {
    const { room } = this;
    return room.roster.withFreeSeat(({ id }) => room.running && room.partOf(id) !== undefined);
  }

  private newTicket(): string {
    const ticket = newCode();
    return this.room.state.members.some((member) => member.ticket === ticket) ? this.newTicket() : ticket;
  }
}
