import type { Session } from '../engine/session';
import type { ScoreEntry } from '../storage/formats/scores';
import { isKeyPlayer, playerWithId, Visitors } from '../storage/visitors';

type Reader = Pick<Session, 'store' | 'arcade'>;

// A game at one keyboard is short. A large replay is a long campaign, and slow to read.
const MOST_BYTES_READ = 100_000;

/** Whether the entry was won by a friend at the player's keyboard, who sat in a seat that no player owns. */
async function wonByFriend({ store, arcade }: Reader, entry: ScoreEntry): Promise<boolean> {
  if (((await store.replays.size(entry.replay)) ?? 0) > MOST_BYTES_READ) return false;
  const { value: replay } = await store.replays.document(entry.replay).readForList();
  if (!replay) return false;
  const seats = arcade.games.definitionOf(replay).seats(replay.setup);
  return !seats.slice(0, replay.owners.length).some(({ name }) => name === entry.name);
}

/** A key's entry under the name that its player has today: the one that it was won under may be another's by now. */
export async function withTodaysName(session: Reader, entry: ScoreEntry): Promise<ScoreEntry> {
  if (entry.guest || !isKeyPlayer(entry.player)) return entry;
  try {
    const name = await new Visitors(session.store.access).nameOf(playerWithId(entry.player));
    if (name === entry.name) return entry;
    return name && !(await wonByFriend(session, entry)) ? { ...entry, name } : { ...entry, guest: true };
  } catch {
    return entry; // One player's unreadable file must not hide the list.
  }
}
