import { DAY_MS } from '../../engine/clock';
import { timeToNextDaily } from '../../engine/daily/countdown';
import { moment } from '../../engine/menu-items';
import { unscoredOf, type Ban } from '../../storage/moderation';
import { unambiguousZone } from '../../storage/time-zone';
import { foldName } from '../../storage/visitors';
import { InputError, UserError } from '../../text/errors';
import { count } from '../../text/format';
import { banNotice } from '../bans';
import { serialized, type Community } from '../community';
import { networkOf } from '../connection-limiter';
import { expectForgettable, forgetGuestReplays, forgetPlayer } from '../forget';
import { BY_HOST } from '../names';
import { disconnect } from '../open-connection';
import { renameInPastGames } from '../past-games';
import { amendMembers, expectInNoRound, guestCalled, unseat } from '../rooms/amend';
import { findTarget, GUEST_MARK, guestEntries, type Target } from './find';
import { logAction } from './log';
import type { HostRequest, Reply } from './reply';

type Action = (community: Community, request: HostRequest) => Promise<Reply>;

const GUEST_BAN_MS = DAY_MS;

/** An action on the player whom the first argument names. It is logged once it is done. */
function onPlayer(
  act: (community: Community, target: Target, request: HostRequest) => Promise<string | Reply>,
): Action {
  return async (community, request) => {
    const target = await findTarget(community, request.args[0] ?? '');
    const { name, keys, connections } = target;
    const said = await act(community, target, request);
    if (typeof said !== 'string') return said;
    await logAction(
      community,
      `${request.verb} ${keys[0] ?? `guest ${connections[0]?.address ?? ''}`.trim()}`,
      name,
    );
    return { lines: [said], json: { action: request.verb, name, keys } };
  };
}

/** Resolves to the number of entries removed. */
async function removeScores(community: Community, { player, name }: Target): Promise<number> {
  const { store, arcade } = community;
  const keyed = player?.guest === false;
  const ids = keyed ? [] : (await guestEntries(community, name)).map(({ id }) => id);
  const removed = await store.scores.remove((entry) => entry.player === player?.id || ids.includes(entry.id));
  arcade.bus.emit('scores');
  return removed;
}

const kick = onPlayer(async (_community, target) => {
  if (target.connections.length === 0) throw new UserError(`${target.name} is not connected.`);
  await disconnect(target.connections, { why: 'kicked', text: 'The host has disconnected you.' });
  return `${target.name} is disconnected.`;
});

const ban = onPlayer(async (community, target) => {
  const { bans, arcade } = community;
  const { name, keys, connections } = target;
  const address = connections[0]?.address;
  let added: Ban = { name: keys.includes(name) ? undefined : name, keys: [...keys] };
  if (keys.length === 0) {
    if (!address) throw new UserError(`${name} was a guest and has left, so there is no address to ban.`);
    added = {
      ...added,
      network: networkOf(address),
      until: new Date(arcade.clock.now() + GUEST_BAN_MS).toISOString(),
    };
  }
  await bans.change((all) => [
    ...all.filter((other) => !other.keys.some((key) => keys.includes(key))),
    added,
  ]);
  await disconnect(connections, { why: 'banned', text: banNotice(added), final: true });
  if (target.player) await unseat(community, target.player);
  return added.until
    ? `${name} is banned: no new guest can enter from ${address} until ${moment(added.until)} UTC.`
    : `${name} is banned, with ${count(keys.length, 'key')}.`;
});

const unban: Action = async (community, { args: [text = ''] }) => {
  const target = await findTarget(community, text).catch(() => undefined);
  const name = foldName(text.replace(GUEST_MARK, ''));
  const meant = (ban: Ban): boolean =>
    ban.keys.some((key) => key === text || target?.keys.includes(key)) ||
    (ban.network !== undefined && (ban.network === networkOf(text) || foldName(ban.name ?? '') === name));
  const lifted = community.bans.current.find(meant);
  if (!lifted) throw new InputError(`"${text}" is not banned. "host players" lists the bans.`);
  await community.bans.change((all) => all.filter((ban) => !meant(ban)));
  await logAction(community, `unban ${lifted.keys[0] ?? `guest ${lifted.network}`}`, lifted.name);
  return {
    lines: [`${text} may enter again.`],
    json: { action: 'unban', name: lifted.name, keys: lifted.keys },
  };
};

