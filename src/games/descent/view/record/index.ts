import type { Front } from '../../../../engine/front';
import type { RecordPage } from '../../../../screen/game-view';
import { bind, KEYS, type Binding } from '../../../../screen/keymap';
import type { Box } from '../../../../screen/terminal/blessed';
import { Widget } from '../../../../screen/widgets/widget';
import type { HistoryEntry } from '../../../../storage/history';
import { count, grouped } from '../../../../text/format';
import { Gallery } from '../../../common/arena/gallery';
import { SPRITE_ROOM } from '../../../common/arena/showcase';
import { atScale } from '../../../common/arena/sprite';
import { CHARM_NAMES, type CharmName } from '../../../common/puzzle/rules/charms';
import { foesBeaten, heldOf, winningCharms } from '../../trophies';
import { charmLabel } from '../../words';
import { GRID_ROWS, WinGrid } from './grid';
import { Shelves, type Exhibit } from './shelves';

const FOE_ROOM = { width: SPRITE_ROOM.width, height: SPRITE_ROOM.height + 1 };

function foeExhibit(gallery: Gallery): Exhibit {
  return {
    room: { pixels: FOE_ROOM, letters: { width: 18, height: 6 } },
    picture(name) {
      const sprite = gallery.sprite({ name, hp: 1, atk: 1, def: 1 }, 'enemy');
      return sprite && atScale(sprite, 1);
    },
    portrait: (name) => gallery.portrait(name, 'enemy'),
    caption: ({ name, times }) => [
      times === 0 ? 'not yet beaten' : times === 1 ? name : `${name} ×${grouped(times)}`,
    ],
  };
}

function charmExhibit(gallery: Gallery): Exhibit {
  return {
    room: { pixels: { width: 8, height: 6 }, letters: { width: 9, height: 6 } },
    picture: (name) => gallery.charm(name),
    portrait: (name) => gallery.charmPortrait(name),
    caption: ({ name, times }) => [charmLabel(name as CharmName), times > 0 ? count(times, 'win') : ''],
  };
}

/** The wins by hero and level, over the collection. A low window shows the foes and the charms in turn. */
export class TrophyPage implements RecordPage {
  readonly element: Widget;
  private readonly grid: WinGrid;
  private readonly foes: Shelves;
  private readonly charms: Shelves;
  private scrolled = 0;

  constructor(parent: Box, front: Front) {
    const gallery = new Gallery(front, {});
    this.element = new Widget({ parent });
    this.grid = new WinGrid({ parent: this.element, top: 0, height: GRID_ROWS });
    this.charms = new Shelves(this.element, charmExhibit(gallery));
    this.foes = new Shelves(this.element, foeExhibit(gallery));
  }

  get parts(): readonly string[] {
    return this.charmRowsBeside() > 0 ? ['collection'] : ['foes', 'charms'];
  }

  update(entries: readonly HistoryEntry[], part: number): void {
    if (!this.element.isOutdated(entries, part, this.scrolled)) return;
    const [foes, charms, beside] = [foesBeaten(entries), winningCharms(entries), this.charmRowsBeside()];
    this.grid.setEntries(entries);
    this.charms.setTitle(`Charms that have won: ${heldOf(charms)}`);
    this.foes.setTitle(`Foes beaten: ${heldOf(foes)}`);
    this.charms
      .showIf(beside || part === 1)
      ?.place({ top: GRID_ROWS, height: beside || this.element.height - GRID_ROWS })
      .setTrophies(charms);
    this.foes
      .showIf(beside || part === 0)
      ?.place({ top: GRID_ROWS + beside })
      .setTrophies(foes);
  }

  bindings(): Binding[] {
    const shelves = [this.foes, this.charms].find(({ scrolls }) => scrolls);
    const scroll = (key: string): void => {
      shelves?.scrollBy(key);
      this.scrolled++;
    };
    return shelves ? [bind(KEYS.move, scroll, 'scroll')] : [];
  }

  /** The rows of the charms, where they leave room for a shelf of foes, and otherwise 0. */
  private charmRowsBeside(): number {
    const { width, height } = this.element;
    const rows = this.charms.heightFor(CHARM_NAMES.length, width);
    return GRID_ROWS + rows + this.foes.heightFor(1, width) <= height ? rows : 0;
  }
}
