// How a foe with a trait looks, and what it does when the trait acts. Distances are in pixels at scale 1.
import { CLEAR, pictureOf, pixelAt, resized, type Picture } from '../../../input/picture';
import { FLOURISH } from '../fight/animation';
import type { Act } from '../puzzle/rules/traits';
import { digits, INK } from './effects';
import { brief, eventOf, type Fight } from './fight';
import type { Gallery } from './gallery';
import { mirrored, outlined, stretched, tinted, turned } from './sprite';
import { standing, type Floor, type Placed } from './stage';

export interface Staging extends Floor {
  readonly fight: Fight;
  readonly gallery: Gallery;
  /** The two as they are posed, and where the foe's left edge is at rest. */
  readonly hero: Placed;
  readonly foe: Placed;
  readonly home: number;
  /** How far the foe's entrance has got, from 0 to `LAST_BEAT`. Undefined once the blows have begun. */
  readonly beat: number | undefined;
  /** Whether the trait does something in this scene. */
  readonly acting: boolean;
}

export const LAST_BEAT = FLOURISH.length - 1;

/** Only an outline is dark, so that a dark foe's ghost shows against any backdrop. */
const SPECTRAL = [24, 74, 117, 117, 153, 153, 195, 195];
const SILVER = [239, 103, 152, 195];

const middleOf = ({ left, picture }: Placed): number => left + picture.width / 2;
const rightOf = ({ left, picture }: Placed): number => left + picture.width;
const isStriking = ({ fight, foe, home }: Staging): boolean =>
  eventOf(fight, 'attack')?.by === 'enemy' && foe.left < home;

/** The point that lies this share of the way from one number to another. */
const along = (from: number, to: number, share: number): number => Math.round(from + (to - from) * share);

function prop({ gallery, scale }: Staging, act: Act): Picture {
  return resized(gallery.prop(act), scale);
}

/** Steps out of itself. Each of the two takes one of the blows. */
function double(staging: Staging): Placed[] {
  const { foe, home, beat, acting, scale } = staging;
  const apart = scale * along(0, 10, (beat ?? LAST_BEAT) / LAST_BEAT);
  if (acting && isStriking(staging)) return [{ ...foe, id: undefined, left: home + (apart >> 1) }, foe];
  return [{ ...foe, id: undefined, left: Math.max(foe.left, home) + apart }, foe];
}

/** Turns pale from the ground up, and flies through a raised shield. */
function fade(staging: Staging): Placed[] {
  const { foe, hero, beat, acting, gallery, scale, ground } = staging;
  const { width, height } = foe.picture;
  const pale = tinted(foe.picture, SPECTRAL);
  const solid = height * (1 - (beat ?? LAST_BEAT) / LAST_BEAT);
  const picture = pictureOf(width, height, (x, y) => {
    const wisp = y > height * 0.7 && Math.floor(y / scale) % 2 === 1;
    return y < solid ? pixelAt(foe.picture, x, y) : wisp ? CLEAR : pixelAt(pale, x, y);
  });
  if (!acting || !eventOf(staging.fight, 'attack')) return [{ ...foe, picture }];
  const shield = standing(resized(gallery.item('shield'), scale), rightOf(hero), ground - 5 * scale);
  return [{ ...foe, picture, left: foe.left - (isStriking(staging) ? 9 * scale : 0) }, shield];
}

/** Raises a shell, which rings when it turns a blow aside. */
function shell(staging: Staging): Placed[] {
  const { foe, fight, beat, acting, scale, ground } = staging;
  const whole = prop(staging, 'shell');
  const shown = Math.round((whole.height * ((beat ?? LAST_BEAT) + 1)) / (LAST_BEAT + 1));
  const risen = pictureOf(whole.width, shown, (x, y) => pixelAt(whole, x, y));
  const rings = acting && (fight.scene.cue === 'strike' || fight.scene.cue === 'stagger');
  return [foe, standing(rings ? tinted(risen, [94, 214, 227, 231]) : risen, foe.left + 2 * scale, ground)];
}

/** Shows the hero in a glass, and comes out of the glass with a copy of the hero's sword. */
function reflect(staging: Staging): Placed[] {
  const { foe, hero, home, beat, acting, gallery, scale, ground } = staging;
  const glass = prop(staging, 'reflect');
  if (acting && beat !== undefined && beat < LAST_BEAT - 1) {
    const pane = standing(glass, middleOf(foe), ground);
    const image = resized(tinted(mirrored(hero.picture), SILVER), beat < 2 ? 0.5 : 0.8);
    if (beat === 0) return [foe, { ...pane, left: pane.left + 8 * scale }];
    return [pane, standing(image, middleOf(foe), ground - ((glass.height - image.height) >> 1))];
  }
  if (beat === 0) return [foe];
  const thrusts = isStriking(staging);
  const sword = resized(tinted(turned(gallery.item('sword'), thrusts ? -90 : 0), SILVER), scale);
  return [
    standing(glass, home + foe.picture.width - 2 * scale, ground),
    foe,
    standing(sword, foe.left + (thrusts ? -2 : 1) * scale, ground - 6 * scale),
  ];
}

