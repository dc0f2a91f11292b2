import type { AnimationFrame, Step } from '../../engine/step';
import { showingFrames, showingRest } from '../common/puzzle/pacing';
import type { Plan } from '../common/puzzle/rules/puzzle';
import { Fights } from '../common/puzzle/solver/fights';
import { survivorsAlong } from '../common/puzzle/solver/search';
import { withSuspense } from '../common/puzzle/threat';
import { isShowing, puzzleAt, triesOn, type DescentPosition } from './rules';
import type { DescentSetup, DescentTypes } from './schema';

/** Each wait, as so many delays but at most so many ms, unless the delay itself is longer. */
const WAITS = {
  charm: [6, 1800],
  stakes: [7, 2200],
  verdict: [13, 4000],
  matchPoint: [3, 900],
  lastMatchPoint: [4, 1400],
} as const;

function waitOf([delays, mostMs]: readonly [number, number], delayMs: number): number {
  return Math.min(delays * delayMs, Math.max(delayMs, mostMs));
}

/** On a floor's later showings, a guard whom this share of heroes get past is fought in that part of the time. */
const FORMALITY = { chance: 0.99, pace: 1 / 3 };

// Each committed plan is an array of its own, so it stands for its puzzle too.
const formalities = new WeakMap<Plan, readonly boolean[]>();

/** Goes by the plan and never by the dice, so that the pace gives nothing away. */
function paceAt(setup: DescentSetup, position: DescentPosition): number {
  const { floor, plan, fight, result } = position;
  if (result || triesOn(position, floor).length === 0) return 1;
  if (!formalities.has(plan)) {
    const alive = survivorsAlong(new Fights(puzzleAt(setup, position)), plan).map(
      ({ states }) => states.total,
    );
    formalities.set(
      plan,
      plan.map((_, index) => alive[index + 1]! >= FORMALITY.chance * alive[index]!),
    );
  }
  return formalities.get(plan)?.[fight] ? FORMALITY.pace : 1;
}

export function animate(
  step: Step<DescentTypes>,
  delayMs: number,
  setup: DescentSetup,
): AnimationFrame<DescentTypes>[] {
  const { position } = step;
  if (!isShowing(position)) return [];
  const puzzle = puzzleAt(setup, position);
  const breath = waitOf(position.lives === 1 ? WAITS.lastMatchPoint : WAITS.matchPoint, delayMs);
  const frames = showingFrames<DescentTypes>(step, delayMs * paceAt(setup, position), puzzle);
  return withSuspense(frames, breath, puzzle);
}

export function rest(
  step: Step<DescentTypes>,
  delayMs: number,
  animatedMs: number,
  setup: DescentSetup,
): number {
  const { position, events } = step;
  if (events[0]?.type === 'tried') return waitOf(WAITS.verdict, delayMs);
  if (position.phase === 'over') return 0;
  if (!isShowing(position)) return waitOf(WAITS.charm, delayMs);
  if (position.phase === 'ready') return waitOf(WAITS.stakes, delayMs);
  return showingRest(step, delayMs * paceAt(setup, position), animatedMs);
}
