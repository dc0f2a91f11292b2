import type { GameDefinition } from '../../engine/definition';
import { person, type NewGame } from '../../engine/new-game';
import type { Campaign } from '../../input/campaigns';
import { grouped } from '../../text/format';
import { fightFrames } from '../common/fight/animation';
import { needsMedicine } from '../common/fight/rules';
import { heroFields } from '../common/fight/schema';
import { help } from './help';
import { history } from './history';
import { battleJob } from './job';
import { enemyShown, narration, prompts } from './narration';
import { ranking } from './ranking';
import { Battle } from './rules';
import { schema, type BattleTypes } from './schema';

export function newBattle(
  { id, title, cast, portraits, art }: Pick<Campaign, 'id' | 'title' | 'cast' | 'portraits' | 'art'>,
  player: string,
): NewGame<BattleTypes> {
  return {
    game: 'battle',
    setup: () => ({ campaign: id, title, player, cast, portraits, ...(art && { art }) }),
  };
}

export const battle: GameDefinition<BattleTypes> = {
  name: 'battle',
  rules: 1,
  schema,
  help,
  ranking,
  history,
  prompts,
  ...narration,
  delay: { seconds: 1, after: 'screen' },
  animate: (step, delayMs, { cast }) => fightFrames(step, enemyShown(cast, step.position).hp, delayMs),
  rest: ({ position }, delayMs, animatedMs) => (position.result ? 0 : delayMs - animatedMs),
  create: ({ cast }, from) => new Battle(cast, from),
  seats: ({ player }) => [person(player)],
  renamed: (setup, _seat, player) => ({ ...setup, player }),
  again: (setup) => ({ game: 'battle', setup: () => setup }),

  startFields: ({ cast: { hero, enemies } }) => ({
    hero: heroFields(hero),
    enemies: enemies.toReversed().map(({ name, hp, atk, def }) => ({ name, hp, atk, def })),
  }),

  odds: {
    job: ({ cast }, position) => battleJob(cast, position),
    nameAt: ({ cast }) => cast.hero.name,
    chart: {
      turnOf: ({ turns }) => turns,
      stepName: (_setup, { phase, turns }) =>
        `${phase === 'reward' ? 'the reward after ' : ''}turn ${grouped(turns)}`,
      remark: ({ cast }, { hp, med, enemyHp, heroTurn }) =>
        heroTurn && hp > 0 && enemyHp > 0 && med > 0 && needsMedicine(hp, cast.hero.hp)
          ? `At ${grouped(hp)} HP, a medicine is due.`
          : undefined,
      wonBySeatZero: ({ result }) => result === 'win',
    },
  },
};
