import type { Picture } from '../../../../../input/picture';
import type { Enemy } from '../../../../../input/stats';
import type { Pen } from '../../../../../screen/pen';
import type { Style } from '../../../../../screen/theme';
import { Frame } from '../../../../../screen/widgets/frame';
import { Widget, type WidgetOptions } from '../../../../../screen/widgets/widget';
import { count } from '../../../../../text/format';
import type { Gallery } from '../../../arena/gallery';
import { SPRITE_ROOM } from '../../../arena/showcase';
import { canvasOf, Stage, type Floor, type Shot } from '../../../arena/stage';
import { MARCH_FRAMES_PER_FIGHT } from '../../pacing';
import { CROWD } from '../../solver/figures';
import { IN_LETTERS, IN_PIXELS, type Posture } from './figures';
import { fallenShare, originAt, roadFor, walkersAt, type Course, type Road, type Walker } from './road';

export interface Walk {
  /** Their names, the boss last. */
  readonly foes: readonly string[];
  /** How many of the hundred fall in each fight. */
  readonly falls: readonly number[];
  /** Fights walked, with a fraction. At the number of foes the winners have arrived. */
  readonly marched: number;
  /** The foes and then the hero, to stand above the road where there is room. */
  readonly fighters?: readonly Enemy[];
  /** The walk in a crowd of the same size beside this crowd, so that both are drawn to one scale. */
  readonly beside?: Pick<Walk, 'foes' | 'falls'>;
}

const WINNERS = 'Winners';
/** Sprites above shorter stretches would hide each other. */
const PICTURED_STRETCH = 19;
/** The rows that the road keeps before the sprites above it grow. */
const ROOMY_ROAD = 24;

const GROUND = { road: 235, post: 239 };
type Colours = Readonly<Record<string, number>>;
const LIVING: readonly Colours[] = [
  { h: 221, f: 223, d: 37, a: 231, b: 252 },
  { h: 130, f: 223, d: 75, a: 231, b: 252 },
  { h: 178, f: 180, d: 33, a: 231, b: 252 },
];
const STRUCK: Colours = { h: 231, f: 231, d: 203, a: 231, b: 203 };
const FALLEN: Colours = { h: 137, f: 181, d: 167, a: 174, b: 245 };
const WON: Colours = { h: 221, f: 223, d: 77, a: 231, b: 252 };
const COLOURS: Partial<Record<Posture, Colours>> = { falls: STRUCK, lies: FALLEN, cheers: WON };
const STYLES: Record<Posture, Style> = {
  stands: 'one',
  strides: 'one',
  falls: 'warning',
  lies: 'bad',
  cheers: 'good',
};

function stamp({ width, pixels }: Picture, rows: readonly string[], { index, x, y, posture }: Walker): void {
  const colours = COLOURS[posture] ?? LIVING[index % LIVING.length]!;
  rows.forEach((row, down) => {
    for (let across = Math.max(0, -x); across < row.length && x + across < width; across++) {
      const colour = colours[row.charAt(across)];
      if (colour) pixels[(y + down) * width + x + across] = colour;
    }
  });
}

interface Moment {
  readonly road: Road;
  readonly marched: number;
}

/** The road and the heroes on it. */
class Walkers extends Widget<Moment> {
  protected override repair(pen: Pen, now: Moment, before: Moment): void {
    if (this.screen.showsPixels) this.paintPixels(pen, now, before);
    else this.paintLetters(pen, now);
  }

  protected override paint(pen: Pen, now: Moment): void {
    this.repair(pen, now, now);
  }

