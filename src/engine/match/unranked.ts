import type { GameRecord, Unranked } from '../../storage/formats/games';
import { dayOf } from '../daily/attempts';

export const UNRANKED_BECAUSE: Readonly<Record<Unranked, string>> = {
  seed: 'Unranked: the seed was chosen.',
  board: 'Unranked: the board was chosen.',
  hint: 'Unranked: a hint was taken.',
  auto: 'Unranked: the choices were automatic.',
  practice: 'Unranked practice: only the first attempt of the day counts.',
  restarted: 'Unranked: the progress was lost, and the game began again.',
};

/** What is worth saying at the start about how a game counts. */
export function rankingNote(record: GameRecord, unranked: Unranked | null): string | undefined {
  if (unranked) return UNRANKED_BECAUSE[unranked];
  return dayOf(record) ? "This is the day's one attempt that counts." : undefined;
}
