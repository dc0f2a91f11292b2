import type { GameRecord } from '../../storage/formats/games';
import { isAttemptId } from '../../engine/daily/attempts';
import type { Calendar } from '../../engine/daily/calendar';
import { timeToNextDaily } from '../../engine/daily/countdown';
import { dayOf, type GameDefinition } from '../../engine/definition';

/** A reason to come back, told at the end of a game. Its `value` stands out. */
export interface Comeback {
  readonly label: string;
  readonly value: string;
  /** Shown where there is room. */
  readonly note?: string;
}

/** The code that gives this game again, and the time until the next daily one. */
export function comebacksOf(
  { definition, record }: { definition: GameDefinition; record: GameRecord },
  calendar: Calendar,
): Comeback[] {
  const { game, code } = record;
  const day = dayOf(definition, record);
  // Whoever plays a past day may have played today's already.
  const isLatest = day === calendar.today || isAttemptId(record.id);
  const next = day && isLatest && (day < calendar.today ? 'open now' : `in ${timeToNextDaily(calendar)}`);
  return [
    code
      ? { label: 'Challenge code', value: code, note: `Pass it on: it gives anyone this very ${game}.` }
      : [],
    next ? { label: `Next daily ${game}`, value: next } : [],
  ].flat();
}
