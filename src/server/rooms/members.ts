// Changes to a room's members, as functions from state to state. A `Room` applies them, and so does a host's
// command to the files of rooms that no server has open.
import type { Player } from '../../storage/player';
import type { Member, RoomState, Terms } from '../../storage/rooms';
import { foldName, playerWithId } from '../../storage/visitors';
import { UserError } from '../../text/errors';
import { FORMER_PLAYER } from '../former-player';
import { numbered } from '../name-rules';
import { shownName } from './aliases';

export type MemberTest = (member: Member) => boolean;

/** In a live round. */
export const MOST_PLAYERS = 40;
const KEPT_SEATS = 100;
export const MOST_COMPUTERS = 7;
// Members who have left keep their points, so without a limit the list could grow for ever.
const MOST_MEMBERS = 200;
// The spare names are for when people have the first.
const COMPUTER_NAMES =
  'Dodo Lory Eaglet Duck Mouse Magpie Canary Crab Owl Panther Pigeon Lobster Whiting Snail'.split(' ');

export function isComputer({ player }: Member): boolean {
  return player === null;
}

export function isForgotten({ player }: Member): boolean {
  return player === FORMER_PLAYER.owner;
}

/** Whether the member has played the chosen puzzle beforehand. */
export function hasTried(member: Member | undefined, { puzzle }: Terms): boolean {
  return puzzle !== undefined && member?.tried?.includes(puzzle.id) === true;
}

/** The member that a player is, or else the member that a return code names. */
export function memberOf({ members }: RoomState, player: Player, ticket?: string): Member | undefined {
  const own = members.find((member) => member.player === player.id);
  return own ?? (ticket ? members.find((member) => member.ticket === ticket) : undefined);
}

/** The members who hold one of the room's seats, connected or not. */
export function seated({ members }: RoomState): Member[] {
  return members.filter(({ status, plays }) => status === 'in' && plays);
}

export function computersOf(state: RoomState): Member[] {
  return seated(state).filter(isComputer);
}

export function isFull(state: RoomState): boolean {
  return seated(state).length >= (state.kept ? KEPT_SEATS : MOST_PLAYERS);
}

export function roomIsFull({ code, kept }: RoomState): UserError {
  return new UserError(
    `Room ${code} is full: it takes ${kept ? `${KEPT_SEATS} members` : `${MOST_PLAYERS} players`}.`,
  );
}

/** Returns the same state if no member is meant. */
export function withMembers(state: RoomState, isMeant: MemberTest, changes: Partial<Member>): RoomState {
  if (!state.members.some(isMeant)) return state;
  return { ...state, members: state.members.map((each) => (isMeant(each) ? { ...each, ...changes } : each)) };
}

export function withMember(state: RoomState, id: number, changes: Partial<Member>): RoomState {
  return withMembers(state, (member) => member.id === id, changes);
}

/** Adds a member at the end. At the limit, members who left without playing are dropped. */
export function withNewMember(state: RoomState, player: string | null, name: string): RoomState {
  let { members } = state;
  const id = (members.at(-1)?.id ?? 0) + 1;
  if (members.length >= MOST_MEMBERS) {
    const games = [state.round, state.homework?.round].flatMap((round) => round?.games ?? []);
    const parts = [
      ...games.flatMap(({ seats }) => seats),
      ...state.results.flatMap(({ placings }) => placings),
    ];
    const played = new Set([state.owner, ...parts.map(({ member }) => member)]);
    members = members.filter((member) => member.status !== 'left' || played.has(member.id));
  }
  if (members.length >= MOST_MEMBERS) throw roomIsFull(state);
  return { ...state, members: [...members, { id, player, name, status: 'in', plays: true, muted: false }] };
}

