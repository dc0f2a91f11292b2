import { isDuel } from '../engine/match/policy';
import { LatestReplays } from '../storage/latest-replays';
import type { Ban } from '../storage/moderation';
import { folderOf } from '../storage/player';
import type { Member } from '../storage/rooms';
import { documentsIn, eraseFromLeftovers, eraseFromLogs, mentioning } from '../storage/traces';
import { foldName, playerWithId } from '../storage/visitors';
import { UserError } from '../text/errors';
import { connectionsOf, type Community } from './community';
import { gameFoldersOf, type Subject } from './forget-subject';
import { guestEntries } from './guests';
import { fingerprintOfDigest } from './keys';
import { disconnect } from './open-connection';
import { eraseFromGames, gamesIn, ownerOf, sightingsIn, type IsMeant } from './past-games';
import { expectInNoRound, forgetInLiveRooms, forgetInStoredRooms } from './rooms/amend';

const INDEX_FOLDERS = ['index', 'keys', 'names'];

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
  const { name, keyPlayer, ids, byHost, inClosedRooms } = subject;
  const isMeant: IsMeant = (sighting) =>
    sighting.player ? ids.has(sighting.player) : !keyPlayer && foldName(sighting.name) === foldName(name);
  const digests = keyPlayer ? await keys.of(keyPlayer) : [];
  // A stored name is removed last, so that a second run finds the person, whatever the first has removed.
  for (const guest of [...ids].map(playerWithId).filter((each) => each.guest))
    if (!(await register.visitors.nameOf(guest))) await register.visitors.store(guest, { name });

  const scores = keyPlayer ? [] : (await guestEntries(community, name)).map(({ id }) => id);
  const isMember = ({ player }: Member): boolean => player !== null && ids.has(player);
  await forgetInLiveRooms(community, isMember);
  if (inClosedRooms) await forgetInStoredRooms(community, isMember);
  await store.scores.remove((entry) => ids.has(entry.player) || scores.includes(entry.id));
  arcade.bus.emit('scores');
  await eraseFromBans(community, isMeant, digests.map(fingerprintOfDigest));

  const folders = [
    ...(await gameFoldersOf(community, subject)),
    'host',
    'scores',
    ...(inClosedRooms ? ['rooms'] : []),
  ];
  const files = await mentioning(disk, await documentsIn(disk, folders), [name, ...ids]);
  const names = new Set([name]);
  const removed: string[] = [];
  for await (const games of gamesIn(community, files)) {
    for (const sighting of sightingsIn(community, games, [name]).filter(isMeant)) names.add(sighting.name);
    if (!ids.has(games.store.player.id))
      removed.push(...(await eraseFromGames(community, games, isMeant, [name])));
  }
  await eraseFromLeftovers(disk, [...folders, ...(byHost ? INDEX_FOLDERS : [])], [...names, ...ids]);
  if (byHost) await eraseFromLogs(disk, [...names, ...ids]);
  await expectErased(community, subject, files);

  // The person's own games go only now, as they tell a second run whom the person played.
  await removeOwnReplays(community, subject, removed);
  if (keyPlayer) await register.free(keyPlayer, byHost ? undefined : name);
  for (const id of ids) await disk.removeFolder(folderOf({ id }));
  for (const digest of digests) await keys.release(digest);
}

/** Also takes them, and the replays in `removed`, out of the lobby's index, which may list a replay that was lost. */
async function removeOwnReplays(
  { store }: Community,
  { keyPlayer, ids, byHost }: Subject,
  removed: readonly string[],
): Promise<void> {
  const replays = keyPlayer && store.of(keyPlayer).replays;
  for (const { name } of (await replays?.own()) ?? []) await replays?.remove(name);
  const latest = new LatestReplays(store.access);
  const gone = (await latest.list()).filter(({ name, owner }) => ids.has(owner) || removed.includes(name));
  if (gone.length > 0) await (byHost ? latest.rebuild() : latest.drop(gone.map(({ name }) => name)));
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
  const others = files.filter((file) => !subject.ids.has(ownerOf(file) ?? ''));
  for (const file of await mentioning(disk, others, [...subject.ids])) {
    if (file.endsWith('.bak')) await disk.remove(file);
    else throw new UserError(`${subject.name} is not wholly forgotten: this release cannot change ${file}.`);
  }
}
