// How a foe comes on: it arrives, and then each charm and trait that acts has a turn of its own.
import type { Enemy } from '../../../input/stats';
import { FLOURISH, type Cue } from '../fight/animation';
import { deedsIn, isEntrance, listedAt, type ShowingScene } from './deeds';
import { rallyFor } from './rules/encounter';
import { BOSS, type Puzzle } from './rules/puzzle';
import { foeShown } from './rules/showing';

/** A cue, and its ms at the usual delay or a longer one. Each list's last is held, for a sentence to be read. */
type Beats = readonly (readonly [Cue, number])[];

// prettier-ignore
const BEATS: Readonly<Record<'guard' | 'boss' | 'trait' | 'aside', Beats>> = {
  guard: [['enter', 110], ['halt', 250]],
  boss: [['loom', 260], ['tread', 220], ['near', 220], ['tower', 650]],
  trait: FLOURISH.map((cue) => [cue, cue === 'linger' ? 700 : 130]),
  aside: [['rouse', 120], ['reach', 120], ['linger', 480]],
};
const USUAL_DELAY_MS = 300;
/** The beats of a trait's turn that still show the figures from before it. */
const BEFORE_THE_CHANGE: readonly Cue[] = FLOURISH.slice(0, 2);

export type Timed<Step extends ShowingScene> = Step & { readonly cue: Cue; readonly ms: number };

/** None unless a fight begins in this step. The frames add to the delay. */
export function entranceFrames<Step extends ShowingScene>(
  step: Step,
  delayMs: number,
  puzzle: Puzzle,
): Timed<Step>[] {
  const { before, position } = step;
  const events = step.events.filter(isEntrance);
  if (events.length === 0) return [];
  const { plan, fight } = position;
  const met = foeShown(puzzle, position);
  const pace = Math.min(1, delayMs / USUAL_DELAY_MS);
  const frames: Timed<Step>[] = [];
  let figures: Enemy = listedAt(puzzle, position);
  // A blow that the step also holds has yet to fall.
  let { hp, med } = before;
  const add = ([cue, ms]: Beats[number], told: number, eventsSoFar: number): void =>
    void frames.push({
      ...step,
      events: events.slice(0, eventsSoFar),
      position: { ...position, phase: 'opened', result: null, hp, med, enemyHp: figures.hp },
      entrance: { told, figures },
      cue,
      ms: pace * ms,
    });

  for (const beat of fight < plan.length ? BEATS.guard : BEATS.boss) add(beat, 0, 1);
  let told = 0;
  events.forEach((event, index) => {
    for (const { charm, away } of deedsIn(puzzle, event, step)) {
      const rally = away || index > 0 ? 0 : rallyFor(puzzle, plan.slice(0, fight), plan[fight] ?? BOSS);
      told++;
      for (const beat of charm || away ? BEATS.aside : BEATS.trait) {
        if (!BEFORE_THE_CHANGE.includes(beat[0])) {
          figures = charm ? { ...figures, def: met.def } : { ...met, atk: met.atk - rally };
          if (index > 0) ({ hp, med } = position);
        }
        add(beat, told, index + 1);
      }
    }
  });
  return frames;
}
