import { Battle, enemyOfFight, type BattlePosition, type Cast } from './rules';
import type { Enemy } from '../common/fight/rules';
import type { ListName } from '../../storage/formats/scores';
import { count, grouped } from '../../text/format';
import { drain, fightLine, statLine } from '../common/fight/narration';
import type { GameDefinition, Line } from '../../engine/definition';

/** The fight on show, from 0: after a win, the one just won. */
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

export function battleList(campaign: string, title: string): ListName {
  return { game: 'battle', category: campaign, title: `Battle · ${title}` };
}

export const battle: GameDefinition<'battle'> = {
  title: ({ campaign, title }) => battleList(campaign, title).title,
  create: ({ cast }, from) => new Battle(cast, from),
  waitsFor: () => undefined,
  animate: ({ cast }, step, delayMs) => drain(step, enemyShown(cast, step.position).hp, delayMs),
  rest: ({ position }, delayMs, animatedMs) => (position.result ? 0 : delayMs - animatedMs),

  welcome: ({ cast }) => [
    { text: `Welcome! ${cast.hero.name} sets out against ${enemies(cast.enemies.length)}.`, tone: 'plain' },
  ],

  narrate({ cast }, { events, position }) {
    const fighters = { hero: cast.hero, enemy: enemyShown(cast, position) };
    return events.map((event) =>
      event.type === 'end' ? verdict(cast, position) : fightLine(event, fighters, position),
    );
  },

  *tabulate({ cast }, { phase }) {
    if (phase !== 'status') return;
    yield `Hero: ${cast.hero.name}, ${statLine(cast.hero)}.`;
    for (const [fight, enemy] of cast.enemies.toReversed().entries()) {
      yield `Enemy ${grouped(fight + 1)}: ${enemy.name}, ${statLine(enemy)}.`;
    }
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

  startFields: ({ cast: { hero, enemies } }) => ({
    hero: { name: hero.name, hp: hero.hp, atk: hero.atk, def: hero.def, med: hero.med },
    enemies: enemies.toReversed().map(({ name, hp, atk, def }) => ({ name, hp, atk, def })),
  }),

  odds: {
    chance: (service, { cast }, position, request) => service.battle(cast, position, request),
    turnOf: ({ turns }) => turns,
    stepName: (_setup, { phase, turns }) =>
      `${phase === 'reward' ? 'the reward after ' : ''}turn ${grouped(turns)}`,
    nameAt: ({ cast }) => cast.hero.name,
    wonBySeatZero: ({ result }) => result === 'win',
  },
};
