import { grouped } from '../../../text/format';
import { guardOf, type Foe, type Plan, type Puzzle } from './rules/puzzle';

/** As it is typed. */
export function planText(plan: Plan): string {
  return plan.length > 0 ? plan.join(' ') : 'none';
}

export function nameWithTrait({ name, trait }: Pick<Foe, 'name' | 'trait'>): string {
  return trait ? `${name} (${trait})` : name;
}

export function tollText(toll: number): string {
  return grouped(Math.round(toll));
}

/** A file may give two guards one name, so the number goes with it. */
export function guardName(puzzle: Puzzle, number: number): string {
  return `${guardOf(puzzle, number).name} (${number})`;
}

/** The health left of a hero who still stands, which never rounds to 0. */
export function healthLeft(health: number): number {
  return Math.max(1, Math.round(health));
}
