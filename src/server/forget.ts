import { isDuel } from '../engine/match/policy';
import type { Ban } from '../storage/moderation';
import { folderOf, PLAYERS_FOLDER, type Player } from '../storage/player';
import { OLD_FOLDER } from '../storage/replay-files';
import { documentsIn, eraseFromLeftovers, mentioning } from '../storage/traces';
import { foldName, playerWithId } from '../storage/visitors';
import { UserError } from '../text/errors';
import { connectionsOf, type Community } from './community';
import { GUEST_FOLDERS, guestEntries, guestsCalled, storedGuests } from './guests';
import { fingerprintOfDigest } from './keys';
import { disconnect } from './open-connection';
import { eraseFromGames, gamesIn, sightingsIn, type IsMeant } from './past-games';
import { expectInNoRound, forgetInRooms } from './rooms/amend';

/** Every folder that holds games. */
export const GAME_FOLDERS = [PLAYERS_FOLDER, OLD_FOLDER];
const SHARED_FOLDERS = ['host', 'index', 'keys', 'names', 'rooms', 'scores'];

/** Whom to forget: a player with an SSH key, or else every guest of one name. */
export interface Subject {
  readonly name: string;
  readonly keyPlayer: Player | undefined;
  /** With every id that they had as a guest. */
  readonly ids: ReadonlySet<string>;
  /** The folders whose games may have them. */
  readonly folders: readonly string[];
}

async function withAliases(community: Community, ids: readonly string[]): Promise<Set<string>> {
  const stored = await storedGuests(community);
  const latest = new Set(ids.map((id) => stored.get(id)?.player.id ?? id));
  const earlier = [...stored].flatMap(([id, today]) => (latest.has(today.player.id) ? id : []));
  return new Set([...earlier, ...[...latest].flatMap((id) => community.names.idsOf(id))]);
}

/** For the host, who can wait while every game in the directory is searched. */
export async function subjectOf(community: Community, name: string, player?: Player): Promise<Subject> {
  const keyPlayer = player?.guest === false ? player : undefined;
  const guests = keyPlayer ? [] : await guestsCalled(community, name, GAME_FOLDERS);
  const ids = [...guests.flatMap((guest) => guest.player ?? []), ...(player ? [player.id] : [])];
  return { name, keyPlayer, ids: await withAliases(community, ids), folders: GAME_FOLDERS };
}

/** For a player who gives up their last key. Only the folders of the people whom they have played are searched. */
export async function ownSubject(community: Community, player: Player, name: string): Promise<Subject> {
  const { disk } = community.arcade;
  const met = new Set([player.id]);
  for await (const games of gamesIn(community, await documentsIn(disk, [folderOf(player)])))
    for (const other of sightingsIn(community, games, [])) met.add(other.player ?? player.id);
  const folders = [...[...met].map((id) => folderOf({ id })), ...GUEST_FOLDERS];
  return { name, keyPlayer: player, ids: await withAliases(community, [player.id]), folders };
}

/** Throws while something would store the person again after they are removed. */
export function expectForgettable(community: Community, { name, ids }: Pick<Subject, 'name' | 'ids'>): void {
  const { live, backlog } = community.arcade;
  expectInNoRound(community, ({ player }) => player !== null && ids.has(player), name);
  for (const { record, ended } of live.values()) {
    if (isDuel(record) && !ended && record.owners.some((owner) => ids.has(owner)))
      throw new UserError(`${name} is in a ${record.game} with someone else. Try again when it is over.`);
  }
  // A game that waits to be saved may be an opponent's.
  if (backlog.of().some(({ player, game }) => game || ids.has(player)))
    throw new UserError('The save directory cannot be written just now. Try again when it can.');
}

/** Disconnects the person with this text, and removes all that is stored about them. If cut short, it can be run again. */
export async function forget(community: Community, subject: Subject, text: string): Promise<void> {
  const { beingForgotten } = community;
  const connections = [...subject.ids].flatMap((id) => connectionsOf(community, playerWithId(id)));
  for (const id of subject.ids) beingForgotten.add(id);
  try {
    await disconnect([...new Set(connections)], { why: 'forgotten', text, final: true });
    await erase(community, subject);
  } finally {
    for (const id of subject.ids) beingForgotten.delete(id);
  }
}

async function erase(community: Community, subject: Subject): Promise<void> {
  const { arcade, store, keys } = community;
  const { disk } = arcade;
  const { register } = community.names;
  const { name, keyPlayer, ids } = subject;
  const isMeant: IsMeant = (sighting) =>
    sighting.player ? ids.has(sighting.player) : !keyPlayer && foldName(sighting.name) === foldName(name);
  const digests = keyPlayer ? await keys.of(keyPlayer) : [];
  // A stored name is removed last, so that a second run finds the person, whatever the first has removed.
  for (const guest of [...ids].map(playerWithId).filter((each) => each.guest))
    if (!(await register.visitors.nameOf(guest))) await register.visitors.store(guest, { name });

  const folders = [...subject.folders, ...SHARED_FOLDERS];
  const scores = keyPlayer ? [] : (await guestEntries(community, name)).map(({ id }) => id);
  await forgetInRooms(community, ({ player }) => player !== null && ids.has(player));
  await store.scores.remove((entry) => ids.has(entry.player) || scores.includes(entry.id));
  arcade.bus.emit('scores');
  await eraseFromBans(community, isMeant, digests.map(fingerprintOfDigest));

  const files = await mentioning(disk, await documentsIn(disk, folders), [name, ...ids]);
  const names = new Set([name]);
  for await (const games of gamesIn(community, files)) {
    for (const sighting of sightingsIn(community, games, [name]).filter(isMeant)) names.add(sighting.name);
    await eraseFromGames(community, games, isMeant, [name]);
  }
  await eraseFromLeftovers(disk, folders, [...names, ...ids]);
  await expectErased(community, subject, files);

  if (keyPlayer) await register.free(keyPlayer);
  for (const id of ids) await disk.removeFolder(folderOf({ id }));
  for (const digest of digests) await keys.release(digest);
}

/** A ban stays in force, without the name. Writing the file also drops the bans that have lapsed. */
async function eraseFromBans({ bans }: Community, isMeant: IsMeant, fingerprints: string[]): Promise<void> {
  const isTheirs = ({ keys, guest, name = '' }: Ban): boolean =>
    keys.length > 0 ? keys.some((key) => fingerprints.includes(key)) : isMeant({ player: guest, name });
  const nameless = ({ keys, network, until }: Ban): Ban[] =>
    keys.length > 0 || network ? [{ keys, network, until }] : [];
  await bans.change((all) => all.flatMap((ban) => (isTheirs(ban) ? nameless(ban) : ban)));
}

/** Removes second copies that lag behind, and throws if another player's game or a shared list still has the person. */
async function expectErased(
  { arcade: { disk } }: Community,
  subject: Subject,
  files: string[],
): Promise<void> {
  const removedNext = [...[...subject.ids].map((id) => folderOf({ id })), 'keys', 'names'];
  const others = files.filter((file) => !removedNext.some((folder) => file.startsWith(`${folder}/`)));
  for (const file of await mentioning(disk, others, [...subject.ids])) {
    if (file.endsWith('.bak')) await disk.remove(file);
    else throw new UserError(`${subject.name} is not wholly forgotten: this release cannot change ${file}.`);
  }
}
