// Works out whom `forget` removes, and whose folders may have that person.
import { IN_A_ROOM } from '../engine/match/paced-game';
import { membershipsOf } from '../storage/memberships';
import { folderOf, PLAYERS_FOLDER, type Player } from '../storage/player';
import { OLD_FOLDER } from '../storage/replay-files';
import { documentsIn, mentioning, searchForGuest } from '../storage/traces';
import { foldName, isKeyPlayer, playerWithId } from '../storage/visitors';
import type { Community } from './community';
import { GUEST_FOLDERS, guestsCalled, keptSeatsOf, storedGuests } from './guests';
import { gamesIn, ownerOf, sightingsIn, type Sighting } from './past-games';

const WITHOUT_NEW_IDS = /\.bak$|\.progress\.json$|\/imported\.json$/;

/** Whom to forget: a player with an SSH key, or else every guest of one name. */
export interface Subject {
  readonly name: string;
  readonly keyPlayer: Player | undefined;
  /** With every id that they had as a guest. */
  readonly ids: ReadonlySet<string>;
  /** The players in whose files a search has found them. */
  readonly foundWith: readonly string[];
  /** The host's `forget` also goes through what everyone shares: the logs and the indexes. */
  readonly byHost: boolean;
  readonly inClosedRooms: boolean;
}

async function withAliases(community: Community, ids: readonly string[]): Promise<Set<string>> {
  const stored = await storedGuests(community);
  const latest = new Set(ids.map((id) => stored.get(id)?.player.id ?? id));
  const earlier = [...stored].flatMap(([id, today]) => (latest.has(today.player.id) ? id : []));
  return new Set([...earlier, ...[...latest].flatMap((id) => community.names.idsOf(id))]);
}

/**
 * A race that the player discarded has left no trace in their own folder, but their opponent may keep or finish it.
 * Unfinished games and records tell that, so no replay is read.
 */
async function opponentsOf({ arcade: { disk } }: Community, { id }: Player): Promise<string[]> {
  const players = (await disk.list(PLAYERS_FOLDER)).filter(isKeyPlayer).map((each) => folderOf({ id: each }));
  const files = await documentsIn(
    disk,
    players.flatMap((folder) => [`${folder}/games`, `${folder}/history`]),
  );
  const found = await mentioning(
    disk,
    files.filter((file) => !WITHOUT_NEW_IDS.test(file)),
    [id],
  );
  return found.flatMap((file) => ownerOf(file) ?? []);
}

/**
 * For the host. A guest has no record to say whom they played, so every game is searched for someone who is or was a
 * guest. Undefined if there is no trace of the name.
 */
export async function subjectOf(
  community: Community,
  name: string,
  player?: Player,
): Promise<Subject | undefined> {
  const keyPlayer = player?.guest === false ? player : undefined;
  const known = await withAliases(community, player ? [player.id] : []);
  const subject = { name, keyPlayer, ids: known, foundWith: [], byHost: true, inClosedRooms: true };
  if (keyPlayer && known.size === 1)
    return { ...subject, foundWith: await opponentsOf(community, keyPlayer) };

  const { named, doubtful, byGuest } = await searchForGuest(
    community.arcade.disk,
    [PLAYERS_FOLDER, OLD_FOLDER],
    name,
  );
  const seen: (Sighting & { owner: string })[] = [];
  for await (const games of gamesIn(community, keyPlayer ? [] : named))
    for (const sighting of sightingsIn(community, games, [name]))
      if (foldName(sighting.name) === foldName(name))
        seen.push({ ...sighting, owner: games.store.player.id });
  const guests = keyPlayer ? [] : await guestsCalled(community, name, seen);
  const ids = await withAliases(community, [...known, ...guests.flatMap((guest) => guest.player ?? [])]);
  // A namesake who is a member of a kept room is someone else, whose term's results must stay.
  const seated = keyPlayer ? [] : (await keptSeatsOf(community, name)).map((seat) => seat.player);
  for (const id of await withAliases(
    community,
    seated.filter((each) => !known.has(each)),
  ))
    ids.delete(id);
  const files = [...doubtful, ...[...ids].flatMap((id) => byGuest.get(id) ?? [])];
  const foundWith = [...seen.map(({ owner }) => owner), ...files.flatMap((file) => ownerOf(file) ?? [])];
  if (!player && guests.length === 0) return undefined;
  return { ...subject, name: player ? name : (guests[0]?.name ?? name), ids, foundWith };
}

/** For a player who gives up their last key. Nothing lists all of a player's rooms, so a sign of any counts for all. */
export async function ownSubject(community: Community, player: Player, name: string): Promise<Subject> {
  const entries = await community.store.of(player).history.all();
  const memberships = await membershipsOf(community.store.access, player).read();
  const inClosedRooms = memberships !== undefined || entries.some(({ unranked }) => unranked === IN_A_ROOM);
  const ids = inClosedRooms
    ? await withAliases(community, [player.id])
    : new Set(community.names.idsOf(player.id));
  return { name, keyPlayer: player, ids, foundWith: [], byHost: false, inClosedRooms };
}

/** The folders of the person and of everyone whom the person's own games name. */
export async function gameFoldersOf(
  community: Community,
  { keyPlayer, ids, foundWith }: Subject,
): Promise<string[]> {
  const { disk } = community.arcade;
  const wasGuest = !keyPlayer || ids.size > 1;
  const own = await documentsIn(disk, keyPlayer ? [folderOf(keyPlayer)] : []);
  const shared = await mentioning(disk, await documentsIn(disk, wasGuest ? GUEST_FOLDERS : [OLD_FOLDER]), [
    ...ids,
  ]);
  const met = new Set(foundWith);
  for await (const games of gamesIn(community, [...own, ...shared]))
    for (const { player } of sightingsIn(community, games, [])) if (player) met.add(player);
  const players = new Set([...ids, ...[...met].filter(isKeyPlayer)]);
  // An entry notes a guest only where it has the guest's name, so the guests' few replays are always looked at.
  return [...[...players].map((id) => folderOf(playerWithId(id))), ...GUEST_FOLDERS];
}
