import type { CastReading } from '../../input/cast';
import { Problems, quoted } from '../../input/problems';
import { InputError } from '../../text/errors';
import { listed } from '../../text/format';
import { REWARDS, type Reward } from '../common/fight/rules';
import type { Plan, Puzzle } from './rules/puzzle';
import { typedPlanProblem } from './typed-plan';

const USUAL_LIMIT = 5;

function prizeCalled(text: string): Reward | undefined {
  const word = text.normalize('NFKC').toLowerCase().replace(/s$/, '');
  return word === 'med' || word === 'potion' ? 'medicine' : REWARDS.find((prize) => prize === word);
}

/** The prize of each guard. The boss's cell is never read. */
function prizesOf({ cast, prizes: { file, columns } }: CastReading): Reward[] {
  const guards = cast.enemies.slice(1);
  const filled = columns
    .map((cells) => cells.slice(1))
    .filter((cells) => cells.some(({ text }) => text !== ''));
  const [cells] = filled;
  if (!cells) return guards.map((_, index) => REWARDS[index % REWARDS.length]!);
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

/** The first enemy is the boss, and the others are the guards. */
export function puzzleFrom(reading: CastReading, limit = USUAL_LIMIT): Puzzle {
  const [boss, ...others] = reading.cast.enemies;
  if (!boss) throw new RangeError('a cast has at least one enemy');
  const prizes = prizesOf(reading);
  const guards = others.map((guard, index) => ({ ...guard, prize: prizes[index]! }));
  return { hero: reading.cast.hero, guards, boss, limit: Math.min(limit, guards.length) };
}

export function checkPlanOption(plan: Plan | undefined, guards: number, limit: number): void {
  const problem = plan && typedPlanProblem(plan, guards, limit);
  if (problem) throw new InputError(`--plan does not fit this gauntlet: ${problem}`);
}
