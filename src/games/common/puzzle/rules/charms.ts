import type { Hero } from '../../../../input/stats';
import { improved, type Opponent, type Reward } from '../../fight/rules';

/** Charms act in this order, whatever the order in which they were taken. */
export const CHARM_NAMES = [
  'cake',
  'hat',
  'thimble',
  'bottle',
  'key',
  'vorpal',
  'grin',
  'pepper',
  'watch',
  'glass',
  'gloves',
  'crown',
  'treacle',
  'tarts',
  'teacup',
] as const;
export type CharmName = (typeof CHARM_NAMES)[number];

/** What a beaten guard adds. HP is added up to full. */
export interface Bonus {
  readonly atk?: number;
  readonly def?: number;
  readonly med?: number;
  readonly hp?: number;
}

export interface Charm {
  /** As it stands inside a sentence. */
  readonly title: string;
  /** A sentence for its card. */
  readonly effect: string;
  /** How the hero differs at the start of a puzzle. */
  equip?(hero: Hero): Partial<Hero>;
  readonly moreGuards?: number;
  /** How a fight differs. `first` is true for a plan's first guard, and never for the boss. */
  meet?(foe: Opponent, first: boolean): Partial<Opponent> | undefined;
  /** Whether the trait of a plan's first guard does nothing. */
  readonly silencesFirst?: boolean;
  /** What follows a guard's prize. */
  bonus?(prize: Reward): Bonus | undefined;
}

export const CHARMS: Readonly<Record<CharmName, Charm>> = {
  cake: {
    title: 'Eat Me',
    effect: 'A quarter more HP.',
    equip: ({ hp }) => ({ hp: hp + Math.ceil(hp / 4) }),
  },
  hat: {
    title: "the Hatter's hat",
    effect: 'Half as much ATK again, but a quarter less HP.',
    equip: ({ hp, atk }) => ({ atk: improved(atk), hp: Math.max(1, hp - Math.ceil(hp / 4)) }),
  },
  thimble: {
    title: 'the thimble',
    effect: '1 more DEF.',
    equip: ({ def }) => ({ def: def + 1 }),
  },
  bottle: {
    title: 'Drink Me',
    effect: 'Start each floor with a medicine.',
    equip: ({ med }) => ({ med: med + 1 }),
  },
  key: {
    title: 'the golden key',
    effect: 'A plan may take one more guard.',
    moreGuards: 1,
  },
  vorpal: {
    title: 'the vorpal blade',
    effect: 'Your critical hits rise from 20% to 40%.',
    meet: () => ({ heroCriticalTenths: 4 }),
  },
  grin: {
    title: 'the Cheshire grin',
    effect: "Foes' critical hits fall from 20% to 10%.",
    meet: () => ({ criticalTenths: 1 }),
  },
  pepper: {
    title: 'the pepper pot',
    effect: 'Foes lose a third of their DEF.',
    meet: ({ def }) => ({ def: def - Math.ceil(def / 3) }),
  },
  watch: {
    title: 'the pocket watch',
    effect: 'Your first guard loses its first 3 turns.',
    meet: (_foe, first) => (first ? { idleTurns: 3 } : undefined),
  },
  glass: {
    title: 'the looking-glass',
    effect: "Your first guard's trait does nothing.",
    silencesFirst: true,
  },
  gloves: {
    title: 'the white gloves',
    effect: 'Each sword gives 2 more ATK.',
    bonus: (prize) => (prize === 'sword' ? { atk: 2 } : undefined),
  },
  crown: {
    title: 'the paper crown',
    effect: 'Each shield gives 1 more DEF.',
    bonus: (prize) => (prize === 'shield' ? { def: 1 } : undefined),
  },
  treacle: {
    title: 'the treacle well',
    effect: 'A medicine prize is two medicines.',
    bonus: (prize) => (prize === 'medicine' ? { med: 1 } : undefined),
  },
  tarts: {
    title: 'the tarts',
    effect: 'Gain 1 ATK after each guard.',
    bonus: () => ({ atk: 1 }),
  },
  teacup: {
    title: 'the teacup',
    effect: 'Heal 6 HP after each guard.',
    bonus: () => ({ hp: 6 }),
  },
};
