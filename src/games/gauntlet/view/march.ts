import type { Enemy } from '../../../input/stats';
import type { Pen } from '../../../screen/pen';
import type { Style } from '../../../screen/theme';
import { Frame } from '../../../screen/widgets/frame';
import type { Entry } from '../../../screen/widgets/text';
import { Widget } from '../../../screen/widgets/widget';
import { count } from '../../../text/format';
import type { Gallery } from '../../common/arena/gallery';
import { SPRITE_ROOM } from '../../common/arena/showcase';
import { Stage, type Floor, type Shot } from '../../common/arena/stage';
import { foesOf, TRIES } from '../../common/puzzle/rules/puzzle';
import type { GauntletSetup, GauntletTypes } from '../schema';
import { CROWD, fallsOf, figuresOf } from '../../common/puzzle/solver/figures';
import { Notes } from '../../common/puzzle/view/notes';
import { TRIES_WIDTH, TriesTable } from './tries';

interface Walk {
  readonly foes: readonly string[];
  readonly falls: readonly number[];
  /** Fights walked, with a fraction. */
  readonly marched: number;
}

/** The part of each fight's time in which heroes fall. In the rest the others walk on. */
const FALLING = 0.4;
const NAME_ROWS = 2;
const WIDEST_ZONE = 50;
/** Sprites in a narrower zone would hide each other. */
const PICTURED_ZONE = 19;
/** The crowd's frame, with a figure for each hero: one row tall, or two. */
const CROWD_ROWS = { least: 15, roomy: 27 };

/** A hero is a letter with a head, or two rows tall where there is room. */
const FIGURES = { standing: [['i'], ['o', 'A']], fallen: [['x'], [' ', 'x']] } as const;

/** The columns that each fight takes, and the first one's place. */
function zonesIn(width: number, zones: number): { zone: number; left: number } {
  const zone = Math.min(WIDEST_ZONE, Math.floor((width + 1) / zones));
  return { zone, left: (width + 1 - zones * zone) >> 1 };
}

/** Draws a block of heroes for each fight. Where a hundred do not fit, a figure stands for several. */
class Ground {
  readonly zone: number;
  readonly left: number;
  readonly top: number;
  readonly bottom: number;
  private readonly columns: number;
  private readonly gap: number;
  private readonly tall: 1 | 2;
  private readonly heroesEach: number;

  constructor(
    private readonly pen: Pen,
    zones: number,
  ) {
    const rows = pen.height - NAME_ROWS - 1;
    ({ zone: this.zone, left: this.left } = zonesIn(pen.width, zones));
    this.gap = Math.max(1, Math.floor((this.zone - 2) / 10));
    this.columns = Math.max(1, Math.min(10, this.zone - 1));
    this.tall = rows >= 22 ? 2 : 1;
    this.heroesEach = Math.ceil(CROWD / (this.columns * rows));
    const height = this.tall * Math.ceil(CROWD / this.heroesEach / this.columns);
    this.top = (rows - height) >> 1;
    this.bottom = this.top + NAME_ROWS + height;
  }

  /** Heroes `from` up to `to` of a block that fills from the bottom. A `zone` with a fraction is on its way. */
  heroes(zone: number, from: number, to: number, pose: keyof typeof FIGURES, style: Style): void {
    const { columns, gap, tall, heroesEach } = this;
    const x = this.left + Math.round(zone * this.zone) + ((this.zone - (columns - 1) * gap - 2) >> 1);
    for (let index = Math.ceil(from / heroesEach); index < Math.ceil(to / heroesEach); index++) {
      const y = this.bottom - tall * (1 + Math.floor(index / columns));
      this.pen.lines(x + (index % columns) * gap, y, FIGURES[pose][tall - 1] ?? [], style);
    }
  }

  label(zone: number, y: number, text: string, style: Style): void {
    const shown = this.pen.fit(text, this.zone - 1);
    this.pen.text(
      this.left + zone * this.zone + ((this.zone - 1 - this.pen.measure(shown)) >> 1),
      y,
      shown,
      style,
    );
  }
}

