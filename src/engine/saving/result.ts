import type { Replay } from '../../storage/formats/games';
import type { Ordering } from '../../storage/scores';
import type { Store } from '../../storage/store';
import type { Score } from '../definition';
import { isSameJson } from '../match/verify';

/** Stores a finished game's replay and offers its score. Idempotent. A `score` in words says why there is none. */
export async function storeResult(
  { replays, scores, player }: Store,
  replay: Replay,
  score: Score | string,
  ordering: Ordering,
  replayStored?: () => void,
): Promise<{ ranking: string; place?: number }> {
  const first = await replays.add(replay);
  replayStored?.();
  if (typeof score === 'string') return { ranking: score };
  // Only a save that was copied back can end in a second way.
  const moves = ({ choices, choosers }: Replay): unknown => ({ choices, choosers });
  if (first.replay.unranked || !isSameJson(moves(first.replay), moves(replay)))
    return { ranking: 'Unranked: this game was finished before.' };
  const entry = {
    ...score.entry,
    date: first.replay.finishedAt,
    guest: player.guest,
    player: player.id,
    id: replay.id,
    replay: first.name,
    rules: replay.rules > 1 ? replay.rules : undefined,
  };
  const place = await scores.offer({ ...score.list, rules: replay.rules }, entry, ordering);
  if (place) return { place, ranking: `${entry.name} is number ${place} in the top 5!` };
  return {
    ranking: ordering.onePlaceEach ? 'No new place in the top 5 this time.' : 'Not in the top 5 this time.',
  };
}
