import { resized, type Picture } from '../../../input/picture';
import { IN_THE_DARK, type Cue } from '../fight/animation';
import { REWARDS, type Reward } from '../fight/rules';
import { carriedCharms, wielded } from './carried';
import { burst, digits, INK, litInFront } from './effects';
import { badgeFor, brief, eventOf, type Fight } from './fight';
import type { Side } from './gallery';
import { poseOf, type Pose } from './poses';
import { atScale, factorAt, flattened, outlined, recoloured, SPRITE_SIDE, turned } from './sprite';
import { Stage, standing, type Floor, type Label, type Placed, type Shot } from './stage';
import { charmsAloft, cryLabels, dressedFoe } from './trick-shots';

const SIDES = ['hero', 'enemy'] as const;
const BEFORE_THE_BLOW: readonly (string | undefined)[] = ['enter', 'uncork', 'drink', 'lunge'];
/** How far below its resting place a rising number is, in pixels at scale 1. */
const RISING: Partial<Record<Cue, number>> = { strike: 8, stagger: 8, recoil: 4 };
const DROPPING: Partial<Record<Cue, number>> = { drop: 14, land: 4 };

/** Which way a side faces. */
const facing = (side: Side): number => (side === 'hero' ? 1 : -1);

const smaller = (scale: number): number => Math.ceil(scale * 0.5);

/** The middle of a side's square. */
function homeOf(side: Side, { width, scale }: Floor): number {
  const gap = Math.max(4, Math.min(10, Math.floor(width / scale / 4) - 12));
  return (width >> 1) - facing(side) * scale * ((SPRITE_SIDE + gap) >> 1);
}

export function toppled(picture: Picture, side: Side, fall: Pose['fall']): Picture {
  if (fall === 'falling') return turned(picture, -45 * facing(side));
  if (!fall) return picture;
  return flattened(turned(picture, -90 * facing(side)), picture.height * 0.6);
}

/** Over the head of one who lies on the ground. */
function seeingStars({ picture, left, top }: Placed, side: Side, scale: number): Placed[] {
  const head = left + picture.width / 2 - facing(side) * 6 * scale;
  const star = resized(outlined(burst(1, INK.spark)), scale);
  return [-6, 0, 6].map((across) => standing(star, head + across * scale, top - (across ? 0 : 2 * scale)));
}

/** Two fighters, and what the step does to them. */
export class FightStage extends Stage<Fight> {
  protected override backdropOf({ backdrop }: Fight): string | undefined {
    return backdrop;
  }

  protected override isDimmed({ scene }: Fight): boolean {
    return IN_THE_DARK.some((cue) => cue === scene.cue);
  }

  protected shotOf(fight: Fight, floor: Floor): Shot {
    const prize = eventOf(fight, 'reward')?.item;
    const hero = this.fighter('hero', fight, floor);
    if (fight.offer) return [...hero, ...this.offer(fight.offer.selected, floor)];
    const deeds =
      fight.scene.cue === 'lunge'
        ? []
        : [
            ...charmsAloft(fight, this.gallery, floor),
            ...cryLabels(fight, (side) => homeOf(side, floor), floor.ground),
          ];
    if (prize) return [...hero, ...this.prize(prize, fight, floor), ...deeds];
    const enemy = this.fighter('enemy', fight, floor, hero[0]);
    return [
      ...(eventOf(fight, 'attack')?.by === 'enemy' ? [...hero, ...enemy] : [...enemy, ...hero]),
      ...this.medicine(fight, floor),
      ...this.blow(fight, floor),
      ...SIDES.flatMap((side) => this.badge(side, fight, floor)),
      ...deeds,
    ];
  }

  private sizeOf(side: Side, fight: Fight, scale: number): { width: number; height: number } {
    const sprite = this.gallery.sprite(fight[side], side);
    if (!sprite) return { width: 13, height: 12 };
    const factor = factorAt(sprite, scale);
    return { width: sprite.picture.width * factor, height: sprite.picture.height * factor };
  }

  /** The body comes first in a hero's shot. An enemy is given that body, for its trait to act on. */
  private fighter(side: Side, fight: Fight, floor: Floor, hero?: Shot[number]): Shot {
    const { scale } = floor;
    const { advance = 0, back = 0, lift = 0, flash, lit, fall, thrusts } = poseOf(side, fight);
    const widths = this.sizeOf('hero', fight, scale).width + this.sizeOf('enemy', fight, scale).width;
    const between = Math.round((homeOf('enemy', floor) - homeOf('hero', floor) - widths / 2) / scale);
    const middle = homeOf(side, floor) + facing(side) * scale * (advance * between - back);
    const ground = floor.ground - lift * scale;
    const sprite = this.gallery.sprite(fight[side], side);
    if (!sprite) return this.card(fight[side].name, side, middle, ground);
    const posed = lit ? litInFront(sprite.picture, facing(side)) : toppled(sprite.picture, side, fall);
    const picture = atScale({ ...sprite, picture: posed }, scale);
    const body = standing(picture, middle, ground, side);
    if (fall === 'fallen') return [body, ...seeingStars(body, side, scale)];
    let parts = [body];
    if (!fall && side === 'hero') parts = [body, ...this.gear(body, fight, scale, thrusts)];
    if (!fall && fight.tricks && hero && 'picture' in hero) {
      const home = standing(picture, homeOf(side, floor), ground).left;
      parts = dressedFoe({ fight, gallery: this.gallery, hero, foe: body, home, ...floor });
    }
    return flash ? parts.map((part) => ({ ...part, picture: recoloured(part.picture, () => flash) })) : parts;
  }

