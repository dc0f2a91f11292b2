// Games, scores and rooms are stored with the names of their time, and shown with the names of today.
import type { Access } from '../storage/document';
import type { GameRecord } from '../storage/formats/games';
import type { Store } from '../storage/store';
import { isKeyPlayer, playerWithId, Visitors } from '../storage/visitors';
import type { GameList } from './game-list';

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

export async function withTodaysNames<T extends GameRecord>(
  { store, arcade }: { store: Store; arcade: { games: GameList } },
  game: T,
  names = new NameLookup(store.access),
): Promise<T> {
  const definition = arcade.games.definitionOf(game);
  let { setup } = game;
  for (const [seat, id] of game.owners.entries()) {
    const name = await names.of(id);
    if (name) setup = definition.renamed(setup, seat, name);
  }
  return { ...game, setup };
}
