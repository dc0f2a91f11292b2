import type { About } from '../../input/about';
import type { Campaign } from '../../input/campaigns';
import type { CastReading } from '../../input/cast';
import { Problems, quoted } from '../../input/problems';
import { InputError } from '../../text/errors';
import { grouped, listed } from '../../text/format';
import { REWARDS, type Reward } from '../common/fight/rules';
import type { Foe, Plan, Puzzle } from '../common/puzzle/rules/puzzle';
import { MAX_LIMIT, typedPlanProblem } from '../common/puzzle/typed-plan';
import { isBlank, limitCalled, prizeCalled, USUAL_LIMIT, usualPrize } from '../common/puzzle/written';
import { ignoredTraits, traitsOf } from './file-traits';

export const LIMIT_RULE = `a whole number from 1 to ${grouped(MAX_LIMIT)}`;

/** The prize of each guard. The boss's cell is never read. */
function prizesOf({ cast, prizes: { file, columns } }: CastReading): Reward[] {
  const guards = cast.enemies.slice(1);
  const filled = columns
    .map((cells) => cells.slice(1))
    .filter((cells) => cells.some(({ text }) => !isBlank(text)));
  const [cells] = filled;
  if (!cells) return guards.map((_, index) => usualPrize(index + 1));
  const problems = new Problems(file);
  if (filled.length > 1) problems.add(`${filled.length} columns are headed Prize: keep one`);
  const prizes = cells.flatMap(({ text, line }, index) => {
    const prize = prizeCalled(text);
    const found = text === '' ? 'but it is empty' : `not ${quoted(text)}`;
    if (!prize && filled.length === 1)
      problems.add(
        `the Prize of ${quoted(guards[index]?.name ?? '')} must be ${listed(REWARDS, 'or')}, ${found}`,
        line,
      );
    return prize ?? [];
  });
  if (problems.found) throw problems.toError();
  return prizes;
}

function writtenLimit({ file, cells }: About['limits']): number | undefined {
  const problems = new Problems(file);
  const limits = cells.map(({ text, line }, index) => {
    const limit = limitCalled(text);
    if (index > 0) problems.add('the limit is given twice: keep one', line);
    else if (!limit) problems.add(`the limit must be ${LIMIT_RULE}, not ${quoted(text)}`, line);
    return limit;
  });
  if (problems.found) throw problems.toError();
  return limits[0];
}

/** The first enemy is the boss, and the others are the guards. A limit that is `asked` for overrides the campaign's. */
export function puzzleFrom(reading: CastReading & Partial<Pick<About, 'limits'>>, asked?: number): Puzzle {
  const traits = traitsOf(reading);
  const [boss, ...others] = reading.cast.enemies.map((enemy, index): Foe => {
    const trait = traits[index];
    return trait ? { ...enemy, trait } : enemy;
  });
  if (!boss) throw new RangeError('a cast has at least one enemy');
  const prizes = prizesOf(reading);
  const guards = others.map((guard, index) => ({ ...guard, prize: prizes[index]! }));
  const limit = asked ?? (reading.limits && writtenLimit(reading.limits)) ?? USUAL_LIMIT;
  return { hero: reading.cast.hero, guards, boss, limit: Math.min(limit, guards.length) };
}

/** Throws if the files make no puzzle, and otherwise gives the warnings. */
export function checkCampaign(campaign: Campaign): string[] {
  puzzleFrom(campaign);
  return ignoredTraits(campaign);
}

export function checkPlanOption(plan: Plan | undefined, guards: number, limit: number): void {
  const problem = plan && typedPlanProblem(plan, guards, limit);
  if (problem) throw new InputError(`--plan does not fit this gauntlet: ${problem}`);
}
