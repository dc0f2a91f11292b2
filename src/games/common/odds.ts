import { deadline } from '../../engine/deadline';
import type { CommandContext } from '../entry';
import { figureFields, sampleNote, type Report } from './report/figures';
import { Budget } from './solver/budget';

// Both count from the start of the command, and with the printing keep it to about two seconds.
const SOLVE_MS = 1000;
const ANSWER_MS = 1700;

/** How good an estimate is. JSON output has these fields after the figures. */
interface Sample {
  readonly margin: number;
  readonly margins?: object;
  readonly games: number;
}

interface Limits {
  readonly budget: Budget;
  readonly outOfTime: () => boolean;
  readonly seed: string;
}

export function startLimits({ options: { seed = 'odds' } }: CommandContext): Limits {
  return { budget: new Budget(deadline(SOLVE_MS)), outOfTime: deadline(ANSWER_MS), seed };
}

/** With a `sample`, the report is one that the solver had to leave to the simulator. */
export function printOdds(context: CommandContext, { title, figures, lines }: Report, sample?: Sample): void {
  if (context.options.json)
    return context.printJson({ ...figureFields(figures, 'value'), exact: !sample, ...sample });
  if (!sample) return context.print(title, 'Exact odds.', '', ...lines());
  if (sample.games === 0)
    return context.print(
      title,
      'No estimate: too big to solve exactly, and not one simulated game ended in time.',
    );
  context.print(
    title,
    'An estimate: this is too big to solve exactly.',
    sampleNote(sample.games),
    '',
    ...lines(),
  );
}
