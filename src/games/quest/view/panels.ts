import type { Pen } from '../../../screen/pen';
import { healthStyle } from '../../../screen/widgets/bars';
import { Frame } from '../../../screen/widgets/frame';
import { percent } from '../../../text/format';
import { Tile } from '../../common/board/board';
import { Legend, Progress, type Meanings } from '../../common/widgets/board';
import { Die, DIE_HEIGHT, DIE_WIDTH } from '../../common/widgets/die';
import type { Option } from '../advice';
import type { QuestPosition } from '../rules';
import { MAX_CARRIED, QUEST_HERO } from '../rules/world';

export const HERO_PANEL_HEIGHT = 5;
export const DICE_PANEL_HEIGHT = 13;

type Hero = QuestPosition & { readonly name: string };

export class HeroPanel extends Frame<Hero> {
  private readonly progress = new Progress({ parent: this, top: 2 });

  protected override arrange({ name, cell }: Hero): void {
    this.setTitle(`@ ${name}`, 'one');
    this.progress.setCell(cell, 'one');
  }

  protected override paint(pen: Pen, { atk, def, swords, shields, med }: Hero): void {
    const third = Math.min(16, Math.floor((pen.width + 1) / 3));
    const gear = (column: number, stat: string, item: string, carried: number): void => {
      const count = third > 11 ? `${carried}/${MAX_CARRIED}` : carried;
      pen.text(column * third, 0, stat, 'strong');
      pen.text(column * third, 1, `${item} ${count}`, carried > 0 ? 'good' : 'quiet');
    };
    gear(0, `ATK ${atk}`, 'sword', swords);
    gear(1, `DEF ${def}`, 'shield', shields);
    gear(2, `HP ${QUEST_HERO.hp}`, 'med', med);
  }
}

const MEANINGS: Meanings = [
  [Tile.monster, 'monster'],
  [Tile.exit, 'Queen'],
  [Tile.life, 'medicine'],
  [Tile.trap, 'trap'],
  [Tile.ladder, 'ladder'],
];

export interface Choice {
  /** Empty while there is nothing to choose. */
  readonly options: readonly Option[];
  readonly selected: number | undefined;
}

type Dice = Choice & { readonly faces: readonly number[] };

export class DicePanel extends Frame<Dice> {
  private readonly dice = [new Die({ parent: this }), new Die({ parent: this })];
  private readonly legend = new Legend({ parent: this, height: MEANINGS.length });

  protected override arrange({ faces, options, selected }: Dice): void {
    const roomy = this.pen.width > 34;
    this.setTitle(['', 'A double', 'Pick a die'][options.length] ?? '');
    this.dice.forEach((die, index) => {
      const chosen = index === selected;
      die.place({ left: index * (DIE_WIDTH + (roomy ? 1 : 0)) });
      // A double has one option, which either die takes.
      die.target =
        options.length > 0 ? { name: 'die', index: Math.min(index, options.length - 1) } : undefined;
      die.setData({ face: faces[index] ?? 0, style: chosen ? 'title' : 'quiet', chosen });
    });
    this.legend.place({ left: 2 * DIE_WIDTH + (roomy ? 5 : 1) }).setData(MEANINGS);
  }

  protected override paint(pen: Pen, { options, selected }: Dice): void {
    const [width, spacing] = [Math.min(pen.width, 44), pen.height > 10 ? 3 : 2];
    options.forEach(({ name, place = '', note = '', chance }, index) => {
      const y = DIE_HEIGHT + 1 + index * spacing;
      const chosen = index === selected;
      pen.text(0, y, `${chosen ? '>' : ' '} ${name}  ${place}`.padEnd(width), chosen ? 'selected' : 'strong');
      pen.target(0, y, width, 2, { name: 'die', index });
      pen.text(2, y + 1, note, chance === undefined ? 'quiet' : 'plain');
      if (chance !== undefined) pen.textRight(width, y + 1, `win ${percent(chance)}`, healthStyle(chance));
    });
  }
}