const unscore = onPlayer(async (community, target, { yes }) => {
  const { player, name } = target;
  if (!yes) return { lines: [], question: `Remove the scores of ${name} from every list, for good?` };
  const date = new Date(community.arcade.clock.now()).toISOString();
  if (player?.guest === false) await unscoredOf(community.store.access, player).update(() => ({ date }));
  return `Removed ${count(await removeScores(community, target), 'score')} of ${name} from the top 5.`;
});

const forget = onPlayer(async (community, target, { yes }) => {
  const { player, name, connections } = target;
  if (player) expectForgettable(community, player, name);
  if (player?.guest !== false) expectInNoRound(community, guestCalled(name), name);
  if (!yes)
    return { lines: [], question: `Remove the name, games, replays and scores of ${name}, for good?` };
  const text = 'The host has removed your player from this arcade.';
  if (player?.guest === false) await forgetPlayer(community, player, text);
  else {
    await disconnect(connections, { why: 'forgotten', text });
    await forgetGuestReplays(community, name);
    await removeScores(community, target);
  }
  return `${name} is forgotten.`;
});

const rename = onPlayer(async (community, { player, name, keys, connections }, { args: [, wanted = ''] }) => {
  const { names, arcade } = community;
  if (!player)
    throw new UserError(
      `${name} was a guest and has left. "host unscore" takes the name off the lists, and "host forget" out of rooms too.`,
    );
  if (keys.includes(name)) throw new UserError('That key has no player yet.');
  await names.impose(player.id, wanted, BY_HOST);
  await amendMembers(community, (member) => member.player === player.id, { name: wanted });
  await renameInPastGames(community, player, name, wanted);
  arcade.bus.emit('scores');
  for (const { session } of connections.flatMap(({ fronts }) => fronts))
    session.announce(`The host has changed your name to ${wanted}.`);
  return `${name} is now called ${wanted}.`;
});

const announce: Action = async (community, { args: [text = ''] }) => {
  const fronts = [...community.connections].flatMap((connection) => connection.fronts);
  for (const { session } of fronts) session.announce(`The host says: ${text}`);
  await logAction(community, `announce ${JSON.stringify(text)}`);
  return {
    lines: [`Shown on ${count(fronts.length, 'screen')}.`],
    json: { action: 'announce', screens: fronts.length },
  };
};

const timeZone: Action = async (community, { args: [zone] }) => {
  const { calendar } = community.arcade;
  await calendar.load(community.store.access);
  if (zone !== undefined) {
    await calendar.setZone(community.store.access, zone);
    await logAction(community, `time-zone ${zone}`);
    community.arcade.bus.emit('newDay');
  }
  const { today, endOfToday } = calendar;
  return {
    lines: [
      `The day turns at midnight, ${unambiguousZone(calendar.zone)} time.`,
      `The daily games are those of ${today}, and the next are in ${timeToNextDaily(calendar)}.`,
    ],
    json: { zone: calendar.zone, today, next: new Date(endOfToday).toISOString() },
  };
};

const ACTIONS = new Map(
  Object.entries({ kick, ban, unban, unscore, forget, rename, announce, 'time-zone': timeZone }),
);

export function perform(community: Community, request: HostRequest): Promise<Reply> {
  const action = ACTIONS.get(request.verb);
  if (!action) throw new UserError(`The running server is of a release without "host ${request.verb}".`);
  return serialized(community, async () => {
    await community.bans.load();
    return action(community, request);
  });
}
