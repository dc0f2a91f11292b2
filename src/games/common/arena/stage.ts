import { CLEAR, type Picture } from '../../../input/picture';
import { PORTRAIT_COLUMNS, PORTRAIT_ROWS } from '../../../input/portraits';
import type { Enemy } from '../../../input/stats';
import type { Movement, Pen } from '../../../screen/pen';
import type { Style } from '../../../screen/theme';
import { Widget, type Size, type WidgetOptions } from '../../../screen/widgets/widget';
import type { Gallery, Side } from './gallery';
import { atScale, dimmed, SPRITE_SIDE } from './sprite';

/** A picture at its place and its full size, in the stage's pixels. */
export interface Placed {
  readonly picture: Picture;
  readonly left: number;
  readonly top: number;
  /** Names something that is in one frame after another. */
  readonly id?: string;
}

/** Text over the picture, in cells. */
export interface Label {
  readonly text: string;
  readonly style: Style;
  readonly middle: number;
  readonly row: number;
}

/** The stage's measures, in pixels: one across and two down to a cell. */
export interface Floor {
  readonly width: number;
  readonly scale: number;
  /** Where feet stand. */
  readonly ground: number;
}

/** Later pictures cover earlier ones. */
export type Shot = readonly (Placed | Label)[];

/** The columns that two fighters take at scale 1, with room between them. */
const LEAST_WIDTH = 56;

/** The height that a backdrop is left to fill at its own size, sky and all. */
const BACKDROP_SPAN = 56;

/** The largest scale at which two fighters fit in so many cells. */
export function scaleFor({ width, height }: Size, across = LEAST_WIDTH): number {
  return Math.max(1, Math.floor(Math.min(width / across, (2 * height - 2) / SPRITE_SIDE)));
}

export function standing(picture: Picture, middle: number, ground: number, id?: string): Placed {
  return { picture, left: Math.round(middle - picture.width / 2), top: ground - picture.height, id };
}

/** The backdrop stands at the bottom, in the middle. It repeats sideways, and its top row goes on upwards. */
function drawBackdrop({ width, height, pixels }: Picture, backdrop: Picture, scale: number): void {
  const first = Math.round(backdrop.width / 2 - width / 2 / scale);
  let drawn = -1;
  for (let y = 0; y < height; y++) {
    const row = Math.max(0, backdrop.height - 1 - Math.floor((height - 1 - y) / scale));
    if (row === drawn) pixels.copyWithin(y * width, (y - 1) * width, y * width);
    for (let x = 0; x < width && row !== drawn; x++) {
      const column = (first + Math.floor(x / scale)) % backdrop.width;
      pixels[y * width + x] =
        backdrop.pixels[row * backdrop.width + (column < 0 ? column + backdrop.width : column)] ?? CLEAR;
    }
    drawn = row;
  }
}

function draw({ width, height, pixels }: Picture, { picture, left, top }: Placed): void {
  for (let y = Math.max(0, -top); y < Math.min(picture.height, height - top); y++) {
    for (let x = Math.max(0, -left); x < Math.min(picture.width, width - left); x++) {
      const colour = picture.pixels[y * picture.width + x];
      if (colour) pixels[(top + y) * width + left + x] = colour;
    }
  }
}

let scratch = new Uint8Array(0);

/** A picture to draw on, which lasts until the next. A buffer lies outside the heap, so a new one for each frame is dear. */
export function canvasOf(width: number, height: number): Picture {
  if (scratch.length < width * height) scratch = new Uint8Array(width * height);
  return { width, height, pixels: scratch };
}

/** Fighters before a backdrop, in half blocks. */
export abstract class Stage<Data> extends Widget<Data> {
  /** Where each named picture was in the last frame. */
  private places = new Map<string, Omit<Movement, 'by'>>();
  /** The background of the last frame, and what it was drawn for. */
  private behind: { key: string; backdrop: Picture; pixels: Uint8Array } | undefined;

