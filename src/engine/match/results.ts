import type { Replay } from '../../storage/formats/games';
import type { Ordering } from '../../storage/scores';
import type { Store } from '../../storage/store';
import type { Score } from '../definition';
import { isSameJson } from './verify';

/** Stores a finished game's replay and offers its score. Doing so twice changes nothing. */
export async function storeResult(
  { replays, scores, player }: Store,
  replay: Replay,
  claim: Score | string,
  ordering: Ordering,
): Promise<{ ranking: string; place?: number }> {
  const first = await replays.add(replay);
  if (typeof claim === 'string') return { ranking: claim };
  // Only a save that was copied back can end in a second way.
  const moves = ({ choices, choosers }: Replay): unknown => ({ choices, choosers });
  if (first.replay.unranked || !isSameJson(moves(first.replay), moves(replay)))
    return { ranking: 'Unranked: this game was finished before.' };
  const entry = {
    ...claim.entry,
    date: first.replay.finishedAt,
    guest: player.guest,
    player: player.id,
    id: replay.id,
    replay: first.name,
    rules: replay.rules > 1 ? replay.rules : undefined,
  };
  const place = await scores.offer(claim.list, entry, ordering);
  if (place) return { place, ranking: `${entry.name} is number ${place} in the top 5!` };
  return {
    ranking: ordering.onePlaceEach ? 'No new place in the top 5 this time.' : 'Not in the top 5 this time.',
  };
}
