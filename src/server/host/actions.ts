import { timeToNextDaily } from '../../engine/daily/countdown';
import { unscoredOf } from '../../storage/moderation';
import { unambiguousZone } from '../../storage/time-zone';
import { playerWithId } from '../../storage/visitors';
import { UserError } from '../../text/errors';
import { count } from '../../text/format';
import { serialized, type Community } from '../community';
import { expectForgettable, forget, GAME_FOLDERS, subjectOf } from '../forget';
import { guestEntries, guestsCalled } from '../guests';
import { BY_HOST } from '../names';
import { disconnect } from '../open-connection';
import { membersOfRooms } from '../rooms/amend';
import { ban, unban } from './banning';
import { findTarget, type Target } from './find';
import { logAction } from './log';
import type { HostRequest, Reply } from './reply';

type Action = (community: Community, request: HostRequest) => Promise<Reply>;
/** Resolves to what was done, or to a question. */
type PlayerAction = (community: Community, target: Target, request: HostRequest) => Promise<string | Reply>;

/** An action on the player whom the first argument names. The action is logged once it is done. */
function onPlayer(act: PlayerAction): Action {
  return async (community, request) => {
    const forgets = act === forgetTarget;
    const target = await findTarget(community, request.args[0] ?? '', forgets ? GAME_FOLDERS : undefined);
    const { name, keys, connections } = target;
    const said = await act(community, target, request);
    if (typeof said !== 'string') return said;
    const who = keys[0] ?? `guest ${connections[0]?.address ?? ''}`.trim();
    // The server's log may be kept in the save directory.
    await logAction(community, `${request.verb} ${who}`, forgets ? undefined : name);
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

const forgetTarget: PlayerAction = async (community, { player, name }, { yes }) => {
  const subject = await subjectOf(community, name, player);
  expectForgettable(community, subject);
  if (!yes)
    return { lines: [], question: `Remove the name, games, replays and scores of ${name}, for good?` };
  await forget(community, subject, 'The host has removed your player from this arcade.');
  return `${name} is forgotten.`;
};

/**
 * Makes the guests of one name one person, as the top 5 counts them, and resolves to that person's id. No name
 * changes. A guest who is here is not the namesake who sat in another seat of a room.
 */
async function uniteGuests(community: Community, { player, name }: Target): Promise<string> {
  const { visitors } = community.names.register;
  const seated = player ? (await membersOfRooms(community)).map((member) => member.player) : [];
  const latest = async (id: string): Promise<string> => (await visitors.lookUp(id))?.player.id ?? id;
  const apart = new Set(await Promise.all(seated.map(latest)));
  const namesakes = (await guestsCalled(community, name)).flatMap((guest) => guest.player ?? []);
  const ids = [...new Set(await Promise.all(namesakes.map(latest)))].filter((id) => !apart.has(id));
  const person = player?.id ?? ids[0];
  if (!person)
    throw new UserError(`${name} played at someone else's keyboard. "host forget" takes that name away.`);
  for (const id of ids) await visitors.alias(id, { player: playerWithId(person), name });
  return person;
}

/** Whatever is stored is shown under today's name, so one write renames a player everywhere, or fails. */
const rename: PlayerAction = async (community, target, { args: [, wanted = ''] }) => {
  const { player, name, keys, connections } = target;
  if (keys.includes(name)) throw new UserError('That key has no player yet.');
  const id = player?.guest === false ? player.id : await uniteGuests(community, target);
  await community.names.impose(id, wanted, BY_HOST);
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
    forget: onPlayer(forgetTarget),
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

export function perform(community: Community, request: HostRequest): Promise<Reply> {
  const action = ACTIONS.get(request.verb);
  if (!action) throw new UserError(`The running server is of a release without "host ${request.verb}".`);
  return serialized(community, async () => {
    await community.bans.load();
    if (!community.rooms && action !== timeZone) await holdSeats(community);
    return action(community, request);
  });
}
