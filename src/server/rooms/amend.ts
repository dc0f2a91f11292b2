import type { Player } from '../../storage/player';
import { RoomFiles, type Member, type RoomState } from '../../storage/rooms';
import { foldName, playerWithId } from '../../storage/visitors';
import { UserError } from '../../text/errors';
import type { Community } from '../community';

type MemberTest = (member: Member) => boolean;

/** A guest is another player at each connection, so only the name tells who it is. */
export function guestCalled(name: string): MemberTest {
  return (member) => playerWithId(member.player ?? '').guest && foldName(member.name) === foldName(name);
}

/** Throws while a running round would store the person's name again when it ends. */
export function expectInNoRound({ rooms }: Community, isMeant: MemberTest, name: string): void {
  for (const room of rooms?.all ?? []) {
    const plays = (member: Member): boolean =>
      member.status === 'in' || (member.status === 'left' && room.partOf(member) !== undefined);
    if (room.running && room.state.members.filter(isMeant).some(plays))
      throw new UserError(`${name} is in room ${room.state.code}, in a round. Try again when it is over.`);
  }
}

/** For the host: changes a person in every room, open or closed, whether or not a server runs. */
export async function amendMembers(
  { store, rooms }: Community,
  isMeant: MemberTest,
  changes: Partial<Member>,
): Promise<void> {
  const amend = ({ members }: RoomState): Member[] =>
    members
      .filter((member) => member.player && isMeant(member))
      .map((member) => Object.assign(member, changes));
  for (const room of rooms?.all ?? []) {
    const changed = amend(room.state);
    if (changed.length === 0) continue;
    for (const member of changed) room.roster.rename(member, member.name);
    room.edited();
  }
  // Replays that are on their way to the disk have the old name, and the caller must find them there.
  await rooms?.filed();
  await new RoomFiles(store.access).amend((state) => amend(state).length > 0, rooms === undefined);
}

/** Frees the player's seats, so that no round waits for them and no room stays theirs, whether or not a server runs. */
export async function unseat({ store, rooms }: Community, player: Player): Promise<void> {
  const seatIn = ({ members }: RoomState): Member | undefined =>
    members.find((member) => member.player === player.id && member.status === 'in');
  for (const room of rooms?.all ?? []) {
    const member = seatIn(room.state);
    if (member) room.leave(member);
  }
  if (rooms) return;
  const files = new RoomFiles(store.access);
  for (const state of await files.open()) {
    const member = seatIn(state);
    if (!member) continue;
    member.status = 'left';
    // The first to come back takes it over.
    if (state.owner === member.id) state.owner = 0;
    await files.write(state, true);
  }
}
