import type { Picture } from '../../../input/picture';
import { Gallery } from '../../common/arena/gallery';
import { tinted } from '../../common/arena/sprite';

const IN_RED = ' in red';

/** On the last life a floor is lit in red. */
export function backdropOf(floor: number, lastLife = false): string {
  return `floor-${floor}${lastLife ? IN_RED : ''}`;
}

/** All darker than the numbers that rise from a blow, and than a foe who wears red. */
const REDS = [16, 16, 233, 52, 52, 52, 52, 88];

const inRed = new WeakMap<Picture, Picture>();

export class FloorGallery extends Gallery {
  /** The floor before which a fighter stands, where no backdrop is named. */
  floor = 1;

  override get backdrop(): Picture {
    return this.backdropNamed(backdropOf(this.floor));
  }

  override backdropNamed(name: string): Picture {
    if (!name.endsWith(IN_RED)) return super.backdropNamed(name);
    const drawn = super.backdropNamed(name.slice(0, -IN_RED.length));
    const red = inRed.get(drawn) ?? tinted(drawn, REDS);
    inRed.set(drawn, red);
    return red;
  }
}
