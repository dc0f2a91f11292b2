// The charms that a hero is seen to carry.
import { pixelAt, resized, type Picture } from '../../../input/picture';
import { CHARMS, type CharmName } from '../puzzle/rules/charms';
import { burst, INK } from './effects';
import type { Gallery } from './gallery';
import { outlined } from './sprite';
import { standing, type Placed } from './stage';

/** Charms that are not worn hang at the hero's back, from the ground up. In pixels at scale 1. */
const PACK = { columns: 2, step: 6 };
/** How far a hat comes down over the top of a head. */
const BRIM = 4;

export interface Bearer {
  readonly name: string;
  readonly charms: readonly CharmName[];
  /** Those that are acting now. */
  readonly acting?: readonly CharmName[];
}

/** The middle of the top of a figure, which need not be the middle of the whole. */
function crownOf(picture: Picture, scale: number): number {
  const row = Array.from({ length: picture.width }, (_, x) => x).filter((x) =>
    pixelAt(picture, x, 3 * scale),
  );
  return ((row[0] ?? 0) + (row.at(-1) ?? 0) + 1) / 2;
}

/** A charm as its card shows it, in a burst of light. */
export function shining(
  gallery: Gallery,
  charm: CharmName,
  middle: number,
  level: number,
  scale: number,
): Placed[] {
  return [burst(7, INK.spark), outlined(gallery.charm(charm))].map((each) => {
    const picture = resized(each, scale);
    return standing(picture, middle, level + (picture.height >> 1));
  });
}

/** The charm that takes the place of a sword, if there is one. */
export function wielded(charms: readonly CharmName[]): CharmName | undefined {
  return charms.find((charm) => CHARMS[charm].look.worn === 'hand');
}

/** To be drawn over the hero's `body`. A charm that is wielded is left to the caller. */
export function carriedCharms(gallery: Gallery, body: Placed, bearer: Bearer, scale: number): Placed[] {
  const { name, charms, acting = [] } = bearer;
  const { picture, left, top } = body;
  const apart = charms.filter((charm) => CHARMS[charm].look.drawnOn !== name && charm !== wielded(charms));
  const hat = apart.find((charm) => CHARMS[charm].look.worn === 'head');
  const pack = apart.filter((charm) => charm !== hat);
  const places = new Map<CharmName, Placed>();
  pack.forEach((charm, index) => {
    const [across, up] = [index % PACK.columns, Math.floor(index / PACK.columns)];
    const bottom = top + picture.height - scale * (1 + PACK.step * up + 3 * across);
    places.set(
      charm,
      standing(resized(gallery.trinket(charm), scale), left - scale * PACK.step * across, bottom),
    );
  });
  if (hat) {
    const worn = resized(gallery.trinket(hat), scale);
    places.set(
      hat,
      standing(worn, left + crownOf(picture, scale), Math.max(worn.height - scale, top + BRIM * scale)),
    );
  }
  const lights = acting.flatMap((charm, index) => {
    const at = places.get(charm);
    // A charm with no place of its own shines behind the hero's head.
    const [middle, level] = at
      ? [at.left + at.picture.width / 2, at.top + (at.picture.height >> 1)]
      : [left - scale * (2 + 2 * index), top + 6 * scale];
    return shining(gallery, charm, middle, Math.max(5 * scale, level), scale);
  });
  return [...places.values(), ...lights];
}
