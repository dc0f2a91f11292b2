import { resized } from '../../../input/picture';
import type { Enemy } from '../../../input/stats';
import { Widget, type WidgetOptions } from '../../../screen/widgets/widget';
import { carriedCharms, wielded, type Bearer } from '../../common/arena/carried';
import { toppled } from '../../common/arena/fight-stage';
import type { Gallery, Side } from '../../common/arena/gallery';
import { Showcase, SPRITE_ROOM } from '../../common/arena/showcase';
import { atScale, SPRITE_SIDE } from '../../common/arena/sprite';
import { Stage, standing, type Floor, type Placed, type Shot } from '../../common/arena/stage';
import type { CharmName } from '../../common/puzzle/rules/charms';

export interface Cast {
  readonly backdrop: string;
  /** Left out on a floor that the hero is not on. */
  readonly hero?: Enemy;
  readonly charms: readonly CharmName[];
  /** The boss last. */
  readonly foes: readonly Enemy[];
  /** The side that lies on the ground. */
  readonly fallen?: Side;
}

/** In pixels at scale 1: behind the hero for charms, from the hero to the first foe, and from one foe to the next. */
const APART = { pack: 8, sides: 28, least: 18, most: 24 };

/** A hero at rest, with every charm. */
export function carrying(gallery: Gallery, body: Placed, bearer: Bearer, scale: number): Placed[] {
  const { picture, left, top } = body;
  const blade = wielded(bearer.charms);
  const [hand, waist] = [left + picture.width - 2 * scale, top + Math.round(0.75 * picture.height)];
  const held = blade ? [standing(resized(gallery.trinket(blade), scale), hand, waist)] : [];
  return [body, ...carriedCharms(gallery, body, bearer, scale), ...held];
}

class CastStage extends Stage<Cast> {
  protected override backdropOf({ backdrop }: Cast): string {
    return backdrop;
  }

  protected override columnsFor({ foes }: Cast): number {
    return SPRITE_SIDE + APART.sides + APART.pack + Math.min(1, foes.length - 1) * APART.least;
  }

  protected shotOf({ hero, charms, foes, fallen }: Cast, floor: Floor): Shot {
    const { width, scale, ground } = floor;
    const lead = hero && foes.length > 0 ? APART.sides : 0;
    const pack = hero && charms.length > 0 ? APART.pack : 0;
    const room = width / scale - SPRITE_SIDE - lead - pack;
    // Guards who would only be a heap are left out, from the back. The boss never is.
    const gaps = Math.max(0, Math.min(foes.length - 1, Math.floor(room / APART.least)));
    const shown = [...foes.slice(0, gaps), ...foes.slice(-1)];
    const pitch = Math.min(APART.most, Math.floor(room / Math.max(1, gaps)));
    const first = (width - scale * (lead - pack + pitch * gaps)) / 2;
    const placed = (fighter: Enemy, side: Side, middle: number): Placed[] => {
      const sprite = this.gallery.sprite(fighter, side);
      const fall = side === fallen ? 'fallen' : undefined;
      return sprite ? [standing(toppled(atScale(sprite, scale), side, fall), middle, ground)] : [];
    };
    const bearer = { name: hero?.name ?? '', charms: fallen === 'hero' ? [] : charms };
    return [
      ...shown.flatMap((foe, place) => placed(foe, 'enemy', first + scale * (lead + pitch * place))),
      ...(hero ? placed(hero, 'hero', first) : []).flatMap((body) =>
        carrying(this.gallery, body, bearer, scale),
      ),
    ];
  }
}

/** The hero, carrying the charms, and foes on one floor: in pixels where they can be shown, and otherwise as portraits. */
export class Tableau extends Widget {
  private readonly stage: CastStage;
  private readonly portraits = new Showcase({ parent: this });

  constructor(
    options: WidgetOptions,
    private readonly gallery: Gallery,
  ) {
    super(options);
    this.stage = new CastStage({ parent: this }, gallery);
  }

  get leastRows(): number {
    return this.screen.showsPixels ? SPRITE_ROOM.height : 5;
  }

  setCast(cast: Cast): void {
    const { showsPixels } = this.screen;
    this.stage.showIf(showsPixels)?.setData(cast);
    const sides = {
      hero: cast.fallen === 'hero' ? undefined : cast.hero,
      enemies: cast.fallen === 'enemy' ? [] : cast.foes.toReversed(),
    };
    this.portraits.showIf(!showsPixels)?.setFighters(this.gallery, sides);
  }
}
