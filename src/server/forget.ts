import { isDuel } from '../engine/match/policy';
import type { GameRecord } from '../storage/formats/games';
import { LatestReplays } from '../storage/latest-replays';
import { folderOf, type Player } from '../storage/player';
import { playerWithId } from '../storage/visitors';
import { UserError } from '../text/errors';
import { connectionsOf, type Community } from './community';
import { FORMER_PLAYER } from './former-player';
import { fingerprintOfDigest } from './keys';
import { disconnect } from './open-connection';
import { reseatEverywhere, reseatForOthers, seatsOfGuest } from './past-games';
import { amendMembers, expectInNoRound, guestCalled } from './rooms/amend';

const FORGOTTEN_MEMBER = {
  name: FORMER_PLAYER.name,
  player: FORMER_PLAYER.owner,
  ticket: undefined,
  status: 'removed',
} as const;

/** Throws while something would write the player's files again after they are removed. */
export function expectForgettable(community: Community, player: Player, name: string): void {
  const { arcade } = community;
  expectInNoRound(community, (member) => member.player === player.id, name);
  for (const { record, ended } of arcade.live.values()) {
    if (isDuel(record) && !ended && record.owners.includes(player.id))
      throw new UserError(`${name} is in a ${record.game} with someone else. Try again when it is over.`);
  }
  if (arcade.backlog.of(player.id).length > 0)
    throw new UserError('The save directory cannot be written just now. Try again when it can.');
}

function othersIn({ owners }: GameRecord, player: Player): Player[] {
  return owners.filter((id) => id !== player.id).map(playerWithId);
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
  await reseatEverywhere(community, player, FORMER_PLAYER);
  for (const name of files) await replays.remove(name);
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

export async function forgetGuestReplays(community: Community, name: string): Promise<void> {
  const { store } = community;
  await amendMembers(community, guestCalled(name), FORGOTTEN_MEMBER);
  const removed: string[] = [];
  for await (const { file, replay, seat } of seatsOfGuest(community, name)) {
    await reseatForOthers(community, { replay, seat }, FORMER_PLAYER);
    // Two guests who played each other share this one file.
    if (replay.owners.some((id, at) => at !== seat && id !== FORMER_PLAYER.owner && playerWithId(id).guest))
      continue;
    await store.replays.remove(file);
    removed.push(file);
  }
  await unlistReplays(community, removed);
}
