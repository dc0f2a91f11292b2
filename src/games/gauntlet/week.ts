import { weekdayOf } from '../../engine/clock';
import type { Kind } from './rules/levels';

/** The first day whose daily follows the week. */
export const FIRST_WEEKLY_DAY = '2026-12-30';

/** From Monday. */
const WEEK: readonly Kind[] = [
  'early-week',
  'early-week',
  'midweek',
  'midweek',
  'midweek',
  'expert',
  'expert',
];

export function dailyKind(day: string): Kind {
  return day < FIRST_WEEKLY_DAY ? 'intermediate' : WEEK[weekdayOf(day)]!;
}
