import type { Ranking } from '../../engine/definition';
import type { ListName } from '../../storage/formats/scores';
import { isList } from '../../storage/scores';
import { grouped } from '../../text/format';
import type { BattleTypes } from './schema';

export function battleList(campaign: string, title: string): ListName {
  return { game: 'battle', category: campaign, title: `Battle · ${title}` };
}

export const ranking: Ranking<BattleTypes> = {
  score: (setup, { defeated, result, heroAttacks, damageDealt }) => ({
    list: battleList(setup.campaign, setup.title),
    seat: 0,
    entry: {
      name: setup.player,
      score: defeated,
      result: result ?? undefined,
      attacks: heroAttacks,
      damage: damageDealt,
    },
  }),

  order: ({ score, result, attacks = 0, damage = 0 }) => [-score, result === 'win' ? attacks : -damage],
  explanation: 'Most enemies defeated first; then fewest attacks, or most damage in a loss.',
  headings: ['Defeated', 'Result'],
  cells: ({ score, result, attacks = 0, damage = 0 }) => [
    grouped(score),
    result === 'win' ? `won, ${grouped(attacks)} attacks` : `lost, ${grouped(damage)} damage`,
  ],
  async lists({ campaigns, stored }) {
    const bundled = (await campaigns.bundled()).map(({ id, title }) => battleList(id, title));
    return [...bundled, ...stored.filter((list) => !bundled.some((name) => isList(list, name)))];
  },
  howToEnter: () => 'Play this campaign to its end, won or lost,',
};
