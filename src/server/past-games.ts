// Finds people in stored games, and takes a forgotten person out of them. No other code rewrites a stored name.
import path from 'node:path';
import { mentions, reworded } from '../engine/history/names';
import { IN_A_ROOM } from '../engine/match/paced-game';
import { COMPUTER } from '../engine/new-game';
import type { GameRecord, Replay } from '../storage/formats/games';
import type { HistoryEntry } from '../storage/history';
import { PLAYERS_FOLDER } from '../storage/player';
import { parseReplayName } from '../storage/replay-files';
import type { Store } from '../storage/store';
import { isKeyPlayer, playerWithId } from '../storage/visitors';
import { UserError } from '../text/errors';
import type { Community } from './community';
import { FORMER_PLAYER } from './former-player';

/** Someone as a file has them. A friend at a player's keyboard has no id, and neither has a guest in an old record. */
export interface Sighting {
  readonly player?: string;
  readonly name: string;
}

export type IsMeant = (sighting: Sighting) => boolean;

/** The games of one player, or of all guests, that a search has found. */
export interface Games {
  readonly store: Store;
  readonly replays: readonly { file: string; replay: Replay }[];
  readonly saves: readonly GameRecord[];
  readonly entries: readonly HistoryEntry[];
}

/** The player whose file this is, or `guest`. */
export function ownerOf(file: string): string | undefined {
  const [top, folder] = file.split('/');
  return parseReplayName(path.basename(file))?.owner ?? (top === PLAYERS_FOLDER ? folder : undefined);
}

async function gamesOf(store: Store, files: readonly string[]): Promise<Games> {
  const [replays, saves]: [Games['replays'][number][], GameRecord[]] = [[], []];
  for (const { name: file } of files.flatMap((each) => parseReplayName(path.basename(each)) ?? [])) {
    const { value: replay } = await store.replays.document(file).readForList();
    if (replay) replays.push({ file, replay });
  }
  if (store.player.guest) return { store, replays, saves, entries: [] };
  for (const id of await store.saves.ids()) {
    const { value: record } = await store.saves.record(id).readForList();
    if (record) saves.push(record);
  }
  return { store, replays, saves, entries: await store.history.all() };
}

/** Reads the games of the server's players whose files are among these, a player at a time. */
export async function* gamesIn({ store }: Community, files: readonly string[]): AsyncGenerator<Games> {
  const byOwner = new Map<string, string[]>();
  for (const file of files) {
    const owner = ownerOf(file);
    if (owner) byOwner.set(owner, [...(byOwner.get(owner) ?? []), file]);
  }
  for (const [owner, own] of byOwner) {
    if (isKeyPlayer(owner)) yield gamesOf(store.of(playerWithId(owner)), own);
    else if (owner === 'guest') yield gamesOf(store, own);
  }
}

/** By seat, and undefined for the computer's. */
function seatsOf({ arcade }: Community, game: GameRecord): (Sighting | undefined)[] {
  const seats = arcade.games.definitionOf(game).seats(game.setup);
  return seats.map(({ name, computer }, seat) =>
    computer ? undefined : { player: game.owners[seat], name },
  );
}

/**
 * The other people in an entry. Earlier releases noted only those with an SSH key, so the rest are taken from the
 * replay. Where that has gone too, they are the opponent, and whichever of `sought` a room's sentence has.
 */
function othersIn(
  community: Community,
  games: Games,
  entry: HistoryEntry,
  sought: readonly string[],
): Sighting[] {
  const noted = Object.entries(entry.others ?? {}).map(([player, name]) => ({ player, name }));
  const replay = games.replays.find((each) => each.replay.id === entry.id)?.replay;
  if (replay) return [...noted, ...seatsOf(community, replay).flatMap((seat) => seat ?? [])];
  const { opponent } = entry.result;
  const named = entry.unranked === IN_A_ROOM ? sought.filter((name) => mentions(entry, name)) : [];
  const known = [entry.name, COMPUTER.name, ...noted.map(({ name }) => name)];
  const unknown = [...named, ...(typeof opponent === 'string' ? [opponent] : [])];
  return [...noted, ...unknown.filter((name) => !known.includes(name)).map((name) => ({ name }))];
}

