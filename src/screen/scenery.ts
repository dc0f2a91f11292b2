import type { Campaign, Portrait } from '../input/campaigns';
import type { Widget } from './widgets/widget';

/** Bundled fighters by name, from left to right. The first faces the others, and the last are left out for lack of room. */
export interface Poster {
  readonly fighters: readonly string[];
  /** A name in `assets/backdrops`. */
  readonly backdrop: string;
}

/** A hero and a queue of enemies, with any art of their own. The picture lasts as long as `cast` is the same object. */
export interface Troupe extends Pick<Campaign, 'cast' | 'art'> {
  readonly portraits?: readonly Portrait[];
  readonly backdrop?: string;
}

/** The rows in which a fighter can stand. */
const LEAST_ROWS = 12;

/** For the form that a visitor meets first: with no picture, its first frame at 80×24 is quick and small. */
export const LEAST_PICTURED_COLUMNS = 100;

/** A still picture where a screen has room to spare. The games have the art, so the `App` supplies the factory. */
export interface Scenery extends Widget {
  /** Fighters, or the name of a game for its poster. With no subject, the arcade's own poster is shown. */
  setSubject(subject?: Troupe | string): void;
}

/** Whether a picture can fill so many rows on this terminal. */
export function fitsScenery({ screen }: Widget, rows: number): boolean {
  return screen.showsPixels && rows >= LEAST_ROWS;
}
