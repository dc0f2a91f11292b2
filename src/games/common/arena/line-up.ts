import type { Enemy } from '../../../input/stats';
import { SPRITE_SIDE } from './sprite';
import { Stage, type Floor, type Shot } from './stage';

export interface Sides {
  readonly hero?: Enemy;
  /** As a campaign lists them: the first is fought last, and stands at the back. */
  readonly enemies: readonly Enemy[];
}

/** From the middle of one enemy to the next, in pixels at scale 1. The closer they stand, the more they overlap. */
const SPACING = { least: 15, most: 25 };
const HERO_ROOM = 30;

/** Fighters who stand still: a hero, and a queue of enemies. Either may be missing. */
export class LineUp extends Stage<Sides> {
  /** For the hero and the last enemy. */
  leastColumns({ hero, enemies }: Sides): number {
    return SPRITE_SIDE + (hero && enemies.length > 0 ? HERO_ROOM : 0);
  }

  protected override columnsFor(sides: Sides): number {
    return this.leastColumns(sides) + Math.max(0, Math.min(sides.enemies.length - 1, 3)) * SPACING.least;
  }

  protected shotOf({ hero, enemies }: Sides, floor: Floor): Shot {
    const { width, scale } = floor;
    const heroRoom = hero && enemies.length > 0 ? Math.min(HERO_ROOM, width / scale - SPRITE_SIDE) : 0;
    const room = Math.max(0, width / scale - heroRoom - SPRITE_SIDE);
    const fit = 1 + Math.floor(room / SPACING.least);
    // The last enemy is the one to show, whoever else is left out.
    const queue = [...enemies.slice(0, 1), ...enemies.slice(Math.max(1, enemies.length - fit + 1))].reverse();
    const gaps = Math.max(0, queue.length - 1);
    const spacing = Math.min(SPACING.most, Math.floor(room / Math.max(1, gaps)));
    const first = (width - scale * (heroRoom + spacing * gaps)) / 2;
    return [
      ...(hero ? this.figure(hero, 'hero', first, floor) : []),
      ...queue
        .map((enemy, place) =>
          this.figure(enemy, 'enemy', first + scale * (heroRoom + spacing * place), floor),
        )
        .reverse()
        .flat(),
    ];
  }
}