export function sightingsIn(community: Community, games: Games, sought: readonly string[]): Sighting[] {
  const played = [...games.replays.map(({ replay }) => replay), ...games.saves];
  return [
    ...played.flatMap((game) => seatsOf(community, game).flatMap((seat) => seat ?? [])),
    ...games.entries.flatMap((entry) => othersIn(community, games, entry, sought)),
  ];
}

/** The game with `FORMER_PLAYER` in the person's seats, or undefined if the person has none. */
function vacated<T extends GameRecord>(community: Community, game: T, isMeant: IsMeant): T | undefined {
  const definition = community.arcade.games.definitionOf(game);
  const seats = seatsOf(community, game).flatMap((sighting, seat) =>
    sighting && isMeant(sighting) ? seat : [],
  );
  if (seats.length === 0) return undefined;
  return {
    ...game,
    setup: seats.reduce((setup, seat) => definition.renamed(setup, seat, FORMER_PLAYER.name), game.setup),
    owners: game.owners.map((owner, seat) => (seats.includes(seat) ? FORMER_PLAYER.owner : owner)),
  };
}

async function eraseFromRecord(
  community: Community,
  games: Games,
  isMeant: IsMeant,
  names: readonly string[],
): Promise<void> {
  for (const entry of games.entries) {
    const meant = othersIn(community, games, entry, names).filter(isMeant);
    if (meant.length === 0) continue;
    const others = Object.entries(entry.others ?? {}).filter(([player, name]) => !isMeant({ player, name }));
    await games.store.history.replace({
      ...reworded(entry, new Map(meant.map(({ name }) => [name, FORMER_PLAYER.name]))),
      others: others.length > 0 ? Object.fromEntries(others) : undefined,
    });
  }
}

/** The opponent can still finish the game: the computer plays for whoever is away. */
async function eraseFromSaves(
  community: Community,
  { store, saves }: Games,
  isMeant: IsMeant,
): Promise<void> {
  const { games, live } = community.arcade;
  for (const game of saves.flatMap((each) => vacated(community, each, isMeant) ?? [])) {
    const { standing } = games.definitionOf(game);
    await store.saves
      .progress(game.id)
      .update((stored) => stored && { ...stored, standing: standing(game.setup, stored.position) });
    if (live.has(game.id))
      throw new UserError(
        `Someone has just gone on with a ${game.game} that has the name. Try again when it is over.`,
      );
    await store.saves.record(game.id).update((stored) => stored && game);
  }
}

/** Guests who played each other share one replay, which goes with the last of them. */
async function eraseFromReplays(
  community: Community,
  { store, replays }: Games,
  isMeant: IsMeant,
): Promise<string[]> {
  const isKeeper = (id: string): boolean =>
    store.player.guest ? playerWithId(id).guest && id !== FORMER_PLAYER.owner : id === store.player.id;
  const removed: string[] = [];
  for (const { file, replay } of replays) {
    const changed = vacated(community, replay, isMeant);
    if (!changed) continue;
    if (changed.owners.some(isKeeper)) await store.replays.amend(replay.id, () => changed);
    else await store.replays.remove(file).then(() => removed.push(file));
  }
  return removed;
}

/**
 * Takes the person out of someone else's games, and resolves to the replays that are removed. `names` are those that
 * the person has had. The record comes first, as an old entry is read by its replay.
 */
export async function eraseFromGames(
  community: Community,
  games: Games,
  isMeant: IsMeant,
  names: readonly string[],
): Promise<string[]> {
  await eraseFromRecord(community, games, isMeant, names);
  await eraseFromSaves(community, games, isMeant);
  return eraseFromReplays(community, games, isMeant);
}