  private paintLetters(pen: Pen, now: Moment): void {
    // Blanks in the walkers' own style spare the terminal a change of colour at every letter.
    for (let y = 0; y < pen.height; y++) pen.run(0, y, pen.width, ' ', STYLES.stands);
    const { figure, stretches } = now.road;
    for (const { left } of stretches.slice(1, Math.floor(now.marched) + 1))
      for (let y = 0; y < pen.height; y++) pen.run(left - 1, y, 1, '│', 'faint');
    for (const { x, y, posture } of this.walkers(now))
      figure[posture].forEach((row, down) =>
        [...row].forEach((letter, across) => {
          if (letter !== ' ' && x + across >= 0) pen.run(x + across, y + down, 1, letter, STYLES[posture]);
        }),
      );
  }

  private walkers({ road, marched }: Moment): Walker[] {
    return walkersAt(road, marched, Math.round(marched * MARCH_FRAMES_PER_FIGHT) % 2 !== 0);
  }

  private paintPixels(pen: Pen, now: Moment, before: Moment): void {
    const { road, marched } = now;
    const [width, height] = [pen.width, 2 * pen.height];
    const canvas = canvasOf(width, height);
    canvas.pixels.fill(GROUND.road, 0, width * height);
    for (const { left } of road.stretches.slice(1, Math.floor(marched) + 1))
      for (let y = 0; y < height; y++) canvas.pixels[y * width + left - 1] = GROUND.post;
    const walkers = this.walkers(now);
    for (const walker of walkers) stamp(canvas, road.figure[walker.posture], walker);
    // The living move as one, so the terminal can slide them along.
    const by = originAt(road, marched) - originAt(road, before.marched);
    const living = walkers.filter(({ posture }) => posture !== 'lies').map(({ x }) => x - by);
    const [from, to] = [Math.min(...living), Math.max(...living) + road.figure.across];
    const slide = {
      from: Math.max(0, from, -by),
      to: Math.min(to, width, width - by),
      by,
      top: 0,
      bottom: height,
    };
    pen.picture(canvas, by !== 0 && slide.from < slide.to ? [slide] : []);
  }
}

interface Caption {
  readonly text: string;
  readonly style: Style;
  readonly left: number;
  readonly row: number;
}

class Captions extends Widget<readonly Caption[]> {
  protected override paint(pen: Pen, captions: readonly Caption[]): void {
    for (const { text, style, left, row } of captions) pen.text(left, row, text, style);
  }
}

type Standing = readonly { readonly fighter: Enemy; readonly middle: number }[];

/** Each foe above its fight, and the hero above the winners. */
class Fighters extends Stage<Standing> {
  protected override columnsFor(standing: Standing): number {
    return PICTURED_STRETCH * standing.length;
  }

  protected shotOf(standing: Standing, floor: Floor): Shot {
    return standing.flatMap(({ fighter, middle }, at) =>
      this.figure(fighter, at < standing.length - 1 ? 'enemy' : 'hero', middle, floor),
    );
  }
}

/** A hundred heroes walk a plan, and fall in their exact shares. */
export class Crowd extends Frame<Walk> {
  private readonly fighters: Fighters;
  private readonly names = new Captions({ parent: this });
  private readonly walkers = new Walkers({ parent: this });
  private readonly counts = new Captions({ parent: this, height: 1 });
  /** On the bottom border. */
  private readonly scale = new Captions({ parent: this, right: 0, bottom: -1, height: 1 });
  private road: Road | undefined = undefined;

  constructor(options: WidgetOptions & { title?: string }, gallery: Gallery) {
    super(options);
    this.fighters = new Fighters({ parent: this, top: 0 }, gallery);
  }

  /** Whether each of the hundred has a figure, at this size and with the latest data. */
  get drawsEveryHero(): boolean {
    return this.road?.heroesEach === 1;
  }

  protected override arrange(walk: Walk): void {
    if (this.isOutdated(JSON.stringify([walk.foes, walk.falls, walk.beside]))) this.layOut(walk);
    const { road } = this;
    if (!road) return;
    this.walkers.setData({ road, marched: walk.marched });
    this.names.setData(this.namesOf(road, walk));
    this.counts.setData(this.countsOf(road, walk));
  }

