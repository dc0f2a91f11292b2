// The dealer keeps its own tables of traits, so that a trait added to the rules changes no seed's puzzle.
import type { Dice } from '../../../../engine/dice';
import type { Stats } from '../../../../input/stats';
import type { Foe, Guard } from '../rules/puzzle';
import type { TraitName } from '../rules/traits';
import { pick, takeOut } from './draws';
import { charactersLike, charactersOf, type Size } from './guards';

/** Multiplies HP, ATK and DEF. */
type Factors = readonly [hp: number, atk: number, def: number];

/** The factors make up for the trait, so that a foe with one is a problem and not a wall. */
interface Casting {
  readonly trait: TraitName;
  readonly factors: Factors;
  readonly names: readonly string[];
}

const GUARDS: readonly Casting[] = [
  { trait: 'twin', factors: [1, 0.75, 1], names: ['Tweedledum', 'Tweedledee'] },
  { trait: 'ghostly', factors: [1, 0.5, 1], names: ['Cheshire Cat', 'Boojum'] },
  { trait: 'shelled', factors: [1, 0.8, 0.5], names: ['Mock Turtle', 'Lobster', 'Humpty Dumpty'] },
  { trait: 'mirror', factors: [1, 0.6, 1], names: ['White Knight', 'Red Knight', 'White Queen'] },
  { trait: 'growing', factors: [0.7, 0.75, 1], names: ['Caterpillar', 'Enormous Puppy', 'Pig Baby'] },
  { trait: 'thief', factors: [0.8, 0.85, 1], names: ['Knave of Hearts', 'Walrus', 'Carpenter'] },
  { trait: 'thirsty', factors: [0.5, 0.7, 0.7], names: ['Mad Hatter', 'March Hare', 'Dormouse'] },
  { trait: 'herald', factors: [1, 1, 1], names: ['White Rabbit', 'Bellman', 'Frog Footman'] },
];

const BOSSES: readonly Casting[] = [
  { trait: 'twin', factors: [1, 0.8, 1], names: ['Tweedle Brothers', 'Jabberwock'] },
  { trait: 'ghostly', factors: [1, 0.5, 1], names: ['Boojum', 'Snark'] },
  { trait: 'shelled', factors: [1, 0.9, 0.5], names: ['Giant Crab'] },
  { trait: 'mirror', factors: [1, 0.6, 1], names: ['Red Queen', 'White Queen'] },
  { trait: 'growing', factors: [0.55, 0.55, 1], names: ['Red King', 'Lion'] },
  { trait: 'thief', factors: [0.9, 0.9, 1], names: ['Monstrous Crow', 'Bandersnatch'] },
];

const PLAIN_BOSSES = [
  ...['Jabberwock', 'Bandersnatch', 'Queen of Hearts', 'King of Hearts'],
  ...['Red Queen', 'Red King', 'Lion', 'Unicorn'],
];

/** Every name that can be dealt among guards of these sizes, the guards' first. */
export function foeNames(sizes: readonly Size[]): string[] {
  const cast = [...GUARDS, ...BOSSES].flatMap(({ names }) => names);
  return [...new Set([...sizes.flatMap(charactersOf), ...cast, ...PLAIN_BOSSES])];
}

export const BOSS_TRAITS: readonly TraitName[] = BOSSES.map(({ trait }) => trait);

export function scaledBy<T extends Stats>(foe: T, [hp, atk, def]: Factors): T {
  return {
    ...foe,
    hp: Math.max(1, Math.round(foe.hp * hp)),
    atk: Math.round(foe.atk * atk),
    def: Math.round(foe.def * def),
  };
}

/** A trait or none for each guard. No two have the same. */
export function drawTraits(dice: Dice, guards: number, count: number): (TraitName | undefined)[] {
  const castings = [...GUARDS];
  const dealt = Array.from<TraitName | undefined>({ length: guards });
  const places = [...dealt.keys()];
  for (let given = 0; given < count; given++) dealt[takeOut(dice, places)] = takeOut(dice, castings).trait;
  return dealt;
}

export function guardWith(guard: Guard, trait: TraitName | undefined): Guard {
  const casting = GUARDS.find((each) => each.trait === trait);
  return casting ? { ...scaledBy(guard, casting.factors), trait } : guard;
}

export function bossWith(boss: Foe, trait: TraitName | undefined): Foe {
  const casting = BOSSES.find((each) => each.trait === trait);
  return casting ? { ...scaledBy(boss, casting.factors), trait } : boss;
}

const pickFree = (dice: Dice, names: readonly string[], taken: readonly string[]): string =>
  pick(
    dice,
    names.filter((name) => !taken.includes(name)),
  );

/** Where every name that suits the trait is taken, any boss's will do. */
export function bossName(dice: Dice, trait: TraitName | undefined, taken: readonly string[] = []): string {
  const suitable = BOSSES.find((each) => each.trait === trait)?.names ?? [];
  return pickFree(dice, suitable.some((name) => !taken.includes(name)) ? suitable : PLAIN_BOSSES, taken);
}

/** Names each guard after a character who suits its trait. No such character is left to a guard without one. */
export function named(dice: Dice, guards: readonly Guard[], others: readonly string[]): Guard[] {
  const taken = [...others];
  const suggestive = GUARDS.flatMap(({ names }) => names);
  return guards.map((guard) => {
    const suitable =
      GUARDS.find(({ trait }) => trait === guard.trait)?.names ??
      charactersLike(guard).filter((name) => !suggestive.includes(name));
    const name =
      suitable.includes(guard.name) && !taken.includes(guard.name)
        ? guard.name
        : pickFree(dice, suitable, taken);
    taken.push(name);
    return { ...guard, name };
  });
}
