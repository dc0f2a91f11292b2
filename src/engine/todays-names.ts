// Games, scores and rooms are stored with the names of their time, and shown with the names of today.
import type { Access } from '../storage/document';
import type { GameRecord, Replay } from '../storage/formats/games';
import type { SavedGame } from '../storage/saves';
import type { Store } from '../storage/store';
import { isKeyPlayer, playerWithId, Visitors } from '../storage/visitors';
import type { GameList } from './game-list';

interface Reader {
  readonly store: Store;
  readonly arcade: { readonly games: GameList };
}

// A large setup is a long campaign, which is slow to read and has one player.
const MOST_BYTES_READ = 100_000;

/** Looks up players' names for one list or game, reading each name once. */
export class NameLookup {
  private readonly known = new Map<string, Promise<string | undefined>>();

  constructor(private readonly access: Access) {}

  /** Undefined where the name that was stored with the game stands. An unreadable file must not hide a game. */
  async of(id: string | null): Promise<string | undefined> {
    if (id === null || !(isKeyPlayer(id) || playerWithId(id).guest)) return undefined;
    if (!this.known.has(id)) this.known.set(id, new Visitors(this.access).nameOf(playerWithId(id)));
    return this.known.get(id)?.catch(() => undefined);
  }
}

/** The other players of an `unlisted` replay keep the names that their room gave out. */
export async function withTodaysNames<T extends GameRecord & Pick<Replay, 'unlisted'>>(
  { store, arcade }: Reader,
  game: T,
  names = new NameLookup(store.access),
): Promise<T> {
  const definition = arcade.games.definitionOf(game);
  let { setup } = game;
  for (const [seat, id] of game.owners.entries()) {
    const name = game.unlisted && id !== store.player.id ? undefined : await names.of(id);
    if (name) setup = definition.renamed(setup, seat, name);
  }
  return { ...game, setup };
}

/** An unfinished game as a list shows it. Its `standing` is a sentence with names. */
export async function savedWithTodaysNames(reader: Reader, saved: SavedGame): Promise<SavedGame> {
  const { store, arcade } = reader;
  const { progress } = saved;
  const document = store.saves.record(saved.id);
  if (!progress || !isKeyPlayer(store.player.id)) return saved;
  if (((await store.access.disk.size(document.file).catch(() => 0)) ?? 0) > MOST_BYTES_READ) return saved;
  const { value: record } = await document.readForList();
  if (record?.game !== progress.game) return saved;
  const { setup } = await withTodaysNames(reader, record);
  const standing = arcade.games.definitionOf(record).standing(setup, progress.position);
  return { ...saved, progress: { ...progress, standing } };
}
