import { DAY_MS } from '../../engine/clock';
import { moment } from '../../engine/menu-items';
import type { Ban } from '../../storage/moderation';
import type { Player } from '../../storage/player';
import { foldName, playerWithId } from '../../storage/visitors';
import { InputError, UserError } from '../../text/errors';
import { count } from '../../text/format';
import { banNotice } from '../bans';
import type { Community } from '../community';
import { networkOf } from '../connection-limiter';
import { digestOfFingerprint } from '../keys';
import { disconnect } from '../open-connection';
import { unseat } from '../rooms/amend';
import { findTarget, GUEST_MARK, type Target } from './find';
import { logAction } from './log';
import type { HostRequest, Reply } from './reply';

const GUEST_BAN_MS = DAY_MS;

/** The bans in force, under today's names. */
export function currentBans({ bans, names, keys }: Community): Promise<Ban[]> {
  const withTodaysName = async (ban: Ban): Promise<Ban> => {
    const digest = digestOfFingerprint(ban.keys[0] ?? '');
    const player = digest ? await keys.playerOf(digest) : ban.guest && playerWithId(ban.guest);
    return { ...ban, name: (player && (await names.nameOf(player))) || ban.name };
  };
  return Promise.all(bans.current.map(withTodaysName));
}

/** How many other people are connected from the network, or are guests from there who are away from a room. */
function othersOn({ connections, names }: Community, network: string, guest: Player): number {
  const connected = [...connections].flatMap(({ identity, address, fronts }) => {
    const isBigScreen = fronts.length > 0 && fronts.every(({ session }) => session.projecting);
    return identity && !isBigScreen && networkOf(address) === network ? identity.player.id : [];
  });
  const seated = names.seatedGuests().flatMap(({ player }) => {
    const origin = names.originOf(player);
    return origin && networkOf(origin.address) === network ? player : [];
  });
  const others = [...connected, ...seated].filter((id) => !names.idsOf(id).includes(guest.id));
  return new Set(others.map((id) => names.idsOf(id)[0])).size;
}

async function enforce(community: Community, { player, keys, connections }: Target, ban: Ban): Promise<void> {
  await community.bans.change((all) => [
    ...all.filter((other) => !other.keys.some((key) => keys.includes(key))),
    ban,
  ]);
  await disconnect(connections, { why: 'banned', text: banNotice(ban), final: true });
  if (player) await unseat(community, player);
}

async function banGuest(community: Community, target: Target, agreed = false): Promise<string | Reply> {
  const { player, name, connections } = target;
  if (!player) throw new UserError(`${name} was a guest and has left, so there is no address to ban.`);
  // No address is stored, so that of an absent guest is lost when the server stops.
  const address = connections[0]?.address ?? community.names.originOf(player.id)?.address;
  const network = address && networkOf(address);
  if (!agreed) {
    const question = network
      ? `Ban ${name}? No guest could enter from ${address} for 24 hours, not even to go back to a room. ` +
        `${count(othersOn(community, network, player), 'other person is', 'other people are')} at that address.`
      : `Ban ${name}? Their address is not known, so they would only lose their seat for 24 hours.`;
    return { lines: [], question };
  }
  const until = new Date(community.arcade.clock.now() + GUEST_BAN_MS).toISOString();
  await enforce(community, target, { name, keys: [], guest: player.id, network, until });
  return network
    ? `${name} is banned: no new guest can enter from ${address} until ${moment(until)} UTC.`
    : `${name} cannot have their seat back until ${moment(until)} UTC. No address is banned.`;
}

export async function ban(
  community: Community,
  target: Target,
  { yes }: HostRequest,
): Promise<string | Reply> {
  const { name, keys } = target;
  if (keys.length === 0 && target.player?.guest === false)
    throw new UserError(`${name} has signed out for good, so there is no key or browser to ban.`);
  if (keys.length === 0) return banGuest(community, target, yes);
  await enforce(community, target, { name: keys.includes(name) ? undefined : name, keys: [...keys] });
  return `${name} is banned, with ${count(keys.length, 'key')}.`;
}

export async function unban(community: Community, { args: [text = ''] }: HostRequest): Promise<Reply> {
  const target = await findTarget(community, text).catch(() => undefined);
  const name = foldName(text.replace(GUEST_MARK, ''));
  const lifted = (await currentBans(community)).filter((each) =>
    each.until
      ? each.network === networkOf(text) || foldName(each.name ?? '') === name
      : each.keys.some((key) => key === text || target?.keys.includes(key)),
  );
  const [first] = lifted;
  if (!first) throw new InputError(`"${text}" is not banned. "host players" lists the bans.`);
  const idOf = ({ keys, guest, network, until }: Ban): string => [keys, guest, network, until].join();
  await community.bans.change((all) => all.filter((each) => !lifted.map(idOf).includes(idOf(each))));
  await logAction(community, `unban ${first.keys[0] ?? `guest ${first.network ?? ''}`.trim()}`, first.name);
  return {
    lines: [`${text} may enter again.`],
    json: { action: 'unban', name: first.name, keys: first.keys },
  };
}
