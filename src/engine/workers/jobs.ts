import type { BattlePosition, Cast } from '../../games/battle/rules';
import { boardLines, type Board, type Tile } from '../../games/common/board/board';
import { copyRacePosition, type RacePosition } from '../../games/race/rules';
import type { QuestSolution } from '../../games/quest/solver/solution';
import type { Estimate } from './service';

/** A cast without its names. The numbers are in shared memory, so sending it to a worker copies nothing. */
export interface PackedCast {
  readonly id: number;
  /** The hero's HP, ATK, DEF and MED, then each enemy's HP, ATK and DEF. */
  readonly stats: Int32Array;
}

/** A job holds all that it needs, so any worker can take it and no worker has to remember anything. */
export type Job =
  | { game: 'battle'; cast: PackedCast; position: BattlePosition }
  | { game: 'race'; board: string; position: RacePosition }
  | { game: 'quest'; board: string };

export type Answer = Estimate | QuestSolution | undefined;

/** A worker's reply to a list of jobs. It may answer only the first few. */
export interface Reply {
  answers: Answer[];
  busyMs: number;
  heapBytes: number;
}

const HERO_STATS = 4;
const ENEMY_STATS = 3;

function packStats({ hero, enemies }: Cast): Int32Array {
  const length = HERO_STATS + ENEMY_STATS * enemies.length;
  const stats = new Int32Array(new SharedArrayBuffer(length * Int32Array.BYTES_PER_ELEMENT));
  stats.set([hero.hp, hero.atk, hero.def, hero.med]);
  let at = HERO_STATS;
  for (const { hp, atk, def } of enemies) {
    stats[at++] = hp;
    stats[at++] = atk;
    stats[at++] = def;
  }
  return stats;
}

export function unpackCast({ stats }: PackedCast): Cast {
  const fighterAt = (at: number): Cast['enemies'][number] => ({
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

export function unpackBoard(board: string): Board {
  return board.split('\n').map((line) => line.split('') as Tile[]);
}

/** Makes jobs. It packs each cast and board once, and copies positions, as a game may move on. */
export class JobMaker {
  private readonly casts = new WeakMap<Cast, PackedCast>();
  private readonly boards = new WeakMap<Board, string>();
  private castsPacked = 0;

  battle(cast: Cast, position: BattlePosition): Job {
    const packed = this.casts.get(cast) ?? { id: this.castsPacked++, stats: packStats(cast) };
    this.casts.set(cast, packed);
    return { game: 'battle', cast: packed, position: { ...position } };
  }

  race(board: Board, position: RacePosition): Job {
    return { game: 'race', board: this.packBoard(board), position: copyRacePosition(position) };
  }

  quest(board: Board): Job & { game: 'quest' } {
    return { game: 'quest', board: this.packBoard(board) };
  }

  private packBoard(board: Board): string {
    const packed = this.boards.get(board) ?? boardLines(board).join('\n');
    this.boards.set(board, packed);
    return packed;
  }
}
