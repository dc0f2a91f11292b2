import { SeededDice } from '../../../../../src/engine/dice';
import { BOSS_TRAITS, bossName } from '../../../../../src/games/common/puzzle/deal/traits';

test.each([undefined, ...BOSS_TRAITS])('six bosses with the trait %s have six names', (trait) => {
  const [dice, taken] = [new SeededDice('tea', 'names'), [] as string[]];
  while (taken.length < 6) taken.push(bossName(dice, trait, taken));
  expect(new Set(taken.filter(Boolean)).size).toBe(6);
});
