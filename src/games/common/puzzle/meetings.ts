import { capitalised, grouped, listed } from '../../../text/format';
import { medicineThreshold } from '../fight/rules';
import { CHARMS } from './rules/charms';
import { afterOpening, callersOf, hasOpening, rallyFor, spoilsOf } from './rules/encounter';
import { guardOf, type Plan, type Puzzle } from './rules/puzzle';
import { TRAITS } from './rules/traits';
import {
  freshCondition,
  MEDICINE_SHARE,
  stageAfter,
  stagesOf,
  type Condition,
  type Stage,
} from './solver/tolls';
import { nameWithTrait } from './words';

/** A fight, and the hero as it starts. */
export interface Encounter {
  readonly before: Condition;
  readonly stage: Stage;
}

/** Gives the fight with a guard or the `BOSS`: at its place in the plan, or else as the next after the plan's guards. */
export function encountersOf(puzzle: Puzzle, plan: Plan): (number: number) => Encounter {
  const conditions = [freshCondition(puzzle), ...stagesOf(puzzle, plan)];
  return (number) => {
    const before = conditions[plan.includes(number) ? plan.indexOf(number) : plan.length]!;
    return { before, stage: stageAfter(puzzle, before, number) };
  };
}

const DRUNK_LATER =
  'That comes before you can drink the medicine just won, so health left is wrong from here.';

/** A foe's own trait, in the figures of this fight. */
export function explainTrait(
  { charms = [] }: Puzzle,
  { before: { atk, def, health, med, undrunk }, stage }: Encounter,
  hidesHealth = false,
): string | undefined {
  const { trait } = stage.listed;
  if (!trait) return undefined;
  const silencers = charms.filter((name) => CHARMS[name].silencesFirst).map((name) => CHARMS[name].title);
  const supplies = hidesHealth || health <= 0 ? undefined : (undrunk ?? { hp: health, med });
  const text = stage.foe.trait
    ? TRAITS[trait].explain({ listed: stage.listed, met: stage.foe, atk, def, supplies })
    : `it does nothing in the first fight, thanks to ${listed(silencers)}.`;
  const caveat = supplies && undrunk && hasOpening(stage.foe) ? ` ${DRUNK_LATER}` : '';
  return `${capitalised(trait)}: ${text}${caveat}`;
}

/** The ATK that a foe has from the traits of others. */
export function explainRally(puzzle: Puzzle, { before: { fought }, stage }: Encounter): string | undefined {
  const rally = rallyFor(puzzle, fought, stage.number);
  if (rally === 0) return undefined;
  const callers = callersOf(puzzle, fought, stage.number);
  return `${stage.foe.name} has ${grouped(rally)} more ATK from ${listed(callers.map(nameWithTrait))}.`;
}

/** What a foe takes as its fight opens, which is no part of the toll. `half` stands for HP that cannot be told. */
export type Surcharge = number | 'half' | 'medicine';

export function surchargeOf(
  puzzle: Puzzle,
  { before, stage: { foe } }: Encounter,
  hidesHealth = false,
): Surcharge | undefined {
  const isKnown = !hidesHealth && before.health > 0;
  const won = before.fought.filter((number) => guardOf(puzzle, number).prize === 'medicine').length;
  const { hp, med } = isKnown
    ? (before.undrunk ?? { hp: before.health, med: before.med })
    : { hp: puzzle.hero.hp, med: puzzle.hero.med + won };
  const kept = afterOpening(foe, { hp: Math.round(hp), med });
  if (kept.med < med) return 'medicine';
  if (kept.hp === Math.round(hp)) return undefined;
  return isKnown ? Math.round(hp) - kept.hp : 'half';
}

/** The medicines that health left takes as drunk in a fight, or straight after it. */
export function dosesIn(puzzle: Puzzle, { before, stage }: Encounter): number {
  if (stage.health <= 0) return 0;
  const won = stage.prize ? spoilsOf(puzzle, before, stage.prize).med : 0;
  return afterOpening(stage.foe, { hp: before.health, med: before.med }).med + won - stage.med;
}

/** Why health left is more than the toll would leave. */
export function explainMedicine(puzzle: Puzzle, encounter: Encounter): string | undefined {
  const [doses, { hp }] = [dosesIn(puzzle, encounter), puzzle.hero];
  if (doses === 0) return undefined;
  const gain = grouped(Math.round(doses * MEDICINE_SHARE * hp));
  return `At ${encounter.stage.foe.name}, health left gains ${gain} from medicine, drunk at ${grouped(medicineThreshold(hp))} HP or less.`;
}
