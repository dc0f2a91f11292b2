import type { Replay } from '../storage/formats/games';
import type { Store } from '../storage/store';
import { isKeyPlayer, playerWithId, Visitors } from '../storage/visitors';
import type { GameList } from './game-list';

/** By player, so that a list reads each name once. */
export type KnownNames = Map<string, string | undefined>;

/** A replay as it is shown. The name that a key played under may be another's by now, or one that the host removed. */
export async function withTodaysNames(
  { store, arcade }: { store: Store; arcade: { games: GameList } },
  replay: Replay,
  known: KnownNames = new Map(),
): Promise<Replay> {
  const [definition, visitors] = [arcade.games.definitionOf(replay), new Visitors(store.access)];
  let { setup } = replay;
  for (const [seat, id] of replay.owners.entries()) {
    if (!isKeyPlayer(id)) continue;
    // One player's unreadable file must not hide the replay.
    if (!known.has(id)) known.set(id, await visitors.nameOf(playerWithId(id)).catch(() => undefined));
    const name = known.get(id);
    if (name) setup = definition.renamed(setup, seat, name);
  }
  return { ...replay, setup };
}
