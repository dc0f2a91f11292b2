import type { Narration, Prompts } from '../../engine/definition';
import type { Line } from '../../engine/step';
import type { Cast, Enemy } from '../../input/stats';
import { count, grouped } from '../../text/format';
import { fightLine, statLine } from '../common/fight/narration';
import { battleList } from './ranking';
import { enemyOfFight, type BattlePosition } from './rules';
import type { BattleTypes } from './schema';

/** The fight on screen, from 0: after a win, the one just won. */
export function fightShown({ phase, defeated, result }: BattlePosition): number {
  return phase === 'defeated' || phase === 'reward' || result === 'win'
    ? Math.max(0, defeated - 1)
    : defeated;
}

export function enemyShown(cast: Cast, position: BattlePosition): Enemy {
  const enemy = enemyOfFight(cast, Math.min(fightShown(position), cast.enemies.length - 1));
  if (!enemy) throw new RangeError('a battle has at least one enemy');
  return enemy;
}

function enemies(amount: number): string {
  return count(amount, 'enemy', 'enemies');
}

function verdict(cast: Cast, position: BattlePosition): Line {
  const hero = cast.hero.name;
  const enemy = enemyShown(cast, position);
  if (position.result === 'win') return { text: `${hero} wins! Every enemy is defeated.`, tone: 'good' };
  if (position.result === 'slain') return { text: `${hero} loses, slain by ${enemy.name}.`, tone: 'bad' };
  const why = `ATK ${grouped(position.atk)} cannot get through DEF ${grouped(enemy.def)}`;
  return { text: `${hero} loses, too weak to hurt ${enemy.name}: ${why}.`, tone: 'bad' };
}

export const narration: Narration<BattleTypes> = {
  title: ({ campaign, title }) => battleList(campaign, title).title,

  welcome: ({ cast }) => [
    { text: `Welcome! ${cast.hero.name} sets out against ${enemies(cast.enemies.length)}.`, tone: 'plain' },
  ],

  narrate({ cast }, { events, position }) {
    const fighters = { hero: cast.hero, enemy: enemyShown(cast, position) };
    return events.map((event) =>
      event.type === 'end' ? verdict(cast, position) : fightLine(event, fighters, position),
    );
  },

  standing({ cast }, position) {
    const total = cast.enemies.length;
    if (position.result === 'win') return `${cast.hero.name} won in ${count(position.heroAttacks, 'attack')}`;
    if (position.result)
      return `${cast.hero.name} lost after ${grouped(position.defeated)} of ${enemies(total)}`;
    return `${cast.hero.name}, fight ${grouped(fightShown(position) + 1)} of ${grouped(total)}`;
  },

  summary: ({ cast }, position) => ({
    headline: verdict(cast, position),
    details: [
      `${grouped(position.defeated)} of ${enemies(cast.enemies.length)} defeated in ${count(position.heroAttacks, 'attack')}, ` +
        `${grouped(position.damageDealt)} damage dealt`,
      `${cast.hero.name}: ${statLine(position)}`,
    ],
  }),
};

export const prompts: Prompts<BattleTypes> = {
  survey: (_setup, position) => [`${statLine(position)}.`],

  *table({ cast }, { phase }) {
    if (phase !== 'status') return;
    yield `Hero: ${cast.hero.name}, ${statLine(cast.hero)}.`;
    for (const [fight, enemy] of cast.enemies.toReversed().entries()) {
      yield `Enemy ${grouped(fight + 1)}: ${enemy.name}, ${statLine(enemy)}.`;
    }
  },
};
