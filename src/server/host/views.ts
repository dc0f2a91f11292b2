import type { Front } from '../../engine/front';
import { moment } from '../../engine/menu-items';
import { PLAYERS_FOLDER, type Player } from '../../storage/player';
import { isKeyPlayer, playerWithId } from '../../storage/visitors';
import { count } from '../../text/format';
import type { Community } from '../community';
import { gameOf, pastimeOf } from '../lobby/challenges';
import type { ServerServices } from '../services';
import { currentBans } from './banning';
import { targetOf } from './find';
import { tableLines, type Reply } from './reply';

function duration(seconds: number): string {
  const [minutes, hours, days] = [60, 3600, 86_400].map((unit) => Math.floor(seconds / unit)) as [
    number,
    number,
    number,
  ];
  return days > 1 ? count(days, 'day') : hours > 1 ? count(hours, 'hour') : count(minutes, 'minute');
}

export function status({ arcade, connections, rooms, startedAt }: ServerServices): Reply {
  const uptime = Math.floor((arcade.clock.now() - startedAt) / 1000);
  const inRooms = rooms.all.flatMap((room) => (room.phase === 'playing' ? (room.round?.games ?? []) : []));
  const json = {
    running: true,
    pid: process.pid,
    connections: connections.size,
    games: [...arcade.live.values(), ...inRooms].filter((match) => !match.ended).length,
    rooms: rooms.all.length,
    keptRooms: rooms.kept.count,
    uptime,
    unsaved: arcade.backlog.games().size,
  };
  const saving =
    json.unsaved > 0 ? `${count(json.unsaved, 'game')} cannot be saved yet.` : 'Every game is saved.';
  const busy = `${count(json.connections, 'connection')}, ${count(json.rooms, 'room')} and ${count(json.games, 'game')} in play`;
  return {
    json,
    lines: [`The server, process ${json.pid}, has run for ${duration(uptime)}, and has ${busy}.`, saving],
  };
}

function doingOf(front: Front): string {
  if (front.session.projecting) return "showing a room's big screen";
  return (
    gameOf(front)?.title ?? pastimeOf(front) ?? (front.session.name ? 'not in a game' : 'choosing a name')
  );
}

/** A row for each terminal. */
export async function who(services: ServerServices): Promise<Reply> {
  const players = [];
  for (const { fronts, address } of services.connections) {
    for (const front of fronts) {
      const { player, name } = front.session;
      const { keys } = await targetOf(services, player);
      players.push({ name, keys, guest: player.guest, address, doing: doingOf(front) });
    }
  }
  const rows = players.map(({ name, guest, doing, address }) => [
    guest ? `${name} (guest)`.trim() : name,
    doing,
    address,
  ]);
  const lines = rows.length > 0 ? tableLines([['Name', 'Doing', 'Address'], ...rows]) : ['Nobody is here.'];
  return { json: { players }, lines };
}

export async function keyPlayers({ arcade }: Community): Promise<Player[]> {
  return (await arcade.disk.list(PLAYERS_FOLDER)).filter(isKeyPlayer).map(playerWithId);
}

/** Everyone but the guests who has a name, and then the bans. */
export async function players(community: Community): Promise<Reply> {
  await community.bans.load();
  const found = [];
  for (const player of await keyPlayers(community)) {
    const { name, keys } = await targetOf(community, player);
    if (await community.names.nameOf(player))
      found.push({ name, keys, banned: keys.some((key) => community.bans.onKey(key)) });
  }
  found.sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }));
  const rows = found.flatMap(({ name, keys }) =>
    (keys.length > 0 ? keys : ['none: signed out']).map((key, index) => [index === 0 ? name : '', key]),
  );
  const bans = (await currentBans(community)).map(({ name, keys, network, until }) => ({
    name,
    keys,
    network,
    until,
  }));
  const banRows = bans.map(({ name = '', keys, network, until }) => [
    name,
    until
      ? `${network ? `guests from ${network}` : 'their seat'} until ${moment(until)} UTC`
      : keys.join(' '),
  ]);
  const lines = [
    ...(rows.length > 0
      ? tableLines([['Name', 'Key'], ...rows])
      : ['Nobody with a key has played here yet.']),
    ...(bans.length > 0 ? ['', 'Banned:', ...tableLines(banRows)] : []),
  ];
  return { json: { players: found, bans }, lines };
}