  /** The hero's charms, and the sword and the shield that are won. A prize is carried once it has been seen to arrive. */
  private gear(body: Placed, fight: Fight, scale: number, thrusts = false): Placed[] {
    const [{ picture, left, top }, { hero, scene }] = [body, fight];
    const charms = fight.tricks?.charms ?? [];
    const blade = wielded(charms);
    const { atk, def } = scene.cue && eventOf(fight, 'reward') ? scene.before : scene.position;
    const place = (length: number, share: number): number => Math.round((length * share) / scale) * scale;
    const [hand, waist] = [left + picture.width - 2 * scale, top + place(picture.height, 0.7)];
    const gear: Placed[] = [];
    if (def > hero.def) {
      const shield = resized(this.gallery.item('shield'), scale);
      gear.push(standing(shield, left + place(picture.width, 0.3), waist + 5 * scale));
    }
    if (blade || atk > hero.atk) {
      const drawn = blade ? this.gallery.trinket(blade) : this.gallery.item('sword');
      const sword = resized(turned(drawn, thrusts ? 90 : 0), scale);
      const [reach, drop] = thrusts ? [4, 2] : [0, 1];
      gear.push(standing(sword, hand + reach * scale, waist + drop * scale));
    }

    return [...gear, ...carriedCharms(this.gallery, body, { name: hero.name, charms }, scale)];
  }

  private medicine(fight: Fight, floor: Floor): Placed[] {
    const { cue, before } = fight.scene;
    if (cue !== 'uncork' && cue !== 'drink') return [];
    const { scale, ground } = floor;
    const [home, { height }] = [homeOf('hero', floor), this.sizeOf('hero', fight, scale)];
    const bottle = resized(turned(this.gallery.item('medicine'), cue === 'drink' ? -90 : 0), scale);
    const held = standing(bottle, home + 8 * scale, ground - Math.round(height * 0.4));
    if (cue === 'uncork') return [held];
    const healed = resized(digits(`+${brief(fight.hero.hp - before.hp)}`, INK.healed), smaller(scale));
    return [held, this.beside('hero', healed, 4, fight, floor)];
  }

  private blow(fight: Fight, floor: Floor): Placed[] {
    const attack = eventOf(fight, 'attack');
    const cue = fight.scene.cue as Cue | undefined;
    if (!attack || attack.outcome === 'miss' || BEFORE_THE_BLOW.includes(cue)) return [];
    const { scale, ground } = floor;
    const side = attack.by === 'hero' ? 'enemy' : 'hero';
    const critical = attack.outcome === 'critical';
    const shown: Placed[] = [];
    if (cue === 'strike' || cue === 'stagger') {
      const { width, height } = this.sizeOf(side, fight, scale);
      const star = resized(
        critical ? burst(cue === 'strike' ? 6 : 9, INK.critical) : burst(4, INK.spark),
        scale,
      );
      const middle = homeOf(side, floor) + facing(side) * (width / 2 - 3 * scale);
      shown.push(standing(star, middle, ground - Math.round((height - star.height) / 2)));
    }
    if (attack.damage > 0) {
      const number = digits(brief(attack.damage), critical ? INK.critical : INK.hurt);
      const picture = resized(number, critical ? scale : smaller(scale));
      shown.push(this.beside(side, picture, (cue && RISING[cue]) ?? 0, fight, floor));
    }
    return shown;
  }

  /** A number behind a fighter's head, where it hides the least. */
  private beside(side: Side, picture: Picture, below: number, fight: Fight, floor: Floor): Placed {
    const { scale, ground, width } = floor;
    const edge = homeOf(side, floor) - (facing(side) * this.sizeOf(side, fight, scale).width) / 2;
    const left = Math.round(side === 'hero' ? edge - picture.width : edge);
    const top = ground - (SPRITE_SIDE - 2 - below) * scale;
    return { picture, left: Math.max(0, Math.min(width - picture.width, left)), top };
  }

  /** Words for what a number does not tell. */
  private badge(side: Side, fight: Fight, floor: Floor): Label[] {
    const badge = badgeFor(side, fight);
    const waits = side === 'enemy' || !eventOf(fight, 'medicine');
    if (!badge || badge.kind === 'damage' || (waits && BEFORE_THE_BLOW.includes(fight.scene.cue))) return [];
    const row = Math.max(0, ((floor.ground - SPRITE_SIDE * floor.scale) >> 1) - 1);
    const style = badge.style === 'quiet' ? 'plain' : badge.style;
    return [{ text: ` ${badge.text.trim()} `, style, middle: homeOf(side, floor), row }];
  }

  private prize(item: Reward, { scene }: Fight, floor: Floor): Placed[] {
    const { scale, ground } = floor;
    const cue = scene.cue as Cue | undefined;
    const [middle, picture] = [homeOf('enemy', floor), resized(this.gallery.item(item), scale)];
    const bottom = ground - scale * (4 + ((cue && DROPPING[cue]) ?? 0));
    const prize = standing(picture, middle, bottom);
    if (cue === 'drop' || cue === 'land') return [prize];
    const rays = resized(burst(cue ? 11 : 9, INK.spark), scale);
    return [standing(rays, middle, bottom + Math.round((rays.height - picture.height) / 2)), prize];
  }

  private offer(selected: Reward | undefined, floor: Floor): Placed[] {
    const { scale, ground, width } = floor;
    const rays = resized(burst(8, INK.spark), scale);
    const items = REWARDS.map((item, index) => {
      const middle = (width >> 1) + scale * (2 + 10 * index);
      const picture = resized(this.gallery.item(item), scale);
      return { item, middle, ...standing(picture, middle, ground - (item === selected ? 7 * scale : 0)) };
    });
    const shine = items
      .filter(({ item }) => item === selected)
      .map(({ middle, top, picture }) => standing(rays, middle, top + ((picture.height + rays.height) >> 1)));
    return [...shine, ...items];
  }
}
