import type { Pen } from '../../../screen/pen';
import { Bar, healthStyle } from '../../../screen/widgets/bars';
import { Widget } from '../../../screen/widgets/widget';
import { grouped } from '../../../text/format';
import { brief, statsIn, type Figures } from './fight';
import type { Side } from './gallery';

const GAP = 2;
const BAR = { least: 10, share: 0.25 };

interface Row {
  readonly side: Side;
  readonly left: number;
  readonly name: string;
  readonly afterBar: number;
  readonly health: string;
  readonly stats: string;
}

/** A fighter's name, HP and figures in one row: the hero's on the left, and the enemy's on the right. */
export class Plate extends Widget<Row> {
  private readonly bar = new Bar({ parent: this });

  setFigures(side: Side, figures: Figures): void {
    const { pen } = this;
    const { hp, fullHp } = figures;
    const show = fullHp < 10_000_000 || pen.width >= 110 ? grouped : brief;
    // It keeps its width as HP falls, so that nothing moves.
    const health = `HP ${show(hp)}/${show(fullHp)}`.padEnd(show === brief ? 12 : 4 + 2 * show(fullHp).length);
    const stats = statsIn(figures, Math.floor(pen.width / 3));
    const room = pen.width - health.length - stats.length - 3 * GAP;
    const name = pen.fit(figures.name, room - BAR.least);
    const width = Math.min(room - pen.measure(name), Math.floor(pen.width * BAR.share));
    const left = side === 'hero' ? 0 : room - pen.measure(name) - width;
    const barLeft = left + pen.measure(name) + GAP;
    this.bar
      .place({ left: barLeft, width })
      .setData({ fraction: hp / fullHp, style: healthStyle(hp / fullHp) });
    this.setData({ side, left, name, afterBar: barLeft + width + GAP, health, stats });
  }

  protected override paint(pen: Pen, { side, left, name, afterBar, health, stats }: Row): void {
    pen.text(left, 0, name, side === 'hero' ? 'one' : 'two');
    pen.text(pen.text(afterBar, 0, health, 'strong') + GAP, 0, stats);
  }
}
