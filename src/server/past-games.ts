// A finished game holds its players' names, and everyone who played it has a replay and a line in their history.
import type { Replay } from '../storage/formats/games';
import type { HistoryEntry } from '../storage/history';
import type { Player } from '../storage/player';
import type { Store } from '../storage/store';
import { foldName, playerWithId } from '../storage/visitors';
import type { Community } from './community';

/** What a seat is given. With an `owner` it is no longer its player's. */
export interface Occupant {
  readonly name: string;
  readonly owner?: string;
}

export interface PastSeat {
  readonly file: string;
  readonly replay: Replay;
  readonly seat: number;
}

function reseated({ arcade }: Community, replay: Replay, seat: number, { name, owner }: Occupant): Replay {
  const setup = arcade.games.definitionOf(replay).renamed(replay.setup, seat, name);
  return { ...replay, setup, owners: owner ? replay.owners.with(seat, owner) : replay.owners };
}

/** For a game whose replay has gone, so that only its words are left. */
function reworded(entry: HistoryEntry, { id }: Player, { name, owner }: Occupant): HistoryEntry {
  const { [id]: old, ...rest } = entry.others ?? {};
  if (old === undefined) return entry;
  const word = new RegExp(`(?<=^| )${old.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')}(?=,? )`);
  const result = Object.entries(entry.result).map(([field, value]) => [
    field,
    field === 'opponent' && value === old ? name : value,
  ]);
  return {
    ...entry,
    standing: entry.standing.replace(word, () => name),
    result: Object.fromEntries(result) as HistoryEntry['result'],
    others: owner ? rest : { ...rest, [id]: name },
  };
}

/** Resolves to false if this player no longer has the replay. */
async function amendCopy(
  community: Community,
  store: Store,
  id: string,
  change: (replay: Replay) => Replay,
): Promise<boolean> {
  const changed = await store.replays.amend(id, change);
  if (changed) await community.arcade.historyKeeper.amend(store, changed);
  return changed !== undefined;
}

/** Changes one seat in what the other players keep of a game. */
export async function reseatForOthers(
  community: Community,
  { replay, seat }: Omit<PastSeat, 'file'>,
  occupant: Occupant,
): Promise<void> {
  const change = (copy: Replay): Replay => reseated(community, copy, seat, occupant);
  for (const other of replay.owners.filter((_, index) => index !== seat)) {
    const store = community.store.of(playerWithId(other));
    if (!(await amendCopy(community, store, replay.id, change)))
      await community.arcade.historyKeeper.amend(store, change(replay));
  }
}

/** Changes a key's player in what others keep of every game with them, however long ago it was. */
export async function reseatEverywhere(
  community: Community,
  player: Player,
  occupant: Occupant,
): Promise<void> {
  const { replays, history } = community.store.of(player);
  const done = new Set<string>();
  for (const { name, id } of await replays.own()) {
    const { value: replay } = await replays.document(name).readForList();
    if (!replay) continue;
    await reseatForOthers(
      community,
      { replay, seat: Math.max(0, replay.owners.indexOf(player.id)) },
      occupant,
    );
    done.add(id);
  }
  const change = (copy: Replay): Replay => {
    const seat = copy.owners.indexOf(player.id);
    return seat < 0 ? copy : reseated(community, copy, seat, occupant);
  };
  for (const { id, others = {} } of (await history.all()).filter(({ id }) => !done.has(id))) {
    for (const other of Object.keys(others)) {
      const store = community.store.of(playerWithId(other));
      if (await amendCopy(community, store, id, change)) continue;
      const entry = await store.history.find(id);
      if (entry) await store.history.replace(reworded(entry, player, occupant));
    }
  }
}

/** All guests' replays are in one folder, and only the name in each tells whose it is. */
export async function* seatsOfGuest({ store, arcade }: Community, name: string): AsyncGenerator<PastSeat> {
  for (const { name: file } of await store.replays.own()) {
    const { value: replay } = await store.replays.document(file).readForList();
    if (!replay) continue;
    const seats = arcade.games.definitionOf(replay).seats(replay.setup);
    const seat = replay.owners.findIndex(
      (id, at) => playerWithId(id).guest && foldName(seats[at]?.name ?? '') === foldName(name),
    );
    if (seat >= 0) yield { file, replay, seat };
  }
}

/** A key's own replays and scores are shown under today's name anyway. A guest has no stored name, so theirs are changed. */
export async function renameInPastGames(
  community: Community,
  player: Player,
  from: string,
  name: string,
): Promise<void> {
  if (!player.guest) return reseatEverywhere(community, player, { name });
  const { replays, scores } = community.store;
  for await (const { replay, seat } of seatsOfGuest(community, from)) {
    await reseatForOthers(community, { replay, seat }, { name });
    await replays.amend(replay.id, (copy) => reseated(community, copy, seat, { name }));
  }
  await scores.rename((entry) => entry.guest && foldName(entry.name) === foldName(from), name);
}