  private layOut(walk: Walk): void {
    const { fighters, beside } = walk;
    const { pen, screen } = this;
    const courseOf = ({ foes, falls }: Pick<Walk, 'foes' | 'falls'>): Course => ({
      falls,
      names: [...foes, WINNERS].map((name) => pen.measure(name)),
    });
    const [course, rivals] = [courseOf(walk), beside ? [courseOf(beside)] : []];
    const room = { width: pen.width, rows: pen.height - 1, perRow: screen.showsPixels ? 2 : 1 };
    const figures = screen.showsPixels ? IN_PIXELS : IN_LETTERS;
    const above = Math.max(SPRITE_ROOM.height, room.rows - ROOMY_ROAD);
    const beneath =
      fighters && this.fighters.gallery.fits(screen)
        ? roadFor({ ...room, rows: room.rows - above, least: PICTURED_STRETCH }, figures, course, rivals)
        : undefined;
    const pictured = beneath?.heroesEach === 1;
    const road = (this.road = pictured ? beneath : roadFor(room, figures, course, rivals));
    for (const part of [this.names, this.walkers, this.counts]) part.showIf(road);
    this.fighters.showIf(pictured);
    const text = ` a figure is ${road?.heroesEach} heroes `;
    this.scale
      .showIf(road && road.heroesEach > 1)
      ?.place({ width: text.length })
      .setData([{ text, style: 'quiet', left: 0, row: 0 }]);
    if (!road) return;
    const spare = room.rows - road.nameRows - road.rows;
    const top = pictured ? spare : spare >> 1;
    this.names.place({ top, height: road.nameRows });
    this.walkers.place({ top: top + road.nameRows, height: road.rows });
    this.counts.place({ top: top + road.nameRows + road.rows });
    if (!pictured || !fighters) return;
    const middles = road.stretches.map(({ left, width }) => left + width / 2);
    this.fighters
      .place({ height: top })
      .setData(fighters.map((fighter, at) => ({ fighter, middle: middles[at] ?? 0 })));
  }

  /** A stretch's length tells how many fall there, so a name waits until the crowd has come. */
  private namesOf({ stretches, nameRows }: Road, { foes, marched }: Walk): Caption[] {
    const { pen } = this;
    const names = [...foes, WINNERS];
    const inOwn = names.every((name, at) => pen.measure(name) < stretches[at]!.width);
    const rowEnds = new Array<number>(nameRows).fill(0);
    return stretches.slice(0, Math.floor(marched) + 1).map(({ left, width }, at) => {
      const [row, next] = [at % nameRows, stretches[at + nameRows]];
      const end = next ? next.left - 1 : pen.width;
      const text = pen.fit(names[at]!, end - (next ? left : rowEnds[row]!));
      const length = pen.measure(text);
      const start = Math.min(left + (inOwn ? (width - 1 - length) >> 1 : 0), end - length);
      rowEnds[row] = start + length + 1;
      const style = at === foes.length ? 'good' : at === foes.length - 1 ? 'two' : 'plain';
      return { text, style, left: start, row };
    });
  }

  private countsOf({ stretches }: Road, { falls, marched }: Walk): Caption[] {
    const winners = falls.reduce((left, fallen) => left - fallen, CROWD);
    return stretches.slice(0, Math.floor(marched) + 1).map(({ left, width }, at) => {
      const isFinish = at === falls.length;
      const heroes = isFinish ? winners : Math.round(falls[at]! * fallenShare(at, marched));
      const told = isFinish ? count(heroes, 'wins', 'win') : count(heroes, 'falls', 'fall');
      const text = told.length < width ? told : String(heroes);
      const style = isFinish ? (heroes > 0 ? 'good' : 'bad') : heroes > 0 ? 'bad' : 'quiet';
      return { text, style, left: left + ((width - 1 - text.length) >> 1), row: 0 };
    });
  }
}
