import type { Unranked } from '../../storage/formats/games';

const REASONS = new Map([
  ['hint', 'Unranked: a hint was taken.'],
  ['auto', 'Unranked: the choices were automatic.'],
  ['practice', 'Unranked practice: only the first attempt of the day counts.'],
  ['restarted', 'Unranked: the progress was lost, and the game began again.'],
]);

/** Any other reason names what the player chose, such as the seed or the board. */
export function explainUnranked(reason: Unranked): string {
  return REASONS.get(reason) ?? `Unranked: the ${reason} was chosen.`;
}
