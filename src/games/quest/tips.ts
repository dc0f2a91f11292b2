import type { QuestPosition } from './rules';
import type { Option } from './advice';

/** They follow the tip on how to move, one for each choice of a die. */
export const OPENING_TIPS = [
  'Beat the Queen on E in few turns. Par is what perfect play takes on average.',
  'She is too strong for you now: land on monsters M to win swords and shields.',
  'A ladder H carries you ahead, a trap O back, and # is a medicine.',
  'You are ranked on your choices, not on luck. The end shows which was which.',
];

/** What a first quest explains at this choice, if anything. Of the opening tips, `opening` is the one due. */
export function tipAt(
  position: QuestPosition,
  options: readonly Option[],
  opening: string | undefined,
): string | undefined {
  const unarmed = position.swords + position.shields === 0;
  if (position.phase === 'reward')
    return unarmed
      ? 'Gear lasts the whole quest. A medicine refills your HP once, within a fight.'
      : undefined;
  if (position.turns > 1 && unarmed && options.some(({ chance }) => chance !== undefined)) {
    return 'Win a fight to pick a reward. Lose, and you go back 10 with a random one.';
  }
  return opening;
}
