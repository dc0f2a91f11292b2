import type { Session } from '../engine/session';
import { NameLookup } from '../engine/todays-names';
import type { ScoreEntry } from '../storage/formats/scores';

type Reader = Pick<Session, 'store' | 'arcade'>;

// A game at one keyboard is short. A large replay is a long campaign, and slow to read.
const MOST_BYTES_READ = 100_000;

/** Whether the entry was won by a friend at the player's keyboard, who sat in a seat that no player owns. */
async function wonByFriend({ store, arcade }: Reader, entry: ScoreEntry): Promise<boolean> {
  if (((await store.replays.size(entry.replay).catch(() => 0)) ?? 0) > MOST_BYTES_READ) return false;
  const { value: replay } = await store.replays.document(entry.replay).readForList();
  if (!replay) return false;
  const seats = arcade.games.definitionOf(replay).seats(replay.setup);
  return !seats.slice(0, replay.owners.length).some(({ name }) => name === entry.name);
}

/** An entry under the name that its player has today. A friend at the player's keyboard is marked as a guest. */
export async function withTodaysName(
  session: Reader,
  entry: ScoreEntry,
  names = new NameLookup(session.store.access),
): Promise<ScoreEntry> {
  const name = await names.of(entry.player);
  if (name === undefined || name === entry.name) return entry;
  return (await wonByFriend(session, entry)) ? { ...entry, guest: true } : { ...entry, name };
}
