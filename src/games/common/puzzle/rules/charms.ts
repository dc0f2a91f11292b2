import type { Hero } from '../../../../input/stats';
import { grouped } from '../../../../text/format';
import { damageFrom, improved, type Opponent, type Reward } from '../../fight/rules';
import type { Story } from './story';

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
  /** A charm hangs at the hero's back and acts on the hero, unless its look says otherwise. */
  readonly look: {
    readonly worn?: 'head' | 'hand';
    /** The hero whose own picture has the charm. */
    readonly drawnOn?: string;
    readonly atFoe?: boolean;
  };
  readonly story: Story;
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
    look: {},
    story: {
      fight: (_event, { hero, fought, before }) =>
        fought === 0 && {
          cry: 'more HP',
          sentence: `Eat Me makes ${hero} grow to ${grouped(before.hp)} HP.`,
        },
    },
    equip: ({ hp }) => ({ hp: hp + Math.ceil(hp / 4) }),
  },
  hat: {
    title: "the Hatter's hat",
    effect: 'Half as much ATK again, but a quarter less HP.',
    look: { worn: 'head', drawnOn: 'Mad Hatter' },
    story: {
      fight: (_event, { hero, fought, now }) =>
        fought === 0 && {
          cry: 'more ATK',
          sentence: `The Hatter's hat raises ${hero}'s ATK to ${grouped(now.atk)}.`,
        },
    },
    equip: ({ hp, atk }) => ({ atk: improved(atk), hp: Math.max(1, hp - Math.ceil(hp / 4)) }),
  },
  thimble: {
    title: 'the thimble',
    effect: '1 more DEF.',
    look: {},
    story: {
      attack: ({ by, outcome, damage }, { met, now }) =>
        by === 'enemy' &&
        outcome !== 'miss' &&
        damageFrom(met, outcome, now.def - 1) > damage && {
          cry: 'ting!',
          sentence: 'The thimble softens the blow.',
        },
    },
    equip: ({ def }) => ({ def: def + 1 }),
  },
  bottle: {
    title: 'Drink Me',
    effect: 'Start each floor with a medicine.',
    look: {},
    story: {
      fight: (_event, { hero, fought }) =>
        fought === 0 && { cry: '+1 MED', sentence: `Drink Me gives ${hero} a medicine.` },
    },
    equip: ({ med }) => ({ med: med + 1 }),
  },
  key: {
    title: 'the golden key',
    effect: 'A plan may take one more guard.',
    look: {},
    story: {
      fight: (_event, { atLimit }) =>
        atLimit && { cry: 'unlocked', sentence: 'The golden key opens the way to one more guard.' },
    },
    moreGuards: 1,
  },
  vorpal: {
    title: 'the vorpal blade',
    effect: 'Your critical hits rise from 20% to 40%.',
    look: { worn: 'hand' },
    story: {
      attack: ({ by, outcome }) =>
        by === 'hero' &&
        outcome === 'critical' && { cry: 'snicker-snack!', sentence: 'The vorpal blade goes snicker-snack!' },
    },
    meet: () => ({ heroCriticalTenths: 4 }),
  },
  grin: {
    title: 'the Cheshire grin',
    effect: "Foes' critical hits fall from 20% to 10%.",
    look: { atFoe: true },
    story: {
      fight: (_event, { foe }) => ({
        cry: 'unnerved',
        sentence: `The Cheshire grin unnerves ${foe}: half as many critical hits.`,
      }),
    },
    meet: () => ({ criticalTenths: 1 }),
  },
  pepper: {
    title: 'the pepper pot',
    effect: 'Foes lose a third of their DEF.',
    look: { atFoe: true },
    story: {
      fight: (_event, { foe, listed, met }) =>
        met.def < listed.def && {
          cry: 'achoo!',
          sentence: `The pepper pot makes ${foe} sneeze: DEF ${grouped(listed.def)} falls to ${grouped(met.def)}.`,
        },
    },
    meet: ({ def }) => ({ def: def - Math.ceil(def / 3) }),
  },
  watch: {
    title: 'the pocket watch',
    effect: 'Your first guard loses its first 3 turns.',
    look: { atFoe: true, drawnOn: 'White Rabbit' },
    story: {
      attack: ({ by, hp }, { foe, now }) =>
        by === 'hero' &&
        hp > 0 &&
        now.heroTurn && { cry: 'tick, tock', sentence: `The pocket watch stops time: ${foe} loses a turn.` },
    },
    meet: (_foe, first) => (first ? { idleTurns: 3 } : undefined),
  },
  glass: {
    title: 'the looking-glass',
    effect: "Your first guard's trait does nothing.",
    look: { atFoe: true },
    story: {
      fight: (_event, { foe, listed, met }) =>
        listed.trait !== met.trait && {
          cry: 'undone',
          sentence: `The looking-glass undoes ${foe}'s trait, ${listed.trait}.`,
        },
    },
    silencesFirst: true,
  },
  gloves: {
    title: 'the white gloves',
    effect: 'Each sword gives 2 more ATK.',
    look: {},
    story: {
      reward: ({ item }) =>
        item === 'sword' && { cry: '+2 ATK', sentence: 'The white gloves gave 2 of that ATK.' },
    },
    bonus: (prize) => (prize === 'sword' ? { atk: 2 } : undefined),
  },
  crown: {
    title: 'the paper crown',
    effect: 'Each shield gives 1 more DEF.',
    look: { worn: 'head' },
    story: {
      reward: ({ item }) =>
        item === 'shield' && { cry: '+1 DEF', sentence: 'The paper crown gave 1 of that DEF.' },
    },
    bonus: (prize) => (prize === 'shield' ? { def: 1 } : undefined),
  },
  treacle: {
    title: 'the treacle well',
    effect: 'A medicine prize is two medicines.',
    look: {},
    story: {
      reward: ({ item }) =>
        item === 'medicine' && { cry: '+1 MED', sentence: 'The treacle well made that medicine two.' },
    },
    bonus: (prize) => (prize === 'medicine' ? { med: 1 } : undefined),
  },
  tarts: {
    title: 'the tarts',
    effect: 'Gain 1 ATK after each guard.',
    look: {},
    story: {
      reward: ({ item, atk }, { hero }) => ({
        cry: '+1 ATK',
        sentence:
          item === 'sword'
            ? 'A tart gave 1 of that ATK.'
            : `${hero} eats a tart: ATK is now ${grouped(atk)}.`,
      }),
    },
    bonus: () => ({ atk: 1 }),
  },
  teacup: {
    title: 'the teacup',
    effect: 'Heal 6 HP after each guard.',
    look: {},
    story: {
      reward: ({ hp = 0 }, { hero, before }) =>
        hp > before.hp && {
          cry: `+${hp - before.hp} HP`,
          sentence: `${hero} sips from the teacup, and is back to ${grouped(hp)} HP.`,
        },
    },
    bonus: () => ({ hp: 6 }),
  },
};
