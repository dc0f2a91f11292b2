import type { Line } from '../../../engine/step';
import type { Enemy } from '../../../input/stats';
import { count, grouped } from '../../../text/format';
import type { FightEvent, FightState } from './rules';

interface Fighters {
  readonly hero: Pick<Enemy, 'name' | 'hp'>;
  readonly enemy: Enemy;
}

export function statLine({ hp, atk, def, med }: Omit<Enemy, 'name'> & { med?: number }): string {
  const medicine = med === undefined ? '' : `, MED ${grouped(med)}`;
  return `HP ${grouped(hp)}, ATK ${grouped(atk)}, DEF ${grouped(def)}${medicine}`;
}

function attackLine(event: Extract<FightEvent, { type: 'attack' }>, { hero, enemy }: Fighters): Line {
  const [attacker, defender] = event.by === 'hero' ? [hero, enemy] : [enemy, hero];
  const standing = `${defender.name} has ${grouped(event.hp)} of ${grouped(defender.hp)} HP.`;
  const damage = `${grouped(event.damage)} damage`;
  if (event.outcome === 'miss') return { text: `${attacker.name} misses.`, tone: 'quiet', standing };
  if (event.outcome === 'critical') {
    return {
      text: `${attacker.name} lands a critical hit on ${defender.name} for ${damage}!`,
      tone: 'critical',
      standing,
    };
  }
  return { text: `${attacker.name} hits ${defender.name} for ${damage}.`, tone: 'plain', standing };
}

export function fightLine(event: FightEvent, fighters: Fighters, state: Readonly<FightState>): Line {
  const { hero, enemy } = fighters;
  switch (event.type) {
    case 'fight':
      return { text: `${enemy.name} steps forward.`, tone: 'plain', standing: `${statLine(enemy)}.` };
    case 'attack':
      return attackLine(event, fighters);
    case 'medicine':
      return {
        text: `${hero.name} takes a medicine and is back to ${grouped(event.hp)} HP.`,
        tone: 'good',
        standing: `${count(event.med, 'medicine')} left.`,
      };
    case 'defeated':
      return { text: `${enemy.name} is defeated!`, tone: 'good' };
    case 'reward': {
      const found = {
        sword: `a better sword: ATK is now ${grouped(event.atk)}`,
        shield: `a better shield: DEF is now ${grouped(event.def)}`,
        medicine: `a medicine: MED is now ${grouped(event.med)}`,
      }[event.item];
      return { text: `${hero.name} gets ${found}.`, tone: 'good', standing: `${statLine(state)}.` };
    }
  }
}
