// Where the hundred heroes are. They walk in files, and at each fight the hindmost fall and are left lying, so a
// fight's stretch of the road is as long as its fallen need.
import { CROWD } from '../../solver/figures';
import type { Figure, Posture } from './figures';

/** The part of each fight's time in which heroes fall. In the rest the others walk on. */
export const FALLING = 0.4;
const MOST_FILES = 10;
const MOST_NAME_ROWS = 3;
const WIDEST_STRETCH = 50;
/** Two digits and a gap. */
const LEAST_STRETCH = 3;
const HEROES_EACH = [1, 2, 3, 4, 5, 10, 20];
/** The columns that a name is given if it needs them. Names are cut to the later lengths only as a last resort. */
const NAME_COLUMNS = [[20, 16], [12], [8], [4], [0]];

export interface Room {
  readonly width: number;
  /** For the names and the road. */
  readonly rows: number;
  /** 2 for pixels, 1 for letters. */
  readonly perRow: number;
  /** The columns that each stretch needs for a picture above it. */
  readonly least?: number;
}

export interface Course {
  readonly falls: readonly number[];
  /** The lengths of the foes' names, and of the winners'. */
  readonly names: readonly number[];
}

/** The part of the road for one fight, or for the winners. */
export interface Stretch {
  readonly left: number;
  readonly width: number;
  /** The figures that stay here are `from` up to `to`. */
  readonly from: number;
  readonly to: number;
  /** Where the first figure of the crowd would be while the others stand here. */
  readonly origin: number;
}

export interface Road {
  readonly figure: Figure;
  readonly files: number;
  /** More than 1 only where a hundred do not fit. */
  readonly heroesEach: number;
  /** Names take these rows in turn, so that a long name may reach over the next stretch. */
  readonly nameRows: number;
  readonly rows: number;
  readonly stretches: readonly Stretch[];
}

const sum = (numbers: readonly number[]): number => numbers.reduce((total, each) => total + each, 0);

/** Lengthens the shortest stretch of the `count` from `first`, until those take `columns`. */
function widen(widths: number[], first: number, count: number, columns: number): void {
  const part = (): number[] => widths.slice(first, first + count);
  for (let lacking = columns - sum(part()); lacking > 0; lacking--)
    widths[first + part().indexOf(Math.min(...part()))]!++;
}

type Way = Pick<Road, 'figure' | 'heroesEach' | 'nameRows'> & { readonly nameColumns: number };

/** Undefined if the course does not fit in this way. */
function tryRoad(room: Room, { falls, names }: Course, way: Way): Road | undefined {
  const { figure, heroesEach, nameRows, nameColumns } = way;
  const { across, down, stagger = 0, stands } = figure;
  const depth = (room.rows - nameRows) * room.perRow - stands.length;
  const files = Math.min(MOST_FILES, 1 + Math.floor(depth / down));
  if (files < 1) return undefined;
  const winners = CROWD - sum(falls);
  const figures = [...falls, winners].map((heroes) => heroes && Math.max(1, Math.round(heroes / heroesEach)));
  const ends = figures.map((_, at) => sum(figures.slice(0, at + 1)));
  const groups = ends.map((to, at) => {
    const from = ends[at - 1] ?? 0;
    const first = Math.floor(from / files);
    return { from, to, first, length: to > from ? (Math.ceil(to / files) - first) * across + stagger : 0 };
  });
  const widths = groups.map(({ length }) => Math.max(room.least ?? LEAST_STRETCH, length));
  const needs = names.map((length) => Math.min(length, nameColumns) + 1);
  needs.forEach((columns, at) => {
    // The last foe's name in a row may start before its stretch, in what the name before it leaves.
    const isLastInRow = at + nameRows >= needs.length && at < falls.length;
    if (!isLastInRow) widen(widths, at, nameRows, columns);
    else widen(widths, Math.max(0, at - nameRows), 2 * nameRows, columns + (needs[at - nameRows] ?? 0));
  });
  if (sum(widths) > room.width + 1) return undefined;
  widen(widths, 0, widths.length, Math.min(room.width + 1, WIDEST_STRETCH * widths.length));
  const margin = (room.width + 1 - sum(widths)) >> 1;
  const crowdLength = Math.ceil(sum(figures) / files) * across + stagger;
  const stretches = groups.map(({ from, to, first, length }, at) => {
    const [left, width] = [margin + sum(widths.slice(0, at)), widths[at]!];
    const centred = left + ((width - length) >> 1) - first * across;
    return { left, width, from, to, origin: Math.min(centred, room.width + 1 - crowdLength) };
  });
  const rows = Math.ceil(((files - 1) * down + stands.length) / room.perRow);
  return { figure, files, heroesEach, nameRows, rows, stretches };
}

/** The ways to draw a crowd, the best first: whole names before every hero, and every hero before large figures. */
function* waysOf(figures: readonly Figure[]): Generator<Way> {
  for (const lengths of NAME_COLUMNS)
    for (const heroesEach of HEROES_EACH)
      for (const figure of heroesEach > 1 ? figures.slice(-2) : figures)
        for (const nameColumns of lengths)
          for (let nameRows = 1; nameRows <= MOST_NAME_ROWS; nameRows++)
            yield { figure, heroesEach, nameRows, nameColumns };
}

/** The best road for a course that also has room for its `rivals`, so that crowds side by side are to one scale. */
export function roadFor(
  room: Room,
  figures: readonly Figure[],
  course: Course,
  rivals: readonly Course[] = [],
): Road | undefined {
  for (const way of waysOf(figures)) {
    const road = tryRoad(room, course, way);
    if (road && rivals.every((rival) => tryRoad(room, rival, way))) return road;
  }
  return undefined;
}

export interface Walker {
  readonly index: number;
  readonly x: number;
  readonly y: number;
  readonly posture: Posture;
}

/** How much of a fight's falling is over, from 0 to 1. */
export function fallenShare(fight: number, marched: number): number {
  return Math.max(0, Math.min(1, (marched - fight) / FALLING));
}

/** Where the walking crowd's first figure would be. Before 0 the crowd is coming in from the left. */
export function originAt({ stretches, files, figure }: Road, marched: number): number {
  const reached = Math.floor(marched);
  const outside = -Math.ceil(stretches.at(-1)!.to / files) * figure.across;
  const from = stretches[reached]?.origin ?? outside;
  const walked = Math.max(0, (marched - reached - FALLING) / (1 - FALLING));
  return Math.round(from + walked * ((stretches[reached + 1]?.origin ?? from) - from));
}

/** Every figure, from the back file to the front. */
export function walkersAt(road: Road, marched: number, inStride: boolean): Walker[] {
  const { stretches, files, figure } = road;
  const walking = originAt(road, marched);
  const finish = stretches.length - 1;
  const walkers = stretches.flatMap(({ from, to, origin }, at) =>
    Array.from({ length: to - from }, (_, place): Walker => {
      const [index, file] = [from + place, (from + place) % files];
      const steps = (file + Number(inStride)) % 2 === 1 ? 'strides' : 'stands';
      const share = fallenShare(at, marched);
      const falling = share === 1 || place < (2 * share - 1) * (to - from) ? 'lies' : 'falls';
      const struck = place < 2 * share * (to - from);
      const posture = at === finish && marched >= at ? 'cheers' : struck ? falling : steps;
      const ahead = Math.floor(index / files) * figure.across + (file % 2) * (figure.stagger ?? 0);
      const x = (marched >= at ? origin : walking) + ahead;
      return { index, x, y: file * figure.down, posture };
    }),
  );
  return walkers.sort((one, other) => one.y - other.y);
}