/** How much of its growth a foe has at each beat. It swells too far, and settles. */
const SWELLING = [0, 0.4, 0.9, 1.5, 1.2, 1];

/** Comes on small, and swells by as much as its HP has. */
function swell({ foe, fight, beat, ground }: Staging): Placed[] {
  const growth = (fight.tricks?.growth ?? 1) - 1;
  const size = 0.7 + Math.min(0.6, 0.9 * growth ** 0.8) * (SWELLING[beat ?? LAST_BEAT] ?? 1);
  const { width, height } = foe.picture;
  const picture = stretched(foe.picture, width * size, Math.min(ground, height * size));
  return [standing(picture, middleOf(foe), foe.top + height, foe.id)];
}

/** The share of the way to the hero at each beat of a theft. */
const PROWL = [0, 0.6, 1, 0.6, 0.2, 0];

/** Darts to the hero, and comes back with the medicine, if there was any. */
function steal(staging: Staging): Placed[] {
  const { foe, hero, fight, beat, gallery, scale, ground } = staging;
  const sack = prop(staging, 'steal');
  const left = along(foe.left, rightOf(hero) - 5 * scale, PROWL[beat ?? LAST_BEAT] ?? 0);
  const thief = [standing(sack, left + foe.picture.width, ground - 3 * scale), { ...foe, left }];
  if (!staging.acting || beat === undefined || fight.scene.before.med === 0) return thief;
  const bottle = resized(gallery.item('medicine'), scale);
  const middle = beat <= 2 ? rightOf(hero) - 3 * scale : left + 2 * scale;
  return [...thief, standing(bottle, middle, ground - (beat === LAST_BEAT ? 13 : 5) * scale)];
}

/** The hero's health flies in drops to a cup, and is drunk. */
function drain(staging: Staging): Placed[] {
  const { foe, hero, fight, beat, scale, ground } = staging;
  const cup = prop(staging, 'drain');
  if (!staging.acting || beat === undefined) return [foe, standing(cup, foe.left + 2 * scale, ground)];
  const lost = fight.scene.before.hp - (eventOf(fight, 'trait')?.hp ?? fight.scene.before.hp);
  const number = standing(resized(digits(brief(lost), INK.hurt), scale), hero.left - 4 * scale, 9 * scale);
  if (beat === LAST_BEAT)
    return [foe, standing(turned(cup, 45), foe.left + 3 * scale, ground - 8 * scale), number];
  const drop = resized(outlined(pictureOf(2, 2, () => INK.hurt)), scale);
  const drops = [0, 1, 2, 3].map((each) => {
    const share = ((beat + 1.5 * each) / 6) % 1;
    const level = ground - Math.round(scale * (11 + 36 * share * (1 - share)));
    return standing(drop, along(middleOf(hero), foe.left, share), level);
  });
  return [foe, ...drops, standing(cup, foe.left, ground - 4 * scale), ...(beat > 1 ? [number] : [])];
}

/** A trumpet with its bell at `left`, and the rings of its sound. */
export function fanfare(staging: Staging, left: number): Placed[] {
  const { beat = LAST_BEAT, scale, ground } = staging;
  const trumpet = prop(staging, 'call');
  const level = ground - 14 * scale;
  const rings = [0, 1, 2].map((each) => {
    const radius = 3 + 2 * each + (beat % 2);
    const arc = pictureOf(3, 2 * radius - 1, (x, y) =>
      x === Math.round(2 * ((y + 1 - radius) / (radius - 1)) ** 2) ? INK.spark : CLEAR,
    );
    const picture = resized(arc, scale);
    return standing(picture, left - scale * (2 + 3 * each + (beat % 2)), level + (picture.height >> 1));
  });
  return [{ picture: trumpet, left, top: level - 4 * scale }, ...rings.slice(0, beat)];
}

function call(staging: Staging): Placed[] {
  const { foe, beat, scale } = staging;
  const [trumpet, ...rings] = fanfare(staging, foe.left - 3 * scale);
  if (beat !== undefined) return [foe, trumpet!, ...rings];
  return [{ ...trumpet!, picture: mirrored(trumpet!.picture), left: rightOf(foe) - 6 * scale }, foe];
}

/** Each gives the foe and all that goes with it, in the order in which they are drawn. */
export const ACTS: Readonly<Record<Act, (staging: Staging) => Placed[]>> = {
  double,
  fade,
  shell,
  reflect,
  swell,
  steal,
  drain,
  call,
};
