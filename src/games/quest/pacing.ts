import type { Pacing } from '../../engine/definition';
import type { AnimationFrame, Step } from '../../engine/step';
import { stopAtExit } from '../common/board/moves';
import { footsteps, legsOf } from '../common/board/walking';
import { drain } from '../common/fight/narration';
import type { QuestTypes } from './schema';

// Fights run faster than the walk: they hold no choice.
const FIGHT_PACE = 0.9;

function animate(step: Step<QuestTypes>, delayMs: number): AnimationFrame<QuestTypes>[] {
  const { before, events } = step;
  if (before.phase === 'fight') return drain(step, before.enemyHp, delayMs * FIGHT_PACE);
  return footsteps(before.cell, legsOf(events), stopAtExit, delayMs * 0.7).map(({ cell, told, cue, ms }) => ({
    before,
    position: { ...before, cell },
    events: events.slice(0, told),
    cue,
    ms,
  }));
}

function rest({ events, position }: Step<QuestTypes>, delayMs: number, animatedMs: number): number {
  const last = events.at(-1)?.type;
  if (last === 'attack') return delayMs * FIGHT_PACE - animatedMs;
  if (last === 'fight' || last === 'end' || events[0]?.type === 'retreat') return Math.min(3 * delayMs, 1500);
  return position.phase === 'throw' ? delayMs / 4 : delayMs;
}

export const pacing: Pacing<QuestTypes> = {
  delay: { seconds: 0.4, after: 'move' },
  animate: (_setup, step, delayMs) => animate(step, delayMs),
  rest,
};
