import { RoomFiles } from '../storage/rooms';
import type { Community } from './community';
import { FORMER_PLAYER } from './former-player';
import { amendMembers } from './rooms/amend';

export { expectInNoRound } from './rooms/amend';

export function forgetInRooms(
  community: Community,
  isMeant: Parameters<typeof amendMembers>[1],
): Promise<void> {
  const { name, owner: player } = FORMER_PLAYER;
  return amendMembers(community, isMeant, { name, player, ticket: undefined, status: 'removed' });
}

export async function membersOfRooms(
  community: Community,
): Promise<{ code: string; open: boolean; player: string; name: string }[]> {
  const files = new RoomFiles(community.store.access);
  const open = community.rooms?.all.map(({ state }) => state) ?? (await files.open());
  const states = [...open];
  await files.amend((state) => !states.push(state), false);
  return states.flatMap((state) =>
    state.members.flatMap(({ player, name }) =>
      player ? { code: state.code, open: open.includes(state), player, name } : [],
    ),
  );
}