class Crowd extends Frame<Walk> {
  protected override paint(pen: Pen, { foes, falls, marched }: Walk): void {
    const ground = new Ground(pen, foes.length + 1);
    pen.target(0, 0, pen.width, pen.height, { name: 'enter' });
    const reached = Math.floor(marched);
    const falling = Math.min(1, (marched - reached) / FALLING);
    let standing = CROWD;
    [...foes, 'Winners'].forEach((name, zone) => {
      const isFinish = zone === foes.length;
      const style = isFinish ? 'good' : zone === foes.length - 1 ? 'two' : 'plain';
      pen
        .wrap(name, ground.zone - 1, NAME_ROWS)
        .forEach((line, row) => ground.label(zone, ground.top + row, line, style));
      if (zone > 0)
        for (let y = ground.top; y <= ground.bottom; y++)
          pen.run(ground.left + zone * ground.zone - 1, y, 1, '│', 'faint');
      if (isFinish || zone > reached) return;
      const fallen = Math.round((falls[zone] ?? 0) * (zone < reached ? 1 : falling));
      standing -= fallen;
      ground.heroes(zone, 0, fallen, 'fallen', 'bad');
      ground.label(zone, ground.bottom, count(fallen, 'falls', 'fall'), fallen > 0 ? 'bad' : 'quiet');
    });
    const walked = Math.max(0, (marched - reached - FALLING) / (1 - FALLING));
    // They step down from the fallen as they walk on.
    const raised = Math.round((falls[reached] ?? 0) * falling * (1 - walked));
    const arrived = reached === foes.length;
    ground.heroes(reached + walked, raised, raised + standing, 'standing', arrived ? 'good' : 'one');
    if (arrived)
      ground.label(reached, ground.bottom, count(standing, 'wins', 'win'), standing > 0 ? 'good' : 'bad');
  }
}

/** Each foe above its fight, and the hero above the winners. */
class Foes extends Stage<{ readonly hero: Enemy; readonly foes: readonly Enemy[] }> {
  protected override columnsFor({ foes }: { foes: readonly Enemy[] }): number {
    return PICTURED_ZONE * (foes.length + 1);
  }

  protected shotOf({ hero, foes }: { hero: Enemy; foes: readonly Enemy[] }, floor: Floor): Shot {
    const { zone, left } = zonesIn(floor.width, foes.length + 1);
    return [...foes, hero].flatMap((fighter, at) =>
      this.figure(fighter, at < foes.length ? 'enemy' : 'hero', left + (at + 0.5) * zone, floor),
    );
  }
}

/** A hundred heroes walk the plan that was tried, and fall in their exact shares. */
export class March extends Widget {
  private readonly crowd = new Crowd({
    parent: this,
    bottom: TRIES + 2,
    title: 'A hundred heroes walk your plan',
  });
  private readonly verdict = new Frame({
    parent: this,
    left: 0,
    right: TRIES_WIDTH,
    bottom: 0,
    height: TRIES + 2,
  });
  private readonly notes = new Notes({ parent: this.verdict });
  private readonly tries = new TriesTable({
    parent: this,
    right: 0,
    width: TRIES_WIDTH,
    bottom: 0,
    height: TRIES + 2,
  });
  private readonly foes: Foes;

  constructor(parent: Widget, gallery: Gallery) {
    super({ parent });
    this.foes = new Foes({ parent: this, top: 0, left: 2, right: 2 }, gallery);
  }

  update(setup: GauntletSetup, position: GauntletTypes['position'], notes: readonly Entry[]): void {
    const foes = foesOf(setup.puzzle, position.plan);
    const top = this.pictureRows(foes.length + 1);
    this.foes.showIf(top)?.place({ height: top }).setData({ hero: setup.puzzle.hero, foes });
    const falls = fallsOf(figuresOf(setup.puzzle, position.plan));
    this.crowd
      .place({ top })
      .setData({ foes: foes.map(({ name }) => name), falls, marched: position.marched ?? foes.length });
    this.notes.setData(notes);
    this.tries.setTries(setup, position);
  }

  private pictureRows(zones: number): number {
    const room = this.height - this.tries.height;
    const fits = room - CROWD_ROWS.least >= SPRITE_ROOM.height && this.width >= zones * PICTURED_ZONE + 4;
    return fits && this.foes.gallery.fits(this.screen)
      ? Math.max(SPRITE_ROOM.height, room - CROWD_ROWS.roomy)
      : 0;
  }
}
