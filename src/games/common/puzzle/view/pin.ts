import type { Plan, Puzzle } from '../rules/puzzle';
import { stagesOf } from '../solver/tolls';
import { healthLeft } from '../words';
import { brief } from './table';

/** A plan set aside for comparison. It keeps the puzzle, and so the charms, with which it was made. */
export interface Pin {
  readonly puzzle: Puzzle;
  readonly plan: Plan;
}

/** How a plan ends against the pinned one: by the health left, or where that is hidden by the sum of the tolls. */
export function againstPin(pin: Pin, present: Pin, hidesHealth: boolean): string | undefined {
  const outcome = ({ puzzle, plan }: Pin): number => {
    const stages = stagesOf(puzzle, plan);
    if (hidesHealth) return stages.reduce((sum, { toll }) => sum + Math.round(toll ?? Infinity), 0);
    const { health } = stages.at(-1)!;
    return health > 0 ? healthLeft(health) : -Math.round(-health);
  };
  const more = outcome(present) - outcome(pin);
  if (!Number.isFinite(more)) return undefined;
  const amount = more === 0 ? 'the same' : `${brief(Math.abs(more))} ${more > 0 ? 'more' : 'less'}`;
  return `${amount} ${hidesHealth ? 'toll' : 'health'} ${more === 0 ? 'as' : 'than'} the pinned`;
}
