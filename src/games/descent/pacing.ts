import type { AnimationFrame, Step } from '../../engine/step';
import { damageFrom, damageTo } from '../common/fight/rules';
import { showingFrames, showingRest } from '../common/puzzle/pacing';
import { foeShown } from '../common/puzzle/rules/showing';
import { isShowing, puzzleAt, type DescentPosition } from './rules';
import type { DescentSetup, DescentTypes } from './schema';

/** Each wait, as so many delays but at most so many ms, unless the delay itself is longer. */
const WAITS = {
  charm: [6, 1800],
  stakes: [7, 2200],
  verdict: [13, 4000],
  matchPoint: [2, 700],
  lastMatchPoint: [4, 1200],
} as const;

/** Whether the next blow can end the showing. */
export function isMatchPoint(setup: DescentSetup, position: DescentPosition): boolean {
  const { phase, heroTurn, hp, enemyHp, atk, def, fight, plan, idleTurns } = position;
  if (phase !== 'fight' || hp === 0 || enemyHp === 0) return false;
  const foe = foeShown(puzzleAt(setup, position), position);
  return heroTurn
    ? fight === plan.length && damageTo(foe, 'critical', atk) >= enemyHp
    : !idleTurns && damageFrom(foe, 'critical', def) >= hp;
}

export function animate(
  step: Step<DescentTypes>,
  delayMs: number,
  setup: DescentSetup,
): AnimationFrame<DescentTypes>[] {
  return isShowing(step.position) ? showingFrames(step, delayMs, puzzleAt(setup, step.position)) : [];
}

export function rest(
  step: Step<DescentTypes>,
  delayMs: number,
  animatedMs: number,
  setup: DescentSetup,
): number {
  const { position, events } = step;
  const wait = ([delays, mostMs]: readonly [number, number]): number =>
    Math.min(delays * delayMs, Math.max(delayMs, mostMs));
  if (events[0]?.type === 'tried') return wait(WAITS.verdict);
  if (position.phase === 'over') return 0;
  if (!isShowing(position)) return wait(WAITS.charm);
  if (position.phase === 'ready') return wait(WAITS.stakes);
  const breath = isMatchPoint(setup, position)
    ? wait(position.lives === 1 ? WAITS.lastMatchPoint : WAITS.matchPoint)
    : 0;
  return showingRest(step, delayMs, animatedMs) + breath;
}
