import type { Estimate } from '../../engine/workers/service';
import type { Cast, Enemy } from '../../input/stats';
import type { BattlePosition } from './rules';

/** A cast without its names. The numbers are in shared memory, so sending it to a worker copies nothing. */
export interface PackedCast {
  readonly id: number;
  /** The hero's HP, ATK, DEF and MED, then each enemy's HP, ATK and DEF. */
  readonly stats: Int32Array;
}

export interface BattleJob {
  readonly cast: PackedCast;
  readonly position: BattlePosition;
}

/** Asks for a `Survey`. */
export interface SurveyJob {
  readonly survey: PackedCast;
}

/** The chance to win from the start, and to get past each enemy, in fighting order. */
export interface Survey extends Estimate {
  readonly beats: readonly number[];
}

/** Asks for a `Tuning`. */
export interface TuneJob {
  readonly tune: Cast;
  readonly target: number;
}

const HERO_STATS = 4;
const ENEMY_STATS = 3;

const packedCasts = new WeakMap<Cast, PackedCast>();
let castsPacked = 0;

function packCast({ hero, enemies }: Cast): PackedCast {
  const length = HERO_STATS + ENEMY_STATS * enemies.length;
  const stats = new Int32Array(new SharedArrayBuffer(length * Int32Array.BYTES_PER_ELEMENT));
  stats.set([hero.hp, hero.atk, hero.def, hero.med]);
  enemies.forEach(({ hp, atk, def }, index) => stats.set([hp, atk, def], HERO_STATS + index * ENEMY_STATS));
  return { id: castsPacked++, stats };
}

export function unpackCast({ stats }: PackedCast): Cast {
  const fighterAt = (at: number): Enemy => ({
    name: '',
    hp: stats[at]!,
    atk: stats[at + 1]!,
    def: stats[at + 2]!,
  });
  const length = (stats.length - HERO_STATS) / ENEMY_STATS;
  return {
    hero: { ...fighterAt(0), med: stats[HERO_STATS - 1]! },
    enemies: Array.from({ length }, (_, index) => fighterAt(HERO_STATS + index * ENEMY_STATS)),
  };
}

export function battleJob(cast: Cast, position: BattlePosition): BattleJob {
  const packed = packedCasts.get(cast) ?? packCast(cast);
  packedCasts.set(cast, packed);
  return { cast: packed, position };
}

export function surveyJob(cast: Cast): SurveyJob {
  return { survey: packCast(cast) };
}
