import { EXIT_CELL } from './board';
import { backward, type Carry, type Forward } from './moves';

/** A move over the board, and which event of the step made it. */
interface Leg {
  readonly type: 'die' | Carry['type'];
  readonly by: number;
  readonly event: number;
}

interface Footstep {
  readonly cell: number;
  readonly cue: 'throw' | 'walk' | 'bounce' | Carry['type'];
  /** How many of the step's events are revealed. */
  readonly told: number;
  readonly ms: number;
}

// Only a board from a file has longer chains, and they can be very long.
const MOST_LEGS_SHOWN = 12;

/** Each cell that a token passes on its way, but for the one where it comes to rest. */
export function footsteps(
  start: number,
  legs: readonly Leg[],
  forward: Forward,
  delayMs: number,
): Footstep[] {
  const walkMs = Math.min(delayMs / 4, 200);
  const noticeMs = Math.min(delayMs, 900);
  const steps: Footstep[] = [];
  let from = start;
  for (const { type, by, event } of legs.slice(0, MOST_LEGS_SHOWN)) {
    const told = event + 1;
    const cellAfter = (cells: number): number =>
      type === 'trap' ? backward(from, cells) : forward(from, cells);
    const thrown = type === 'die';
    steps.push({ cell: from, told, cue: thrown ? 'throw' : type, ms: thrown ? walkMs : noticeMs });
    for (let cells = 1; cells < by && cellAfter(cells) !== cellAfter(cells + 1); cells++) {
      const cell = cellAfter(cells);
      if (cell === EXIT_CELL) steps.push({ cell, told, cue: 'bounce', ms: noticeMs });
      else steps.push({ cell, told, cue: thrown ? 'walk' : type, ms: thrown ? walkMs : walkMs * 0.6 });
    }
    from = cellAfter(by);
  }
  return steps;
}

export function legsOf(events: readonly { type: string; die?: number; by?: number | string }[]): Leg[] {
  return events.flatMap(({ type, die, by }, event): Leg[] => {
    if (die !== undefined) return [{ type: 'die', by: die, event }];
    return (type === 'trap' || type === 'ladder') && typeof by === 'number' ? [{ type, by, event }] : [];
  });
}

/** A chain from the cell `landed`, with the distances gone: the entrance and the exit cut a carry short. */
export function asTravelled(landed: number, carries: readonly Carry[]): Carry[] {
  return carries.map((carry, index) => {
    const from = carries[index - 1]?.cell ?? landed;
    return carry.cell === 0 || carry.cell === EXIT_CELL
      ? { ...carry, by: Math.abs(carry.cell - from) }
      : carry;
  });
}

/** What a chain of traps and ladders did, as clauses of a sentence. */
export function carryClauses(carries: readonly Carry[]): string[] {
  const clause = ({ type, by }: Carry): string =>
    type === 'trap' ? `falls ${by} back through a trap` : `climbs ${by} up a ladder`;
  const [first] = carries;
  if (first && carries.length > 3) return [clause(first), `is carried ${carries.length - 1} more times`];
  return carries.map(clause);
}
