import type { GameRecord, Replay } from '../storage/formats/games';
import { LatestReplays } from '../storage/latest-replays';
import { folderOf, type Player } from '../storage/player';
import { foldName, playerWithId } from '../storage/visitors';
import { UserError } from '../text/errors';
import { connectionsOf, type Community } from './community';
import { fingerprintOfDigest } from './keys';
import { disconnect } from './open-connection';
import { amendMembers, expectInNoRound, guestCalled } from './rooms/amend';

export const FORGOTTEN_NAME = 'Former player';
const FORGOTTEN_ID = 'guest-forgotten';
const FORGOTTEN_MEMBER = {
  name: FORGOTTEN_NAME,
  player: FORGOTTEN_ID,
  ticket: undefined,
  status: 'removed',
} as const;

/** Throws while something would write the player's files again after they are removed. */
export function expectForgettable(community: Community, player: Player, name: string): void {
  const { arcade } = community;
  expectInNoRound(community, (member) => member.player === player.id, name);
  for (const { multiTerminal, record, ended } of arcade.live.values()) {
    if (multiTerminal && !ended && record.owners.includes(player.id))
      throw new UserError(`${name} is in a ${record.game} with someone else. Try again when it is over.`);
  }
  if (arcade.backlog.of(player.id).length > 0)
    throw new UserError('The save directory cannot be written just now. Try again when it can.');
}

function othersIn({ owners }: GameRecord, player: Player): Player[] {
  return owners.filter((id) => id !== player.id).map(playerWithId);
}

function withoutSeat({ arcade }: Community, replay: Replay, seat: number): Replay {
  const name = arcade.games.definitionOf(replay).seats(replay.setup)[seat]?.name;
  const setup: unknown = JSON.parse(JSON.stringify(replay.setup), (key, value: unknown) =>
    key === 'name' && value === name ? FORGOTTEN_NAME : value,
  );
  return { ...replay, setup, owners: replay.owners.with(seat, FORGOTTEN_ID) };
}

/** The others keep a game that they played against this seat, but no longer learn who sat there. */
async function removeFromOthers(community: Community, replay: Replay, seat: number): Promise<void> {
  for (const other of replay.owners.filter((_, index) => index !== seat)) {
    const store = community.store.of(playerWithId(other));
    const changed = await store.replays.amend(replay.id, (theirs) => withoutSeat(community, theirs, seat));
    await community.arcade.historyKeeper.amend(store, changed ?? withoutSeat(community, replay, seat));
  }
}

async function unlistReplays({ store }: Community, names: readonly string[]): Promise<void> {
  const latest = new LatestReplays(store.access);
  if ((await latest.list()).some(({ name }) => names.includes(name))) await latest.rebuild();
}

/** Disconnects a player with this text, and removes all that is stored about them. If cut short, it can be run again. */
export async function forgetPlayer(community: Community, player: Player, text: string): Promise<void> {
  community.beingForgotten.add(player.id);
  try {
    await disconnect(connectionsOf(community, player), { why: 'forgotten', text, final: true });
    await removeFiles(community, player);
  } finally {
    community.beingForgotten.delete(player.id);
  }
}

async function removeFiles(community: Community, player: Player): Promise<void> {
  const { arcade, names, keys, bans } = community;
  const { saves, replays, scores } = community.store.of(player);
  const own = await keys.of(player);
  await amendMembers(community, (member) => member.player === player.id, FORGOTTEN_MEMBER);
  await scores.reset(player.id);
  arcade.bus.emit('scores');
  for (const id of await saves.ids()) {
    const { value: record } = await saves.record(id).readForList();
    for (const other of record ? othersIn(record, player).filter(({ guest }) => !guest) : [])
      await community.store.of(other).saves.remove(id, arcade.clock.now());
  }
  const files = (await replays.own()).map(({ name }) => name);
  for (const name of files) {
    const { value: replay } = await replays.document(name).readForList();
    if (replay) await removeFromOthers(community, replay, Math.max(0, replay.owners.indexOf(player.id)));
    await replays.remove(name);
  }
  await unlistReplays(community, files);
  // A ban stays, but without the name.
  const banned = own.map(fingerprintOfDigest).filter((key) => bans.onKey(key));
  if (banned.length > 0)
    await bans.change((all) =>
      all.map((ban) => (ban.keys.some((key) => banned.includes(key)) ? { keys: ban.keys } : ban)),
    );
  await names.register.free(player);
  await arcade.disk.removeFolder(folderOf(player));
  for (const key of own) await keys.release(key);
}

/** All guests' replays are in one folder, and only the name in each tells whose it is. */
export async function forgetGuestReplays(community: Community, name: string): Promise<void> {
  const { store, arcade } = community;
  await amendMembers(community, guestCalled(name), FORGOTTEN_MEMBER);
  const removed: string[] = [];
  for (const file of await store.replays.own()) {
    const { value: replay } = await store.replays.document(file.name).readForList();
    if (!replay) continue;
    const seats = arcade.games.definitionOf(replay).seats(replay.setup);
    const seat = replay.owners.findIndex(
      (id, at) => playerWithId(id).guest && foldName(seats[at]?.name ?? '') === foldName(name),
    );
    if (seat < 0) continue;
    await removeFromOthers(community, replay, seat);
    // Two guests who played each other share this one file.
    if (replay.owners.some((id, at) => at !== seat && id !== FORGOTTEN_ID && playerWithId(id).guest))
      continue;
    await store.replays.remove(file.name);
    removed.push(file.name);
  }
  await unlistReplays(community, removed);
}
