import { nearestColour, rgbOf, type Picture } from '../../../input/picture';
import { Gallery } from '../../common/arena/gallery';
import { recoloured } from '../../common/arena/sprite';

const IN_RED = ' in red';

/** On the last life a floor is lit in red. */
export function backdropOf(floor: number, lastLife = false): string {
  return `floor-${floor}${lastLife ? IN_RED : ''}`;
}

function reddened(colour: number): number {
  const [red, green, blue] = rgbOf(colour);
  const light = 0.3 * red + 0.6 * green + 0.1 * blue;
  // The palette's dark colours are all grey, so the darkest red is as dark as a lit pixel gets.
  return nearestColour(
    light < 30 ? [0, 0, 0] : [Math.min(255, 60 + light), 0.45 * light - 20, 0.45 * light - 20],
  );
}

const inRed = new WeakMap<Picture, Picture>();

export class FloorGallery extends Gallery {
  override backdropNamed(name: string): Picture {
    if (!name.endsWith(IN_RED)) return super.backdropNamed(name);
    const drawn = super.backdropNamed(name.slice(0, -IN_RED.length));
    const red = inRed.get(drawn) ?? recoloured(drawn, reddened);
    inRed.set(drawn, red);
    return red;
  }
}