  constructor(
    options: WidgetOptions,
    readonly gallery: Gallery,
  ) {
    super(options);
  }

  protected abstract shotOf(data: Data, floor: Floor): Shot;

  /** The columns that it needs at scale 1. */
  protected columnsFor?(data: Data): number;

  /** A name in `assets/backdrops`, where the data chooses the backdrop and not the gallery. */
  protected backdropOf?(data: Data): string | undefined;

  /** Whether the lights are down, which leaves the eye only the fighters. */
  protected isDimmed?(data: Data): boolean;

  protected override repair(pen: Pen, data: Data): void {
    this.paint(pen, data);
  }

  protected override paint(pen: Pen, data: Data): void {
    const [width, height, scale] = [pen.width, 2 * pen.height, scaleFor(pen, this.columnsFor?.(data))];
    if (width <= 0 || height <= 0) return;
    const ground = height - 2 * Math.max(0, Math.min(scale, (height - SPRITE_SIDE * scale) >> 1));
    const shot = this.shotOf(data, { width, scale, ground });
    const placed = shot.filter((each) => 'picture' in each);
    const named = this.backdropOf?.(data);
    const lit = named ? this.gallery.backdropNamed(named) : this.gallery.backdrop;
    const backdrop = this.isDimmed?.(data) ? dimmed(lit) : lit;
    const canvas = canvasOf(width, height);
    canvas.pixels.set(this.background(backdrop, width, height, scale));
    for (const each of placed) draw(canvas, each);
    pen.picture(canvas, this.movementsTo(placed));
    for (const { text, style, middle, row } of shot.filter((each) => 'text' in each)) {
      const columns = pen.measure(text);
      pen.text(Math.max(0, Math.min(width - columns, Math.round(middle - columns / 2))), row, text, style);
    }
  }

  /** A fighter who stands still. */
  protected figure(fighter: Enemy, side: Side, middle: number, { scale, ground }: Floor): Shot {
    const sprite = this.gallery.sprite(fighter, side);
    if (!sprite) return this.card(fighter.name, side, middle, ground);
    return [standing(atScale(sprite, scale), middle, ground)];
  }

  /** A fighter who has a portrait and no sprite, as a card that stands on the ground. */
  protected card(name: string, side: Side, middle: number, ground: number): Label[] {
    const art = this.gallery.portrait(name, side);
    return Array.from({ length: PORTRAIT_ROWS + 2 }, (_, row) => ({
      text: `  ${(art[row - 1] ?? '').padEnd(PORTRAIT_COLUMNS)}  `,
      style: side === 'hero' ? 'one' : 'two',
      middle,
      row: (ground >> 1) - PORTRAIT_ROWS - 2 + row,
    }));
  }

  private background(backdrop: Picture, width: number, height: number, scale: number): Uint8Array {
    const paper = this.screen.looks.plain.bg;
    const key = [width, height, scale, paper].join();
    if (this.behind?.key === key && this.behind.backdrop === backdrop) return this.behind.pixels;
    const pixels = new Uint8Array(width * height);
    // A theme without paper of its own paints no backdrop either.
    if (paper !== undefined) {
      // It is enlarged less than the fighters, which shows more of it and sets it in the distance.
      drawBackdrop({ width, height, pixels }, backdrop, Math.min(scale, Math.ceil(height / BACKDROP_SPAN)));
      for (let at = pixels.indexOf(CLEAR); at >= 0; at = pixels.indexOf(CLEAR, at)) pixels[at] = paper;
    }
    this.behind = { key, backdrop, pixels };
    return pixels;
  }

  private movementsTo(placed: readonly Placed[]): Movement[] {
    const before = this.places;
    this.places = new Map();
    return placed.flatMap(({ id, picture, left, top }) => {
      if (id === undefined) return [];
      this.places.set(id, { from: left, to: left + picture.width, top, bottom: top + picture.height });
      const was = before.get(id);
      return was?.top === top && was.from !== left ? [{ by: left - was.from, ...was }] : [];
    });
  }
}
