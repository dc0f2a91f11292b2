import { capitalised, grouped, listed } from '../../../text/format';
import { CHARMS } from './rules/charms';
import { callersOf, hasOpening, rallyFor } from './rules/encounter';
import type { Foe, Plan, Puzzle } from './rules/puzzle';
import { TRAITS } from './rules/traits';
import { freshCondition, stageAfter, stagesOf, type Condition, type Stage } from './solver/tolls';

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

export function nameWithTrait({ name, trait }: Foe): string {
  return trait ? `${name} (${trait})` : name;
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
