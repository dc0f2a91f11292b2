import type { Dice } from '../../../engine/dice';
import type { Enemy, Hero, Stats } from '../../../input/stats';
import { between, pick, type Range } from '../../common/puzzle/deal/draws';
import type { Size } from '../../common/puzzle/deal/guards';
import type { Scale } from '../rules/levels';

export const GUARD_SIZES: Record<Scale, readonly Size[]> = {
  beginner: ['small', 'small', 'small', 'middling', 'middling'],
  intermediate: ['small', 'small', 'small', 'middling', 'middling', 'middling', 'large'],
  advanced: ['small', 'small', 'small', 'middling', 'middling', 'middling', 'large', 'large'],
};

const BOSS_RANGES: Record<Scale, Record<keyof Stats, Range>> = {
  beginner: { hp: [25, 60], atk: [9, 17], def: [2, 9] },
  intermediate: { hp: [30, 75], atk: [10, 20], def: [2, 11] },
  advanced: { hp: [35, 90], atk: [11, 22], def: [2, 12] },
};

/** By the figure in which the boss stands out. */
const BOSS_NAMES = {
  hp: ['Bandersnatch', 'Boojum'],
  atk: ['Jabberwock', 'Queen of Hearts'],
  def: ['Red Queen'],
};

export function drawHero(dice: Dice): Hero {
  return {
    name: 'Alice',
    hp: between(dice, [30, 50]),
    atk: between(dice, [6, 9]),
    def: between(dice, [3, 6]),
    med: 0,
  };
}

/** The boss's HP and name are settled later. */
export function drawBoss(dice: Dice, scale: Scale): Enemy {
  const { hp, atk, def } = BOSS_RANGES[scale];
  return { name: '', hp: (hp[0] + hp[1]) >> 1, atk: between(dice, atk), def: between(dice, def) };
}

/** Many bosses end up at one end of their range, so the ends vary. */
export function drawBossHps(dice: Dice, scale: Scale): Range {
  const [least, most] = BOSS_RANGES[scale].hp;
  return [least + between(dice, [0, 7]), most - between(dice, [0, 7])];
}

export function nameBoss(dice: Dice, scale: Scale, boss: Stats): string {
  const height = (key: keyof Stats): number => {
    const [least, most] = BOSS_RANGES[scale][key];
    return (boss[key] - least) / (most - least);
  };
  const highest = (['hp', 'atk', 'def'] as const).reduce((a, b) => (height(b) > height(a) ? b : a));
  return pick(dice, BOSS_NAMES[highest]);
}
