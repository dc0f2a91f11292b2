import { RoomFiles, type Member, type RoomState } from '../../storage/rooms';
import type { Community } from '../community';

/** For the host: changes a person in every room, open or closed, whether or not a server runs. */
export async function amendMembers(
  { store, rooms }: Community,
  isMeant: (member: Member) => boolean,
  changes: Partial<Member>,
): Promise<void> {
  const amend = ({ members }: RoomState): boolean =>
    members
      .filter((member) => member.player && isMeant(member))
      .map((member) => Object.assign(member, changes)).length > 0;
  for (const room of rooms?.all ?? []) {
    if (!amend(room.state)) continue;
    // The games of the last round have the name too.
    if (!room.running) await room.restore();
    room.edited();
  }
  await new RoomFiles(store.access).amend(amend, rooms === undefined);
}
