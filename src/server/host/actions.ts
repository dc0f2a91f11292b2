import { timeToNextDaily } from '../../engine/daily/countdown';
import { unscoredOf } from '../../storage/moderation';
import { unambiguousZone } from '../../storage/time-zone';
import { playerWithId } from '../../storage/visitors';
import { UserError } from '../../text/errors';
import { count } from '../../text/format';
import { serialized, type Community } from '../community';
import { expectForgettable, forget } from '../forget';
import { subjectOf } from '../forget-subject';
import { guestEntries, guestsCalled } from '../guests';
import { BY_HOST } from '../names';
import { disconnect } from '../open-connection';
import { membersOfRooms } from '../rooms/amend';
import { ban, unban } from './banning';
import { findTarget, GUEST_MARK, lookUpTarget, nobodyCalled, type Target } from './find';
import { logAction } from './log';
import type { HostRequest, Reply } from './reply';

type Action = (community: Community, request: HostRequest) => Promise<Reply>;
/** Resolves to what was done, or to a question. */
type PlayerAction = (community: Community, target: Target, request: HostRequest) => Promise<string | Reply>;

/** How the logs refer to a person without a name. */
function labelOf({ keys, connections }: Target): string {
  return keys[0] ?? `guest ${connections[0]?.address ?? ''}`.trim();
}

/** An action on the player whom the first argument names. The action is logged once it is done. */
function onPlayer(act: PlayerAction): Action {
  return async (community, request) => {
    const target = await findTarget(community, request.args[0] ?? '');
    const { name, keys } = target;
    const said = await act(community, target, request);
    if (typeof said !== 'string') return said;
    await logAction(community, `${request.verb} ${labelOf(target)}`, name);
    return { lines: [said], json: { action: request.verb, name, keys } };
  };
}

const kick: PlayerAction = async (_community, { name, connections }) => {
  if (connections.length === 0) throw new UserError(`${name} is not connected.`);
  await disconnect(connections, { why: 'kicked', text: 'The host has disconnected you.' });
  return `${name} is disconnected.`;
};

const unscore: PlayerAction = async (community, { player, name }, { yes }) => {
  const { store, arcade } = community;
  if (!yes) return { lines: [], question: `Remove the scores of ${name} from every list, for good?` };
  const hasKey = player?.guest === false;
  const date = new Date(arcade.clock.now()).toISOString();
  if (hasKey) await unscoredOf(store.access, player).update(() => ({ date }));
  const ids = hasKey ? [] : (await guestEntries(community, name)).map(({ id }) => id);
  const removed = await store.scores.remove((entry) => entry.player === player?.id || ids.includes(entry.id));
  arcade.bus.emit('scores');
  return `Removed ${count(removed, 'score')} of ${name} from the top 5.`;
};

/** Takes two turns, so that the host's other commands need not wait for the search in between. */
const forgetTarget: Action = async (community, { args: [text = ''], yes }) => {
  const known = await inTurn(community, () => lookUpTarget(community, text));
  // A guest of long ago may be left only in an opponent's games.
  const target = known ?? {
    player: undefined,
    name: text.replace(GUEST_MARK, ''),
    keys: [],
    connections: [],
  };
  const { player, name, keys } = target;
  if (!name.trim()) throw nobodyCalled(text);
  if (player) expectForgettable(community, { name, ids: new Set(community.names.idsOf(player.id)) });
  const question = known
    ? `Remove the name, games, replays and scores of ${name}, for good?`
    : `No player or recent guest is called "${name}". Search every game for such a guest, and remove them for good?`;
  if (!yes) return { lines: [], question };
  const subject = await subjectOf(community, name, player);
  if (!subject) throw nobodyCalled(text);
  await serialized(community, async () => {
    expectForgettable(community, subject);
    await forget(community, subject, 'The host has removed your player from this arcade.');
    // Logged without the name, which would otherwise be back in a log that has just been cleared.
    await logAction(community, `forget ${labelOf(target)}`);
  });
  return { lines: [`${subject.name} is forgotten.`], json: { action: 'forget', name: subject.name, keys } };
};

/**
 * The ids of the guests who are renamed together, the target's first. Guests of one name count as one, except that a
 * target who is connected or seated is told apart from every other member of a room.
 */
async function namesakesOf(community: Community, { player, name }: Target): Promise<string[]> {
  const { visitors } = community.names.register;
  const seated = player ? (await membersOfRooms(community)).map((member) => member.player) : [];
  const latest = async (id: string): Promise<string> => (await visitors.lookUp(id))?.player.id ?? id;
  const apart = new Set(await Promise.all(seated.map(latest)));
  const namesakes = (await guestsCalled(community, name)).flatMap((guest) => guest.player ?? []);
  const ids = (await Promise.all(namesakes.map(latest))).filter((id) => !apart.has(id));
  return [...new Set([...(player ? [player.id] : []), ...ids])];
}

/** Whatever is stored is shown under today's name, so one write renames a player everywhere, or fails. */
const rename: PlayerAction = async (community, target, { args: [, wanted = ''] }) => {
  const { player, name, keys, connections } = target;
  if (keys.includes(name)) throw new UserError('That key has no player yet.');
  const [id, ...others] = player?.guest === false ? [player.id] : await namesakesOf(community, target);
  if (!id)
    throw new UserError(`${name} played at someone else's keyboard. "host forget" takes that name away.`);
  const { names } = community;
  await names.impose(id, wanted, BY_HOST, async () => {
    for (const other of others)
      await names.register.visitors.alias(other, { player: playerWithId(id), name });
  });
  community.arcade.bus.emit('scores');
  for (const { session } of connections.flatMap(({ fronts }) => fronts))
    session.announce(`The host has changed your name to ${wanted}.`);
  return `${name} is now called ${wanted}.`;
};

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
  Object.entries({
    kick: onPlayer(kick),
    ban: onPlayer(ban),
    unban,
    unscore: onPlayer(unscore),
    rename: onPlayer(rename),
    announce,
    'time-zone': timeZone,
  }),
);

/** With no server running, the members of the open rooms keep their names all the same. */
async function holdSeats(community: Community): Promise<void> {
  const members = (await membersOfRooms(community)).filter(({ open }) => open);
  for (const code of new Set(members.map((member) => member.code)))
    await community.names.restore(
      code,
      members.filter((member) => member.code === code),
    );
}

/** Runs `work` after the other changes to players, on the bans and seats as they are by then. */
function inTurn<T>(community: Community, work: () => Promise<T>, needsSeats = true): Promise<T> {
  return serialized(community, async () => {
    await community.bans.load();
    if (!community.rooms && needsSeats) await holdSeats(community);
    return work();
  });
}

export function perform(community: Community, request: HostRequest): Promise<Reply> {
  // Tracked, so that a server that is stopping waits for both turns.
  if (request.verb === 'forget') return community.arcade.disk.track(forgetTarget(community, request));
  const action = ACTIONS.get(request.verb);
  if (!action) throw new UserError(`The running server is of a release without "host ${request.verb}".`);
  return inTurn(community, () => action(community, request), action !== timeZone);
}
