// A guest has a new id at each connection, so the host can name a guest who has left only by name.
import { withTodaysName } from '../app/top5-names';
import { NameLookup } from '../engine/todays-names';
import type { ScoreEntry } from '../storage/formats/scores';
import { OLD_FOLDER, replayFolderOf } from '../storage/replay-files';
import { documentsIn, mentioning } from '../storage/traces';
import { foldName, playerWithId, type NamedPlayer } from '../storage/visitors';
import type { Community } from './community';
import { FORMER_PLAYER } from './former-player';
import { gamesIn, sightingsIn, type Sighting } from './past-games';
import { membersOfRooms } from './rooms/amend';

/** Where the guests' own replays are. */
export const GUEST_FOLDERS = [replayFolderOf('guest'), OLD_FOLDER];

/** The entries that the lists show as this guest's, which includes a friend at someone's keyboard. */
export async function guestEntries(community: Community, name: string): Promise<ScoreEntry[]> {
  const stored = (await community.store.scores.lists()).flatMap(({ entries }) => entries);
  const names = new NameLookup(community.store.access);
  const shown = await Promise.all(stored.map((entry) => withTodaysName(community, entry, names)));
  return shown.filter((entry) => entry.guest && foldName(entry.name) === foldName(name));
}

/** Who each guest with a stored name is today, by the guest's id. */
export async function storedGuests({ names }: Community): Promise<Map<string, NamedPlayer>> {
  const { visitors } = names.register;
  const guests = new Map<string, NamedPlayer>();
  for (const id of await visitors.guests()) {
    const today = await visitors.lookUp(id);
    if (today) guests.set(id, today);
  }
  return guests;
}

/** The guests who are shown by this name: online, in a room, a list, a ban or a guest's replay, or among `found`. */
export async function guestsCalled(
  community: Community,
  name: string,
  found: readonly Sighting[] = [],
): Promise<Sighting[]> {
  const { names, bans, arcade } = community;
  const stored = await storedGuests(community);
  const seen: Sighting[] = [
    ...names.called(name).map(({ id }) => ({ player: id, name })),
    ...[...stored].map(([player, today]) => ({ player, name: today.name })),
    ...(await membersOfRooms(community)),
    ...bans.stored.flatMap((ban) => (ban.until && ban.name ? { player: ban.guest, name: ban.name } : [])),
    ...(await guestEntries(community, name)).map((entry) => ({
      player: playerWithId(entry.player).guest && !stored.has(entry.player) ? entry.player : undefined,
      name: entry.name,
    })),
    ...found,
  ];
  const files = await mentioning(arcade.disk, await documentsIn(arcade.disk, GUEST_FOLDERS), [name]);
  for await (const games of gamesIn(community, files)) seen.push(...sightingsIn(community, games, [name]));
  return seen.flatMap(({ player, name: recorded }) => {
    const today = player === undefined ? undefined : stored.get(player);
    const isGuest = player === undefined || (today?.player ?? playerWithId(player)).guest;
    const shown = (player && names.current(player)) ?? today?.name ?? recorded;
    const matches = isGuest && shown !== FORMER_PLAYER.name && foldName(shown) === foldName(name);
    return matches ? { player, name: shown } : [];
  });
}

/**
 * The seats that guests of this name have in open kept rooms, each under its guest's latest id. An empty kept room
 * reserves no name, so these may be different people.
 */
export async function keptSeatsOf(
  community: Community,
  name: string,
): Promise<{ code: string; player: string }[]> {
  const { names } = community;
  const seats = [];
  for (const { code, open, kept, player: id, name: recorded } of await membersOfRooms(community)) {
    if (!open || !kept || !playerWithId(id).guest) continue;
    const today = await names.register.visitors.lookUp(id);
    const player = today?.player ?? playerWithId(id);
    if (player.guest && foldName(names.current(id) ?? today?.name ?? recorded) === foldName(name))
      seats.push({ code, player: player.id });
  }
  return seats;
}
