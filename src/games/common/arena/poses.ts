import type { Cue } from '../fight/animation';
import { INK } from './effects';
import { eventOf, type Fight } from './fight';
import type { Side } from './gallery';

/** How a fighter stands in one frame. Distances are in pixels at scale 1. */
export interface Pose {
  /** The share of the way to the other fighter. */
  readonly advance?: number;
  readonly back?: number;
  readonly lift?: number;
  /** Drawn all in this colour. */
  readonly flash?: number;
  /** Lit on the side where the blow lands. */
  readonly lit?: boolean;
  readonly fall?: 'falling' | 'fallen';
  readonly thrusts?: boolean;
}

type Poses = Partial<Record<Cue, Pose>>;

const ATTACKING: Poses = {
  lunge: { advance: 1, thrusts: true },
  strike: { advance: 1, thrusts: true },
  stagger: { advance: 1, thrusts: true },
};
const DEFENDING: Record<'hit' | 'critical' | 'miss' | 'blocked', Poses> = {
  hit: { strike: { lit: true } },
  critical: { strike: { flash: INK.flash }, stagger: { flash: INK.hurt, back: 4 } },
  miss: { lunge: { back: 7 }, strike: { back: 7 }, recoil: { back: 7 } },
  blocked: {},
};
const FALLING: Poses = { recoil: { fall: 'falling', back: 2 }, recover: { fall: 'fallen' } };

const ARRIVING: Poses = {
  enter: { back: 9 },
  loom: { back: 33 },
  tread: { back: 22, lift: 2 },
  near: { back: 10 },
};
const WINDING_UP: Poses = { poise: { back: 4, thrusts: true }, strain: { back: 5, thrusts: true } };

export function poseOf(side: Side, fight: Fight): Pose {
  const { position } = fight.scene;
  const cue = fight.scene.cue as Cue | undefined;
  const attack = eventOf(fight, 'attack');
  const down = (side === 'hero' ? position.hp : position.enemyHp) === 0;
  if (cue && ARRIVING[cue]) return side === 'enemy' ? ARRIVING[cue] : {};
  if (cue && fight.threat?.by === side) return WINDING_UP[cue] ?? {};
  if (!cue || !attack) return down ? { fall: 'fallen' } : cue === 'cheer' ? { lift: 2 } : {};
  if (attack.by === side) return ATTACKING[cue] ?? {};
  const blow = attack.outcome !== 'miss' && attack.damage === 0 ? 'blocked' : attack.outcome;
  return (attack.hp === 0 ? FALLING[cue] : undefined) ?? DEFENDING[blow][cue] ?? {};
}
