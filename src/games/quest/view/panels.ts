import { PORTRAIT_COLUMNS } from '../../../input/portraits';
import type { Pen } from '../../../screen/pen';
import { healthStyle } from '../../../screen/widgets/bars';
import { Frame } from '../../../screen/widgets/frame';
import { Widget } from '../../../screen/widgets/widget';
import { percent } from '../../../text/format';
import { Tile } from '../../common/board/board';
import { REWARDS } from '../../common/fight/rules';
import { portraitTop, REWARD_ART } from '../../common/widgets/arena';
import { Legend, Progress, type Meanings } from '../../common/widgets/board';
import { Die, DIE_HEIGHT, DIE_WIDTH } from '../../common/widgets/die';
import type { Option } from '../advice';
import type { QuestPosition } from '../rules';
import { MAX_CARRIED, MONSTERS, QUEEN, QUEST_HERO, ROWS_PER_MONSTER } from '../rules/world';

export const HERO_PANEL_HEIGHT = 5;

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

interface Choice {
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
      die.setData({ face: faces[index] ?? 0, style: chosen ? 'title' : 'quiet', chosen });
    });
    this.legend.place({ left: 2 * DIE_WIDTH + (roomy ? 5 : 1) }).setData(MEANINGS);
  }

  protected override paint(pen: Pen, { options, selected }: Choice): void {
    const [width, spacing] = [Math.min(pen.width, 44), pen.height > 12 ? 3 : 2];
    paintFoes(pen);
    options.forEach(({ name, effect, chance }, index) => {
      const y = DIE_HEIGHT + 1 + index * spacing;
      const chosen = index === selected;
      pen.text(0, y, `${chosen ? '>' : ' '} ${name}`.padEnd(width), chosen ? 'selected' : 'strong');
      pen.text(2, y + 1, effect);
      if (chance !== undefined) pen.textRight(width, y + 1, `win ${percent(chance)}`, healthStyle(chance));
    });
  }
}

/** The foes' figures, where the panel has rows to spare. */
function paintFoes(pen: Pen): void {
  const foes = [...MONSTERS, QUEEN];
  const top = pen.height - foes.length;
  if (top <= DIE_HEIGHT + 8 || pen.width < 40) return;
  const row = (rows: string, name: string, ...stats: (string | number)[]): string =>
    rows.padEnd(7) + name.padEnd(16) + stats.map((stat) => String(stat).padStart(5)).join('');
  pen.text(0, top - 1, row('Rows', 'Foe', 'HP', 'ATK', 'DEF'), 'quiet');
  foes.forEach(({ name, hp, atk, def }, index) => {
    const rows =
      index < MONSTERS.length ? `${index * ROWS_PER_MONSTER + 1}-${(index + 1) * ROWS_PER_MONSTER}` : 'exit';
    pen.text(0, top + index, row(rows, name, hp, atk, def));
  });
}

interface Offer {
  readonly art: readonly string[];
  readonly effect: string;
  readonly chosen: boolean;
}

class RewardCard extends Frame<Offer> {
  protected override paint(pen: Pen, { art, effect, chosen }: Offer): void {
    const x = PORTRAIT_COLUMNS + 1;
    pen.lines(0, portraitTop(pen), art, chosen ? 'good' : 'quiet');
    pen.lines(x, portraitTop(pen) + 1, pen.wrap(effect, pen.width - x));
  }
}

export class RewardChoice extends Widget<Choice> {
  private readonly cards = REWARDS.map(
    (item) => [new RewardCard({ parent: this }), REWARD_ART[item]] as const,
  );

  protected override arrange({ options, selected }: Choice): void {
    const width = Math.min(40, Math.floor(this.width / REWARDS.length));
    const left = (this.width - width * REWARDS.length) >> 1;
    this.cards.forEach(([card, art], index) => {
      const chosen = index === selected;
      const { name = '', effect = '' } = options[index] ?? {};
      card.place({ left: left + index * width, width }).setData({ art, effect, chosen });
      if (chosen) card.setTitle(`> ${name}`, 'selected', 'key');
      else card.setTitle(name, 'strong');
    });
  }
}
