import type { Unranked } from '../../storage/formats/games';

export const UNRANKED_BECAUSE: Readonly<Record<Unranked, string>> = {
  seed: 'Unranked: the seed was chosen.',
  board: 'Unranked: the board was chosen.',
  hint: 'Unranked: a hint was taken.',
  auto: 'Unranked: the choices were automatic.',
  practice: 'Unranked practice: only the first attempt of the day counts.',
  restarted: 'Unranked: the progress was lost, and the game began again.',
};
