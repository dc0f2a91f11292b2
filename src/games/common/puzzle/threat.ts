// A blow that can end a showing, and the frames in which it is awaited.
import { damageFrom, damageTo, LANDING_TENTHS, OUTCOME_TENTHS, type Outcome } from '../fight/rules';
import type { ShowingScene, Threat } from './deeds';
import type { Timed } from './entrance';
import type { Puzzle } from './rules/puzzle';
import { foeShown, type Showing } from './rules/showing';

/** The attacker trembles between two poses. */
const TREMBLE = ['poise', 'strain', 'poise', 'strain', 'poise'] as const;

/** The share of the wait for which the blow's outcome is held, since another wait may follow. */
const AFTERMATH = 0.3;

/** Undefined where no blow by that side can end the showing. */
export function threatBy(by: Threat['by'], puzzle: Puzzle, position: Readonly<Showing>): Threat | undefined {
  const { hp, enemyHp, atk, def, fight, plan } = position;
  const foe = foeShown(puzzle, position);
  const ends = (outcome: Outcome): boolean =>
    by === 'hero'
      ? fight === plan.length && damageTo(foe, outcome, atk) >= enemyHp
      : damageFrom(foe, outcome, def) >= hp;
  if (ends('hit')) return { by, needs: 'hit', tenths: LANDING_TENTHS };
  const tenths = (by === 'hero' ? foe.heroCriticalTenths : foe.criticalTenths) ?? OUTCOME_TENTHS.critical;
  return ends('critical') ? { by, needs: 'critical', tenths } : undefined;
}

/** A step's frames, with a wait of `ms` before a blow that can end the showing. The wait gives nothing of the blow away. */
export function withSuspense<Step extends ShowingScene>(
  frames: Timed<Step>[],
  ms: number,
  puzzle: Puzzle,
): Timed<Step>[] {
  const at = frames.findIndex(({ cue }) => cue === 'lunge');
  const lunge = frames[at];
  const blow = lunge?.events.at(-1);
  const threat = lunge && blow && 'by' in blow && threatBy(blow.by as Threat['by'], puzzle, lunge.position);
  if (!threat) return frames;
  const events = lunge.events.slice(0, -1);
  const wait = TREMBLE.map((cue) => ({ ...lunge, events, threat, cue, ms: ms / TREMBLE.length }));
  const last = frames.at(-1)!;
  return [
    ...frames.slice(0, at),
    ...wait,
    ...frames.slice(at, -1),
    { ...last, ms: last.ms + Math.round(ms * AFTERMATH) },
  ];
}
