import { CLEAR, pictureOf, type Picture } from '../../../input/picture';
import { outlined, SPRITE_SIDE } from './sprite';

/** A colour in shade, as it is, and lit. */
export type Ramp = readonly [dark: number, own: number, light: number];
export type Point = readonly [x: number, y: number];

/** The outline takes the outermost pixels of the square. */
const SIDE = SPRITE_SIDE - 2;

/** Draws shaded shapes on a square of 22 pixels. A `size` under 1 shrinks them towards the middle of the ground. */
export class Sketch {
  private readonly picture = pictureOf(SIDE, SIDE, () => CLEAR);

  constructor(private readonly size: number) {}

  /** Lit from above and in front. */
  oval(centre: Point, across: number, down: number, [dark, own, light]: Ramp): void {
    const [cx, cy] = this.scaled(centre);
    const [rx, ry] = [Math.max(0.8, across * this.size), Math.max(0.8, down * this.size)];
    for (let y = Math.floor(cy - ry); y < cy + ry; y++) {
      for (let x = Math.floor(cx - rx); x < cx + rx; x++) {
        const [dx, dy] = [(x + 0.5 - cx) / rx, (y + 0.5 - cy) / ry];
        if (Math.hypot(dx, dy) > 1.03) continue;
        const lit = Math.hypot(dx - 0.25, dy + 0.6) < 0.33;
        this.set(x, y, Math.hypot(dx - 0.2, dy + 0.25) > 1.02 ? dark : lit ? light : own);
      }
    }
  }

  /** A stroke through the points, whose radius goes from `thick` to `thin`. */
  limb(points: readonly Point[], thick: number, thin: number, colour: number): void {
    const steps = 12 * (points.length - 1);
    for (let step = 0; step <= steps; step++) {
      const leg = Math.min(points.length - 2, Math.floor(step / 12));
      const [[x0, y0] = [0, 0], [x1, y1] = [0, 0]] = points.slice(leg);
      const [along, radius] = [step / 12 - leg, thick + ((thin - thick) * step) / steps];
      const point: Point = [x0 + (x1 - x0) * along, y0 + (y1 - y0) * along];
      if (radius < 0.8) this.stamp(point, ['#'], { '#': colour });
      else this.oval(point, radius, radius, [colour, colour, colour]);
    }
  }

  /** Details keep their size: each letter of `rows` is one pixel, with the first at `corner`. */
  stamp(corner: Point, rows: readonly string[], colours: Readonly<Record<string, number>>): void {
    const [left, top] = this.scaled(corner);
    rows.forEach((row, y) =>
      [...row].forEach((letter, x) => this.set(Math.floor(left) + x, Math.floor(top) + y, colours[letter])),
    );
  }

  finish(): Picture {
    return outlined(this.picture);
  }

  private scaled([x, y]: Point): Point {
    return [SIDE / 2 + (x - SIDE / 2) * this.size, SIDE + (y - SIDE) * this.size];
  }

  private set(x: number, y: number, colour: number | undefined): void {
    if (colour && x >= 0 && x < SIDE && y >= 0 && y < SIDE) this.picture.pixels[y * SIDE + x] = colour;
  }
}
