import type { Stats } from '../../../../input/stats';
import { count, grouped } from '../../../../text/format';
import { damageFrom, damageOf, type Opponent } from '../../fight/rules';
import type { Story } from './story';

export const TRAIT_NAMES = [
  'twin',
  'ghostly',
  'shelled',
  'mirror',
  'growing',
  'thief',
  'thirsty',
  'herald',
] as const;
export type TraitName = (typeof TRAIT_NAMES)[number];

/** The ways in which the arena can act a trait out. */
export type Act = 'double' | 'fade' | 'shell' | 'reflect' | 'swell' | 'steal' | 'drain' | 'call';

export interface Supplies {
  readonly hp: number;
  readonly med: number;
}

/** What a trait's explanation may speak of: one foe, at one place in a plan. */
export interface Meeting {
  readonly listed: Stats;
  readonly met: Opponent;
  readonly atk: number;
  readonly def: number;
  /** By the rough guide of the tolls. Undefined where the health left is hidden, or the hero has fallen. */
  readonly supplies?: Supplies;
}

/**
 * The solver's ceilings rely on two things. A foe is never easier for being met later or with more ATK, and an
 * `opening` never leaves the hero more.
 */
export interface Trait {
  /** The rule and what follows from it, as the help lists them. */
  readonly rule: string;
  readonly advice: string;
  /** The rule in one puzzle's numbers. It follows the trait's name and a colon. */
  explain(meeting: Meeting): string;
  readonly look: { readonly act: Act };
  readonly story: Story;
  /** How the fight differs, for a hero with this ATK who has fought this many guards. */
  meet?(listed: Stats, heroAtk: number, fought: number): Partial<Opponent>;
  /** What the hero has left as the fight starts. `round` rounds a loss down, unless the figures are a rough guide. */
  opening?(hero: Supplies, round: (loss: number) => number): Supplies;
  /** The ATK that every other foe gains until this foe is beaten. */
  readonly rally?: number;
}

const quarter = (stat: number): number => Math.ceil(stat / 4);
const sixth = (stat: number): number => Math.ceil(stat / 6);
const RALLY = 2;

