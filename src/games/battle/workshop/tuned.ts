import type { Cast } from '../../../input/stats';
import { percent } from '../../../text/format';
import type { Tuning } from '../solver/tuning';

export const TARGET_RULE = 'a percentage from 0% to 100%, such as 60%';

export interface Change {
  readonly enemy: string;
  readonly stat: 'hp' | 'atk' | 'def';
  readonly from: number;
  readonly to: number;
}

/** The chance that `60%` or `60` means. A bare 0.6 could be meant as either 60% or 0.6%, and is not taken. */
export function parseTarget(text: string): number | undefined {
  const [, figure, sign] = /^\s*(\d+(?:[.,]\d+)?)\s*(%?)\s*$/.exec(text.normalize('NFKC')) ?? [];
  const points = Number(figure?.replace(',', '.'));
  return points <= 100 && (sign || points === 0 || points > 1) ? points / 100 : undefined;
}

/** In fighting order. */
export function changesBetween(before: Cast, after: Cast): Change[] {
  return before.enemies
    .map((enemy, index) =>
      (['hp', 'atk', 'def'] as const)
        .map((stat) => ({ enemy: enemy.name, stat, from: enemy[stat], to: after.enemies[index]![stat] }))
        .filter(({ from, to }) => from !== to),
    )
    .reverse()
    .flat();
}

export function describeChange({ enemy, stat, from, to }: Change): string {
  return `${enemy}: ${stat.toUpperCase()} ${from} → ${to}`;
}

export function whyNotTuned(
  tuning: Exclude<Tuning, { outcome: 'tuned' }>,
  { hero }: Cast,
  target: number,
): string {
  if (tuning.outcome === 'too big')
    return 'This campaign cannot be tuned: solving it exactly takes too long.';
  const why =
    hero.atk === 0
      ? 'a hero with no ATK beats nobody'
      : `the nearest chance found is ${percent(tuning.nearest, 1)}. More enemies, or larger numbers for the hero, allow finer steps`;
  return `A chance of ${percent(target, 1)} cannot be reached: ${why}.`;
}
