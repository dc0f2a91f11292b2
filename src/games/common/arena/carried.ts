// The charms that a hero is seen to carry.
import { pixelAt, resized, type Picture } from '../../../input/picture';
import { CHARMS, type CharmName } from '../puzzle/rules/charms';

import type { Gallery } from './gallery';

import { standing, type Placed } from './stage';

/** Charms that are not worn hang at the hero's back, in two rows, under any number that rises there. In pixels at scale 1. */
const PACK = { rows: 2, step: 6 };
/** How far a hat comes down over the top of a head. */
const BRIM = 4;

export interface Bearer {
  readonly name: string;
  readonly charms: readonly CharmName[];
}

/** The middle of the top of a figure, which need not be the middle of the whole. */
function crownOf(picture: Picture, scale: number): number {
  const row = Array.from({ length: picture.width }, (_, x) => x).filter((x) =>
    pixelAt(picture, x, 3 * scale),
  );
  return ((row[0] ?? 0) + (row.at(-1) ?? 0) + 1) / 2;
}

/** The charm that takes the place of a sword, if there is one. */
export function wielded(charms: readonly CharmName[]): CharmName | undefined {
  return charms.find((charm) => CHARMS[charm].look.worn === 'hand');
}

/** To be drawn over the hero's `body`. A charm that is wielded is left to the caller. */
export function carriedCharms(gallery: Gallery, body: Placed, bearer: Bearer, scale: number): Placed[] {
  const { name, charms } = bearer;
  const { picture, left, top } = body;
  const apart = charms.filter((charm) => CHARMS[charm].look.drawnOn !== name && charm !== wielded(charms));
  const hat = apart.find((charm) => CHARMS[charm].look.worn === 'head');
  const pack = apart
    .filter((charm) => charm !== hat)
    .map((charm, index) => {
      const [across, up] = [Math.floor(index / PACK.rows), index % PACK.rows];
      const bottom = top + picture.height - scale * (PACK.step + 1) * up;
      return standing(resized(gallery.trinket(charm), scale), left - scale * PACK.step * across, bottom);
    });
  if (!hat) return pack;
  const worn = resized(gallery.trinket(hat), scale);
  return [
    ...pack,
    standing(worn, left + crownOf(picture, scale), Math.max(worn.height - scale, top + BRIM * scale)),
  ];
}
