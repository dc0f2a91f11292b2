import type { About } from '../../input/about';
import type { CastReading } from '../../input/cast';
import { Problems, quoted } from '../../input/problems';
import { InputError } from '../../text/errors';
import { grouped, listed } from '../../text/format';
import { REWARDS, type Reward } from '../common/fight/rules';
import type { Foe, Plan, Puzzle } from '../common/puzzle/rules/puzzle';
import { MAX_LIMIT, typedPlanProblem } from '../common/puzzle/typed-plan';
import { traitsOf } from './file-traits';

const USUAL_LIMIT = 5;
const MOST_ROWS_NAMED = 3;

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

function writtenLimit({ file, cells }: About['limits']): number | undefined {
  const problems = new Problems(file);
  const limits = cells.map(({ text, line }, index) => {
    const limit = Number(/^\d+$/.exec(text.normalize('NFKC'))?.[0]);
    if (index > 0) problems.add('the limit is given twice: keep one', line);
    else if (!(limit >= 1 && limit <= MAX_LIMIT))
      problems.add(
        `the limit must be a whole number from 1 to ${grouped(MAX_LIMIT)}, not ${quoted(text)}`,
        line,
      );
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

/** For the workshop, whose rows are in Battle's fighting order: the reverse of the guards', and the boss last. */
export function remarkOnTable({ cast, prizes }: CastReading): string {
  const guards = cast.enemies.slice(1);
  const cells = prizes.columns[0]?.slice(1) ?? [];
  const given = cells.some(({ text }) => text !== '');
  const lacking = guards
    .flatMap(({ name }, index) =>
      given && !prizeCalled(cells[index]?.text ?? '') ? `row ${guards.length - index} (${quoted(name)})` : [],
    )
    .reverse();
  if (lacking.length > 0) {
    const verb = lacking.length === 1 ? 'needs' : 'need';
    if (lacking.length > MOST_ROWS_NAMED)
      lacking.push(`${grouped(lacking.splice(MOST_ROWS_NAMED - 1).length)} more`);
    throw new InputError(
      `Give a prize to every enemy but the last, or to none: ${listed(lacking)} ${verb} a ${listed(REWARDS, 'or')}.`,
    );
  }
  return [
    guards.length > 1 ? "The guards are numbered in reverse of the workshop's rows." : [],
    guards.length > 0 && !given ? `With no prizes set, they get ${listed(REWARDS)} in turn.` : [],
  ]
    .flat()
    .join(' ');
}

export function checkPlanOption(plan: Plan | undefined, guards: number, limit: number): void {
  const problem = plan && typedPlanProblem(plan, guards, limit);
  if (problem) throw new InputError(`--plan does not fit this gauntlet: ${problem}`);
}
