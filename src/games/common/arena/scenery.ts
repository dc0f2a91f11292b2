import type { Front } from '../../../engine/front';
import type { GameScreens } from '../../../screen/game-view';
import type { Poster, Scenery, Troupe } from '../../../screen/scenery';
import { Widget, type WidgetOptions } from '../../../screen/widgets/widget';
import { Gallery } from './gallery';
import { LineUp } from './line-up';
import { atScale } from './sprite';
import { Stage, standing, type Floor, type Shot } from './stage';

const ARCADE_POSTER: Poster = {
  fighters: ['Alice', 'Cheshire Cat', 'Mad Hatter', 'White Rabbit', 'Queen of Hearts', 'Caterpillar'],
  backdrop: 'default',
};

/** The columns that one fighter needs at scale 1. */
const PLACE = 23;

class PosterStage extends Stage<readonly string[]> {
  protected override columnsFor(): number {
    return 3.5 * PLACE;
  }

  protected shotOf(fighters: readonly string[], { width, scale, ground }: Floor): Shot {
    const shown = fighters.slice(0, Math.max(1, Math.floor(width / scale / PLACE)));
    return shown.flatMap((name, index) => {
      const sprite = this.gallery.sprite({ name, hp: 1, atk: 1, def: 1 }, index === 0 ? 'hero' : 'enemy');
      return sprite ? standing(atScale(sprite, scale), (width * (index + 0.5)) / shown.length, ground) : [];
    });
  }
}

/** A poster, or a campaign's fighters. Nothing is read or drawn until it has a subject to show. */
export class StillScene extends Widget implements Scenery {
  private shown: Poster | Troupe['cast'] | undefined;
  private stage: Widget<unknown> | undefined;

  constructor(
    options: WidgetOptions,
    private readonly front: Front,
    private readonly screens: ReadonlyMap<string, GameScreens>,
  ) {
    super({ hidden: true, ...options });
  }

  setSubject(wanted: Troupe | string = ''): void {
    const subject = typeof wanted === 'string' ? (this.screens.get(wanted)?.poster ?? ARCADE_POSTER) : wanted;
    const posted = 'fighters' in subject;
    const shown = posted ? subject : subject.cast;
    if (shown === this.shown) return;
    this.shown = shown;
    this.stage?.detach();
    const gallery = new Gallery(this.front, subject);
    this.stage = new (posted ? PosterStage : LineUp)({ parent: this }, gallery);
    this.stage.setData(posted ? subject.fighters : subject.cast);
  }
}
