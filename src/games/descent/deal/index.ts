import { SeededDice } from '../../../engine/dice';
import { drawBoss, drawGuards } from '../../common/puzzle/deal/fighters';
import { FLOORS, type Floor } from '../rules/floors';
import type { HeroName } from '../rules/heroes';

export function dealDescent(hero: HeroName, seed: string): readonly Floor[] {
  const dice = new SeededDice(seed, `${hero} descent`);
  return Array.from({ length: FLOORS }, () => ({
    guards: drawGuards(dice, 'beginner'),
    boss: { ...drawBoss(dice, 'beginner'), name: 'Queen of Hearts' },
    limit: 3,
    offer: [],
  }));
}
