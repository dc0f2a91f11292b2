import { refuse, type OptionSpec } from '../../input/arguments';
import { InputError } from '../../text/errors';
import { dayAfter, utcDay } from '../clock';

/** Checks a day as it is typed. The calendar that `today` and `yesterday` need is read later, for `dayMeant`. */
export function dayArgument(argument: string, text: string): string {
  const time = /^\d{4}-\d\d-\d\d$/.test(text) ? Date.parse(text) : NaN;
  const known = ['today', 'yesterday'].includes(text) || (!Number.isNaN(time) && utcDay(time) === text);
  return known ? text : refuse(argument, 'a date such as 2026-03-01, today or yesterday', text);
}

export function dayMeant(typed: string, today: string): string {
  return typed === 'today' ? today : typed === 'yesterday' ? dayAfter(today, -1) : typed;
}

export const DAY_OPTION: OptionSpec = {
  flags: '--day <DATE>',
  about: 'play the daily of a past date, or of yesterday (unranked)',
  parse: dayArgument,
};

/** Throws for the daily game of a day that has not come. */
export function refuseLaterDay({ game, day }: { game: string; day?: string }, today: string): void {
  if (day && day > today) throw new InputError(`That is the daily ${game} of ${day}, which is not open yet.`);
}
