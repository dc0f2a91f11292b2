// The one place where traits and charms are applied. The dice, the solver and the screens all ask here.
import { improved, type Opponent, type Reward } from '../../fight/rules';
import { CHARM_NAMES, CHARMS, type CharmName } from './charms';
import { BOSS, guardOf, guardsLeft, type Foe, type Gear, type Plan, type Puzzle } from './puzzle';
import { TRAITS, type Supplies } from './traits';

/** A foe with the figures of one fight. It has its `trait` only where that acts. */
export type MetFoe = Foe & Opponent;

/** How far a plan has got: the guards that are beaten, and the gear that they gave. */
export interface Progress extends Gear {
  readonly fought: Plan;
}

/** The gear after a guard, and the medicines and HP gained. */
export interface Spoils extends Gear, Supplies {}

const NONE: readonly CharmName[] = [];

/** The puzzle for a hero who holds these charms. The puzzle given must have none. */
export function withCharms({ hero, guards, boss, limit }: Puzzle, held: readonly CharmName[]): Puzzle {
  const charms = CHARM_NAMES.filter((name) => held.includes(name));
  for (const name of charms) {
    hero = { ...hero, ...CHARMS[name].equip?.(hero) };
    limit = Math.min(guards.length, limit + (CHARMS[name].moreGuards ?? 0));
  }
  return { hero, guards, boss, limit, charms };
}

export function startOf({ hero: { atk, def } }: Puzzle): Progress {
  return { atk, def, fought: [] };
}

export function listedFoe(puzzle: Puzzle, number: number): Foe {
  return number === BOSS ? puzzle.boss : guardOf(puzzle, number);
}

export function rallyOf({ trait }: Foe): number {
  return (trait && TRAITS[trait].rally) ?? 0;
}

/** The ATK that one foe gains from the others that are not yet beaten. */
export function rallyFor({ guards, boss }: Puzzle, fought: Plan, number: number): number {
  let rally = number === BOSS ? 0 : rallyOf(boss);
  for (let other = 1; other <= guards.length; other++)
    if (guards[other - 1]!.trait && other !== number && !fought.includes(other))
      rally += rallyOf(guards[other - 1]!);
  return rally;
}

/** The foes from whom that ATK comes, the boss last. The solver's loops use `rallyFor`, which makes no list. */
export function callersOf(puzzle: Puzzle, fought: Plan, number: number): Foe[] {
  return [...guardsLeft(puzzle, fought), BOSS]
    .filter((other) => other !== number)
    .map((other) => listedFoe(puzzle, other))
    .filter(rallyOf);
}

/** A guard, or the `BOSS`, as the next fight would have it. */
export function meet(
  puzzle: Puzzle,
  { atk, fought }: Progress,
  number: number,
  rally = rallyFor(puzzle, fought, number),
): MetFoe {
  const { charms = NONE } = puzzle;
  const listed = listedFoe(puzzle, number);
  const first = number !== BOSS && fought.length === 0;
  const trait = first && charms.some((name) => CHARMS[name].silencesFirst) ? undefined : listed.trait;
  // Every met foe has the same fields in the same order, which keeps the solver's loops fast.
  const foe = {
    name: listed.name,
    hp: listed.hp,
    atk: listed.atk,
    def: listed.def,
    trait,
    blows: undefined,
    ignoresDef: undefined,
    damageCap: undefined,
    idleTurns: undefined,
    criticalTenths: undefined,
    heroCriticalTenths: undefined,
  };
  if (trait) Object.assign(foe, TRAITS[trait].meet?.(listed, atk, fought.length));
  for (const name of charms) Object.assign(foe, CHARMS[name].meet?.(foe, first));
  foe.atk += rally;
  return foe;
}

/** What the hero has once a fight has opened. */
export function afterOpening({ trait }: MetFoe, hero: Supplies, round = Math.floor): Supplies {
  return (trait && TRAITS[trait].opening?.(hero, round)) ?? hero;
}

export function hasOpening({ trait }: Foe): boolean {
  return trait !== undefined && TRAITS[trait].opening !== undefined;
}

export function spoilsOf({ charms = NONE }: Pick<Puzzle, 'charms'>, gear: Gear, prize: Reward): Spoils {
  const spoils = {
    atk: prize === 'sword' ? improved(gear.atk) : gear.atk,
    def: prize === 'shield' ? improved(gear.def) : gear.def,
    med: prize === 'medicine' ? 1 : 0,
    hp: 0,
  };
  for (const name of charms) {
    const bonus = CHARMS[name].bonus?.(prize);
    if (!bonus) continue;
    spoils.atk += bonus.atk ?? 0;
    spoils.def += bonus.def ?? 0;
    spoils.med += bonus.med ?? 0;
    spoils.hp += bonus.hp ?? 0;
  }
  return spoils;
}

/** The progress once this guard is beaten too. */
export function past(puzzle: Puzzle, before: Progress, number: number): Progress {
  const { atk, def } = spoilsOf(puzzle, before, guardOf(puzzle, number).prize);
  return { atk, def, fought: [...before.fought, number] };
}

export function progressAfter(puzzle: Puzzle, plan: Plan): Progress {
  return plan.reduce((progress, number) => past(puzzle, progress, number), startOf(puzzle));
}

/** The foe of one of a plan's fights, counted from 0. The boss's is the last. */
export function foeAt(puzzle: Puzzle, plan: Plan, fight: number): MetFoe {
  return meet(puzzle, progressAfter(puzzle, plan.slice(0, fight)), plan[fight] ?? BOSS);
}