export const TRAITS: Readonly<Record<TraitName, Trait>> = {
  twin: {
    rule: 'attacks twice a turn, with no medicine in between',
    advice: 'take shields first',
    explain: ({ met, def }) =>
      `it attacks twice a turn, for ${grouped(damageFrom(met, 'hit', def))} a hit and ${grouped(damageFrom(met, 'critical', def))} a critical hit.`,
    look: { act: 'double' },
    story: {
      fight: (_event, { foe }) => ({
        cry: 'two of them',
        sentence: `${foe} is a twin, and strikes twice a turn.`,
      }),
      attack: ({ by }, { now }) =>
        by === 'enemy' && now.heroTurn && { cry: 'again!', sentence: "That was the twin's second blow." },
    },
    meet: () => ({ blows: 2 }),
  },
  ghostly: {
    rule: 'its attacks ignore your DEF',
    advice: 'shields are no help',
    explain: ({ met, def }) =>
      `it hits for its whole ${grouped(met.atk)} ATK, through your ${grouped(def)} DEF.`,
    look: { act: 'fade' },
    story: {
      fight: (_event, { foe }) => ({
        cry: 'a ghost',
        sentence: `${foe} fades to a ghost that no shield can stop.`,
      }),
      attack: ({ by, damage }, { now }) =>
        by === 'enemy' &&
        damage > 0 &&
        now.def > 0 && {
          cry: 'straight through',
          sentence: `The blow goes straight through ${grouped(now.def)} DEF.`,
        },
    },
    meet: () => ({ ignoresDef: true }),
  },
  shelled: {
    rule: 'no attack takes more than a sixth of its HP',
    advice: 'swords are little help',
    explain: ({ met: { hp, def } }) =>
      `no attack takes more than ${grouped(sixth(hp))} of its ${grouped(hp)} HP, so ATK above ${grouped(def + sixth(hp))} is wasted.`,
    look: { act: 'shell' },
    story: {
      fight: (_event, { foe, listed }) => ({
        cry: 'shell up',
        sentence: `${foe} has a shell: no blow takes more than ${grouped(sixth(listed.hp))} HP.`,
      }),
      attack: ({ by, outcome, damage }, { met, now }) => {
        const spared = by === 'hero' ? damageOf(outcome, now.atk, met.def) - damage : 0;
        return spared > 0 && { cry: 'clang!', sentence: `The shell turns ${grouped(spared)} damage aside.` };
      },
    },
    meet: ({ hp }) => ({ damageCap: sixth(hp) }),
  },
  mirror: {
    rule: 'its ATK is yours, if yours is higher',
    advice: 'fight it before the swords',
    explain: ({ listed, atk }) =>
      atk > listed.atk
        ? `it copies your ${grouped(atk)} ATK in place of its own ${grouped(listed.atk)}. Swords arm it too.`
        : `it copies your ATK once that is above its own ${grouped(listed.atk)}. Yours is ${grouped(atk)}.`,
    look: { act: 'reflect' },
    story: {
      fight: (_event, { foe, hero, listed, now }) =>
        now.atk > listed.atk
          ? {
              cry: `ATK ${grouped(now.atk)} copied`,
              sentence: `${foe} mirrors ${hero}: its ATK rises from ${grouped(listed.atk)} to ${grouped(now.atk)}.`,
            }
          : { cry: 'nothing to copy', sentence: `${foe} mirrors ${hero}, and finds no higher ATK to copy.` },
    },
    meet: ({ atk }, heroAtk) => ({ atk: Math.max(atk, heroAtk) }),
  },
  growing: {
    rule: 'gains a quarter of its HP and ATK for each guard before it',
    advice: 'fight it early',
    explain: ({ listed: { hp, atk } }) =>
      `it gains ${grouped(quarter(hp))} HP and ${grouped(quarter(atk))} ATK for each guard that you fight before it.`,
    look: { act: 'swell' },
    story: {
      fight: (_event, { foe, listed: { hp, atk }, fought }) =>
        fought > 0
          ? {
              cry: 'it swells',
              sentence: `${foe} has grown by ${grouped(fought * quarter(hp))} HP and ${grouped(fought * quarter(atk))} ATK.`,
            }
          : { cry: 'still small', sentence: `${foe} has had no time to grow.` },
    },
    meet: ({ hp, atk }, _heroAtk, fought) => ({
      hp: hp + fought * quarter(hp),
      atk: atk + fought * quarter(atk),
    }),
  },
  thief: {
    rule: 'takes all your medicine as the fight starts',
    advice: 'fight it before the medicine, or after drinking',
    explain: ({ supplies }) =>
      `it takes all your medicine as the fight starts${supplies ? `: here ${supplies.med > 0 ? count(supplies.med, 'dose') : 'none'}` : ''}.`,
    look: { act: 'steal' },
    story: {
      trait: (_event, { foe, hero, before: { med } }) =>
        med > 0
          ? { cry: 'stolen!', sentence: `${foe} steals ${count(med, 'medicine')} from ${hero}!` }
          : { cry: 'nothing to steal', sentence: `${foe} finds no medicine to steal.` },
    },
    opening: ({ hp }) => ({ hp, med: 0 }),
  },
  thirsty: {
    rule: 'takes half of your present HP as the fight starts',
    advice: 'fight it when you are already low',
    explain: ({ supplies }) =>
      `it takes half of your HP as the fight starts${supplies ? `: here about ${grouped(Math.round(supplies.hp) >> 1)} of ${grouped(Math.round(supplies.hp))}` : ''}.`,
    look: { act: 'drain' },
    story: {
      trait: ({ hp }, { foe, hero, before }) => ({
        cry: 'slurp!',
        sentence: `${foe} drinks ${grouped(before.hp - hp)} of ${hero}'s HP, and leaves ${grouped(hp)}.`,
      }),
    },
    opening: ({ hp, med }, round) => ({ hp: hp - round(Math.max(0, hp) / 2), med }),
  },
  herald: {
    rule: `every other foe has ${RALLY} more ATK until it is beaten`,
    advice: 'fight it early, whatever its prize',
    explain: () => `every other foe, the boss too, has ${RALLY} more ATK until you beat it.`,
    look: { act: 'call' },
    story: {
      fight: (_event, { foe }) => ({ cry: 'to arms!', sentence: `${foe} calls the others to arms.` }),
      defeated: (_event, { isBoss }) =>
        !isBoss && { sentence: `The call dies away, and the other foes lose ${RALLY} ATK.` },
    },
    rally: RALLY,
  },
};