export function withComputers(before: RoomState, wanted: number): RoomState {
  const spare = computersOf(before).slice(wanted);
  let state = withMembers(before, (member) => spare.includes(member), { status: 'left' });
  while (computersOf(state).length < wanted) {
    if (isFull(state)) throw roomIsFull(state);
    const idle = state.members.find((member) => isComputer(member) && member.status !== 'in');
    state = idle ? withMember(state, idle.id, { status: 'in' }) : withNewMember(state, null, freeName(state));
  }
  return state;
}

/**
 * A guest's name is free for others to take while their kept room is not loaded. If one of those joins, the room calls
 * the later member by a number too.
 */
function withoutNamesakes(state: RoomState): RoomState {
  const taken = new Set<string>();
  return state.members
    .filter((member) => !isComputer(member) && !isForgotten(member))
    .reduce((next, { id, name }) => {
      let free = name;
      for (const names = numbered(name); taken.has(foldName(free));) free = names.next().value as string;
      taken.add(foldName(free));
      return free === name ? next : withMember(next, id, { name: free });
    }, state);
}

/** A person keeps their name, so a computer player of the same name takes another. */
export function withDistinctNames(before: RoomState): RoomState {
  const state = before.kept ? withoutNamesakes(before) : before;
  const computers = state.members.filter(isComputer);
  if (computers.length === 0) return state;
  const people = new Set(state.members.flatMap((each) => (isComputer(each) ? [] : foldName(each.name))));
  return computers
    .filter(({ name }) => people.has(foldName(name)))
    .reduce((next, { id }) => withMember(next, id, { name: freeName(next) }), state);
}

function freeName({ members }: RoomState): string {
  const taken = new Set(members.map(({ name }) => foldName(name)));
  const oysters = Array.from({ length: members.length + 1 }, (_, index) => `Oyster ${index + 1}`);
  return [...COMPUTER_NAMES, ...oysters].find((name) => !taken.has(foldName(name)))!;
}

/** Makes a player the owner, and a member if need be. A new member plays if the last owner did and a seat is free. */
export function withOwner(before: RoomState, player: string, name: string): RoomState {
  if (before.kept && playerWithId(player).guest)
    throw new UserError(`${name} is a guest, and a kept room needs an owner who is not.`);
  const known = before.members.find((member) => member.player === player);
  if (known?.status === 'in') return { ...before, owner: known.id };
  const state = known ? before : withNewMember(before, player, name);
  const { id } = known ?? state.members.at(-1)!;
  const wouldPlay = (known ?? before.members.find((member) => member.id === before.owner))?.plays ?? true;
  const plays = wouldPlay && !isFull(before);
  return { ...withMember(state, id, { status: 'in', plays }), owner: id };
}

/**
 * Only the host can take an owner out of a room. The room then goes to `heir`, or to the next person who joins. A kept
 * room does not: its members must not get their class's results, so it waits for the host to name an owner.
 */
export function withHeir(state: RoomState, heir = 0): RoomState {
  const hasOwner = state.members.some(({ id, status }) => id === state.owner && status === 'in');
  return hasOwner || state.kept || state.owner === heir ? state : { ...state, owner: heir };
}

/** For a ban. The player's points stay. */
export function withoutSeat(state: RoomState, isMeant: MemberTest): RoomState {
  return withMembers(state, (member) => member.status === 'in' && isMeant(member), { status: 'left' });
}

/** Leaves a nameless, hidden member in the person's place, so that the others' results stand. */
export function withoutPerson(state: RoomState, isMeant: MemberTest): RoomState {
  const { name, owner: player } = FORMER_PLAYER;
  const isPerson = (member: Member): boolean => !isComputer(member) && isMeant(member);
  return withMembers(state, isPerson, {
    name,
    player,
    alias: undefined,
    ticket: undefined,
    login: undefined,
    status: 'removed',
  });
}

/** Whom a game shows in a member's seat. */
export function occupantOf(member: Member | undefined): { name: string; owner: string } {
  if (!member || member.status === 'removed') return FORMER_PLAYER;
  return { name: shownName(member), owner: member.player ?? 'computer' };
}
