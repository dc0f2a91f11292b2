import type { Clock } from '../../engine/clock';
import type { Player } from '../../storage/player';
import type { Member, RoomState } from '../../storage/rooms';
import { foldName } from '../../storage/visitors';
import { UserError } from '../../text/errors';
import { MAX_NAME_LENGTH } from '../../text/name';
import { graphemes } from '../../text/width';
import { newCode } from './codes';

export const MOST_PLAYERS = 40;
export const COMPUTER_NAMES = ['Dodo', 'Lory', 'Eaglet', 'Duck', 'Mouse', 'Magpie', 'Canary'];
// Those who have left keep their points, so without a limit the list could grow for ever.
const MOST_MEMBERS = 200;

export function isComputer({ player }: Member): boolean {
  return player === null;
}

/** Who belongs to a room, who of them is connected, and who is in charge. */
export class Roster {
  /** The longest present first. */
  private readonly connected = new Set<Member>();
  private readonly awaySince = new Map<Member, number>();

  constructor(
    private readonly state: Pick<RoomState, 'code' | 'members' | 'owner' | 'admission'>,
    private readonly clock: Clock,
    /** Whether a member has a part in the running round, and whether in any. */
    private readonly part: { now(member: Member): boolean; ever(member: Member): boolean },
  ) {
    this.restartAbsences();
  }

  get people(): Member[] {
    return [...this.connected];
  }

  get computers(): Member[] {
    return this.state.members.filter((member) => isComputer(member) && member.status === 'in');
  }

  /** Those who would play a round that began now. */
  get players(): Member[] {
    return this.seated.filter((member) => this.isHere(member));
  }

  /** While the owner is away, the longest present stands in. */
  get owner(): Member | undefined {
    return this.people.find(({ id }) => id === this.state.owner) ?? this.people[0];
  }

  withId(id: number): Member | undefined {
    return this.state.members.find((member) => member.id === id);
  }

  /** The member that a player is, or that a return code names. */
  find(player: Player, ticket?: string): Member | undefined {
    const { members } = this.state;
    const own = members.find((member) => member.player === player.id);
    return own ?? (ticket ? members.find((member) => member.ticket === ticket) : undefined);
  }

  /** Whether the member is still in the room, or has left a result in it. */
  counts(member: Member): boolean {
    return member.status === 'in' || this.part.ever(member);
  }

  isHere(member: Member): boolean {
    return this.connected.has(member) || (isComputer(member) && member.status === 'in');
  }

  /** How long ago the connection was lost. Endless for someone who is not expected back. */
  absenceMs(member: Member): number {
    if (this.isHere(member)) return 0;
    return member.status === 'in' ? this.clock.now() - (this.awaySince.get(member) ?? 0) : Infinity;
  }

  restartAbsences(inMs = 0): void {
    for (const member of this.state.members) this.awaySince.set(member, this.clock.now() + inMs);
  }

  join(player: Player, name: string, ticket?: string): Member {
    const { code, admission } = this.state;
    const known = this.find(player, ticket);
    if (known?.status === 'removed') throw new UserError(`You were removed from room ${code}.`);
    if (!known && admission === 'locked') throw new UserError(`Room ${code} takes nobody new just now.`);
    if (!known || (known.status === 'left' && known.plays)) this.freeSeat();
    const member = known ?? this.add(player.id, name);
    Object.assign(member, { player: player.id, status: 'in' });
    if (player.guest) member.ticket ??= this.newTicket();
    if (!ticket) this.rename(member, name);
    this.connected.add(member);
    if (this.withId(this.state.owner)?.status !== 'in') this.state.owner = this.people[0]!.id;
    return member;
  }

  /** The connection has gone, and the seat is kept. */
  drop(member: Member): void {
    this.connected.delete(member);
    this.awaySince.set(member, this.clock.now());
  }

  release(member: Member, status: 'left' | 'removed'): void {
    this.connected.delete(member);
    member.status = status;
    if (member.id === this.state.owner) this.state.owner = this.people[0]?.id ?? 0;
  }

  /** A guest's name is free for others once the guest has gone, so two members could have the same. */
  rename(member: Member, wanted: string): void {
    const others = this.state.members.filter((other) => other !== member && this.counts(other));
    const taken = new Set(others.map(({ name }) => foldName(name)));
    const stem = graphemes(wanted).slice(0, MAX_NAME_LENGTH - 4);
    member.name = wanted;
    for (let number = 2; taken.has(foldName(member.name)); number++)
      member.name = `${stem.join('')} ${number}`;
  }

  setPlays(member: Member, plays: boolean): void {
    if (plays && !member.plays) this.freeSeat();
    member.plays = plays;
  }

  setComputers(wanted: number): void {
    for (const member of this.computers.slice(wanted)) member.status = 'left';
    for (const name of COMPUTER_NAMES.slice(this.computers.length, wanted)) {
      if (this.seated.length >= MOST_PLAYERS) throw this.full();
      const member = this.state.members.find((each) => isComputer(each) && each.status !== 'in');
      this.rename(Object.assign(member ?? this.add(null, name), { status: 'in' }), name);
    }
  }

  private get seated(): Member[] {
    return this.state.members.filter(({ status, plays }) => status === 'in' && plays);
  }

  private add(player: string | null, name: string): Member {
    const { state } = this;
    const id = (state.members.at(-1)?.id ?? 0) + 1;
    if (state.members.length >= MOST_MEMBERS)
      state.members = state.members.filter((member) => this.counts(member));
    if (state.members.length >= MOST_MEMBERS) throw this.full();
    const member: Member = { id, player, name, status: 'in', plays: true, muted: false };
    state.members.push(member);
    return member;
  }

  /** In a full room a computer player makes way, or else whoever has been away longest. */
  private freeSeat(): void {
    if (this.seated.length < MOST_PLAYERS) return;
    const away = this.seated.filter((member) => !this.isHere(member) && member.id !== this.state.owner);
    away.sort((a, b) => this.absenceMs(b) - this.absenceMs(a));
    const spare = [...this.computers.reverse(), ...away].find((member) => !this.part.now(member));
    if (!spare) throw this.full();
    spare.status = 'left';
  }

  private full(): UserError {
    return new UserError(`Room ${this.state.code} is full: it takes ${MOST_PLAYERS} players.`);
  }

  private newTicket(): string {
    const ticket = newCode();
    return this.state.members.some((member) => member.ticket === ticket) ? this.newTicket() : ticket;
  }
}
