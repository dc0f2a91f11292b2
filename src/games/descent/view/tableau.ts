import type { Enemy } from '../../../input/stats';
import { Widget, type WidgetOptions } from '../../../screen/widgets/widget';
import type { Gallery } from '../../common/arena/gallery';
import { Showcase, SPRITE_ROOM } from '../../common/arena/showcase';
import { atScale, SPRITE_SIDE } from '../../common/arena/sprite';
import { Stage, standing, type Floor, type Shot } from '../../common/arena/stage';
import type { CharmName } from '../../common/puzzle/rules/charms';

export interface Cast {
  readonly backdrop: string;
  /** Left out on a floor that the hero is not on. */
  readonly hero?: Enemy;
  readonly charms: readonly CharmName[];
  /** The boss last. */
  readonly foes: readonly Enemy[];
}

/** In pixels at scale 1: from the hero to the first foe, and at most from one foe to the next. */
const APART = { sides: 32, foes: 22 };

class CastStage extends Stage<Cast> {
  protected override backdropOf({ backdrop }: Cast): string {
    return backdrop;
  }

  protected override columnsFor({ foes }: Cast): number {
    return SPRITE_SIDE + APART.sides + Math.min(2, foes.length - 1) * 10;
  }

  protected shotOf({ hero, foes }: Cast, floor: Floor): Shot {
    const { width, scale, ground } = floor;
    const lead = hero && foes.length > 0 ? APART.sides : 0;
    const gaps = Math.max(0, foes.length - 1);
    const pitch = Math.min(APART.foes, Math.floor((width / scale - SPRITE_SIDE - lead) / Math.max(1, gaps)));
    const first = (width - scale * (lead + pitch * gaps)) / 2;
    const sprite = hero && this.gallery.sprite(hero, 'hero');
    const body = sprite && standing(atScale(sprite, scale), first, ground);
    return [
      ...foes.flatMap((foe, place) =>
        this.figure(foe, 'enemy', first + scale * (lead + pitch * place), floor),
      ),
      ...(body ? [body] : []),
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
    this.portraits
      .showIf(!showsPixels)
      ?.setFighters(this.gallery, { hero: cast.hero, enemies: cast.foes.toReversed() });
  }
}
