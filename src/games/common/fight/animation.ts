import type { AnimationFrame, Scene } from '../../../engine/step';
import type { GameTypes } from '../../../storage/formats/games';
import type { FightEvent, FightState } from './rules';

/** How long each frame of a fight lasts, in ms, where the delay has room for it. */
const CUE_MS = {
  enter: 160,
  uncork: 130,
  drink: 220,
  lunge: 70,
  strike: 120,
  stagger: 110,
  recoil: 120,
  recover: 110,
  cheer: 220,
  drop: 110,
  land: 110,
  shine: 260,
} as const;

/** The frames in which an enemy who has come on shows its trait. */
export const FLOURISH = ['rouse', 'rise', 'reach', 'peak', 'ease', 'linger'] as const;

/** The frames in which a boss comes on, and those in which a blow that can end everything is awaited. */
export const IN_THE_DARK = ['loom', 'tread', 'near', 'tower', 'poise', 'strain'] as const;

export type Cue = keyof typeof CUE_MS | 'halt' | (typeof FLOURISH | typeof IN_THE_DARK)[number];

/** The rest of the delay is still, for reading. */
const MOVING_SHARE = 0.8;
/** Shorter frames would only flicker. */
const SHORTEST_MS = 25;

/** A cue, and what the figures still show at that moment. */
type Moment = readonly [keyof typeof CUE_MS, Partial<FightState>?];

function attackMoments(
  { before, position }: { before: FightState; position: FightState },
  events: readonly FightEvent[],
  enemyFullHp: number,
): Moment[] {
  const attack = events.at(-1);
  if (attack?.type !== 'attack') return [];
  const side = attack.by === 'hero' ? 'enemyHp' : 'hp';
  const entering = events.some(({ type }) => type === 'fight');
  const from = entering ? enemyFullHp : before[side];
  const drained = (thirds: number): Partial<FightState> => ({
    [side]: from - Math.floor(((from - position[side]) * thirds) / 3),
  });
  const unhealed = { hp: before.hp, med: before.med, enemyHp: side === 'enemyHp' ? from : position.enemyHp };
  const drinks = events.some(({ type }) => type === 'medicine');
  const moments: (Moment | false)[] = [
    entering && ['enter', unhealed],
    drinks && ['uncork', unhealed],
    drinks && ['drink', drained(0)],
    ['lunge', drained(0)],
    ['strike', drained(1)],
    attack.outcome === 'critical' && ['stagger', drained(1)],
    ['recoil', drained(2)],
    ['recover'],
  ];
  return moments.filter((moment) => moment !== false);
}

/** The frames that act out one step of a fight. Together they take less than the delay. */
export function fightFrames<T extends GameTypes & { position: FightState }>(
  scene: Scene<T>,
  enemyFullHp: number,
  delayMs: number,
): (AnimationFrame<T> & { readonly cue: Cue })[] {
  const { before, position, events } = scene;
  const last = events.at(-1)?.type;
  let moments = attackMoments(scene, events as readonly FightEvent[], enemyFullHp);
  if (last === 'defeated') moments = [['cheer']];
  if (last === 'reward') moments = [['drop'], ['land'], ['shine']];
  const fullMs = moments.reduce((sum, [cue]) => sum + CUE_MS[cue], 0);
  const pace = Math.min(1, (delayMs * MOVING_SHARE) / fullMs);
  return moments
    .map(([cue, shown]) => {
      return { before, position: { ...position, ...shown }, events, cue, ms: Math.floor(CUE_MS[cue] * pace) };
    })
    .filter(({ ms }) => ms >= SHORTEST_MS);
}
