import type { Cancel } from '../../../engine/clock';
import { resized, type Picture } from '../../../input/picture';
import type { Enemy } from '../../../input/stats';
import type { ViewContext } from '../../../screen/game-view';
import { bind, KEYS } from '../../../screen/keymap';
import type { Pen } from '../../../screen/pen';
import type { Screen } from '../../../screen/screen';
import { Page } from '../../../screen/widgets/page';
import { Lines } from '../../../screen/widgets/text';
import { Widget } from '../../../screen/widgets/widget';
import { Gallery } from '../../common/arena/gallery';
import { atScale, outlined, turned } from '../../common/arena/sprite';
import { Stage, standing, type Floor, type Placed, type Shot } from '../../common/arena/stage';
import type { CharmName } from '../../common/puzzle/rules/charms';
import type { DescentTypes } from '../schema';
import { carrying } from './tableau';

type Front = ViewContext<DescentTypes>['front'];

export const FALL_FRAME_MS = 100;

export interface Falling {
  readonly hero: Enemy;
  readonly charms: readonly CharmName[];
}

type Moment = Falling & { readonly frame: number };

/** Every cell of the shaft changes in every frame, so a large window does not get a larger shaft than this. */
const LARGEST = { width: 120, height: 32 };
/** In pixels a frame. */
const SPEED = { wall: 6, things: 4 };
const SWAY = [0, 1, 2, 2, 1, 0, -1, -2, -2, -1];
const TILT = [0, -15, -15, -15, 0, 0, 15, 15, 15, 0];
/** What drifts past, and where across the shaft. */
const THINGS: readonly (readonly [CharmName, number])[] = [
  ['teacup', 0.26],
  ['key', 0.72],
  ['watch', 0.3],
  ['bottle', 0.76],
];

class Shaft extends Stage<Moment> {
  protected override backdropOf(): string {
    return 'shaft';
  }

  protected override columnsFor(): number {
    return LARGEST.width;
  }

  protected shotOf({ hero, charms, frame }: Moment, { width }: Floor): Shot {
    const height = 2 * this.pen.height;
    const sprite = this.gallery.sprite(hero, 'hero');
    const picture = sprite && turned(atScale(sprite, 1), TILT[frame % TILT.length] ?? 0);
    const body =
      picture &&
      standing(picture, width / 2 + (SWAY[frame % SWAY.length] ?? 0), (height + picture.height) >> 1);
    const things = THINGS.map(([charm, across], index) => {
      const round = 2 * height;
      const ground = round - ((frame * SPEED.things + (index * round) / THINGS.length + height) % round);
      return standing(outlined(this.gallery.charm(charm)), across * width, Math.round(ground));
    });
    return [
      ...walls(this.gallery.backdropNamed('shaft'), width, height, frame),
      ...things,
      ...(body ? carrying(this.gallery, body, { name: hero.name, charms }, 1) : []),
    ];
  }
}

function walls(tile: Picture, width: number, height: number, frame: number): Placed[] {
  const picture = resized(tile, Math.max(1, width / tile.width));
  const [left, shift] = [(width - picture.width) >> 1, (frame * SPEED.wall) % picture.height];
  return Array.from({ length: Math.ceil(height / picture.height) + 1 }, (_, row) => ({
    picture,
    left,
    top: row * picture.height - shift,
  }));
}

const LETTER_WALLS = [
  '%%#|                                 |#%%',
  "%#%|=====                     '      |%#%",
  '%%#| [_]                             |#%%',
  "#%%|       '                    c[_] |%%#",
  '%#%|                           ======|%#%',
  '%%#|                                 |#%%',
  "#%%| o-m                   '         |%%#",
  '%#%|======                           |%#%',
  "%%#|          '                  (/) |#%%",
];

class LetterShaft extends Widget<{ readonly art: readonly string[]; readonly frame: number }> {
  protected override paint(pen: Pen, { art, frame }: { art: readonly string[]; frame: number }): void {
    for (let y = 0; y < pen.height; y++)
      pen.centred(y, LETTER_WALLS[(y + frame) % LETTER_WALLS.length] ?? '', 'quiet');
    pen.lines(
      (pen.width >> 1) - 5 + ((SWAY[frame % SWAY.length] ?? 0) >> 1),
      (pen.height - art.length) >> 1,
      art,
      'one',
    );
  }
}

/** The hero falling down the rabbit hole, over a caption. */
export class Fall extends Widget {
  private readonly shaft: Shaft;
  private readonly letters = new LetterShaft({ parent: this, bottom: 1 });
  private readonly caption = new Lines({ parent: this, bottom: 0, height: 1, align: 'center' });

  constructor(
    parent: Widget,
    private readonly gallery: Gallery,
  ) {
    super({ parent });
    this.shaft = new Shaft({ parent: this }, gallery);
  }

  update({ hero, charms }: Falling, frame: number, caption: string): void {
    const { showsPixels } = this.screen;
    const [width, height] = [Math.min(this.width, LARGEST.width), Math.min(this.height - 1, LARGEST.height)];
    const top = showsPixels ? (this.height - 1 - height) >> 1 : 0;
    this.shaft
      .showIf(showsPixels)
      ?.place({ left: (this.width - width) >> 1, top, width, height })
      .setData({ hero, charms, frame });
    this.letters.showIf(!showsPixels)?.setData({ art: this.gallery.portrait(hero.name, 'hero'), frame });
    this.caption.place({ bottom: top }).setData([{ text: caption, tone: 'strong' }]);
  }
}

/** A deal is long only on a busy machine, where a crowd's frames would take the processor from their own deals. */
const LONG_FALL = { frames: 25, frameMs: 400 };
const CAPTIONS = {
  first: 'Down, down, down. Would the fall never come to an end?',
  long: 'Either the well is very deep, or you fall very slowly.',
};

/** The fall that goes on for as long as the floors are being dealt. */
export function dealingScreen(front: Front, falling: Falling, backOut: () => void): Screen {
  const element = new Page({ screen: front.display });
  const fall = new Fall(element.body, new Gallery(front, {}));
  let frame = 0;
  let stop: Cancel | undefined;
  const tick = (): void => {
    frame++;
    front.redraw();
    stop = front.session.clock.after(frame < LONG_FALL.frames ? FALL_FRAME_MS : LONG_FALL.frameMs, tick);
  };
  return {
    element,
    interruptsWork: true,
    bindings: () => [bind(KEYS.back, backOut)],
    update() {
      element.setHeader('Descent', 'dealing six floors');
      fall.update(falling, frame, frame < LONG_FALL.frames ? CAPTIONS.first : CAPTIONS.long);
    },
    setHeld(held) {
      stop?.();
      if (!held && !front.session.settings.reducedMotion)
        stop = front.session.clock.after(FALL_FRAME_MS, tick);
    },
    leave: () => stop?.(),
  };
}
