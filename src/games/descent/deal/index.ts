// Every number here is part of Descent's balance. A change needs new code prefixes, and the balance benchmark.
import { SeededDice, type Dice } from '../../../engine/dice';
import { pick, takeOut } from '../../common/puzzle/deal/draws';
import { BOSS_TRAITS, bossName, named } from '../../common/puzzle/deal/traits';
import { CHARM_NAMES, type CharmName } from '../../common/puzzle/rules/charms';
import { FLOORS, OFFER_SIZE, type Floor } from '../rules/floors';
import { HEROES, type HeroName } from '../rules/heroes';
import { dealFloor, LAYOUTS } from './floor';

/** Each floor's first draw is this much stronger than the floor above. */
const GROWTH = 1.07;
const QUEEN = 'Queen of Hearts';

/** The offer on each floor. The first has none. */
function drawOffers(dice: Dice, own: readonly CharmName[]): CharmName[][] {
  const deck = [...CHARM_NAMES];
  return Array.from({ length: FLOORS }, (_, floor) =>
    Array.from({ length: floor === 0 ? 0 : OFFER_SIZE }, () => takeOut(dice, deck)).filter(
      (charm) => !own.includes(charm),
    ),
  );
}

/** The floors, and for each the charms by which it was dealt. Those are for tests alone, and never shown or stored. */
export function dealWithPicks(name: HeroName, seed: string): { floor: Floor; picks: readonly CharmName[] }[] {
  const dice = new SeededDice(seed, `${name} descent`);
  const { hero, charms: own } = HEROES[name];
  const bosses = [QUEEN];
  let bossTraits = BOSS_TRAITS;
  let picks: readonly CharmName[] = own;
  let strength = 1;
  return drawOffers(dice, own).map((offer, depth) => {
    const layout = LAYOUTS[depth]!;
    const held = picks;
    const hasTrait = dice.roll(2) <= 2 * layout.bossTraitChance;
    let dealt: ReturnType<typeof dealFloor>;
    // Some charms leave a boss's trait no floor that takes thought, so a failure draws both again.
    while (!dealt) {
      if (offer.length > 0) picks = [...held, pick(dice, offer)];
      const bossTrait = hasTrait ? pick(dice, bossTraits) : undefined;
      dealt = dealFloor(dice, { hero, picks, layout, bossTrait }, strength);
    }
    const { trait } = dealt.puzzle.boss;
    bossTraits = bossTraits.filter((each) => each !== trait);
    strength = dealt.strength * GROWTH;
    const boss = { ...dealt.puzzle.boss, name: depth === FLOORS - 1 ? QUEEN : bossName(dice, trait, bosses) };
    bosses.push(boss.name);
    const guards = named(dice, dealt.puzzle.guards, [hero.name, boss.name]);
    return { floor: { guards, boss, limit: layout.limit, offer }, picks };
  });
}

export function dealDescent(hero: HeroName, seed: string): readonly Floor[] {
  return dealWithPicks(hero, seed).map(({ floor }) => floor);
}
