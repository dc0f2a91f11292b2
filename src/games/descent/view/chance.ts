import { bigHeight, bigWidth, largestScale, writeBig } from '../../../screen/big-text';
import type { Pen } from '../../../screen/pen';
import { Columns, healthStyle } from '../../../screen/widgets/bars';
import { Frame } from '../../../screen/widgets/frame';
import { Widget } from '../../../screen/widgets/widget';
import { percent } from '../../../text/format';

const WIDEST = '>99%';
const LEAST_TRAIL = 14;

/** The chance as large as fits, in whole cells where no large letters do. */
class Figure extends Widget<{ readonly chance: number; readonly scale: number }> {
  protected override paint(pen: Pen, { chance, scale }: { chance: number; scale: number }): void {
    const [text, style] = [percent(chance), healthStyle(chance)];
    if (scale === 0) return pen.centred((pen.height - 1) >> 1, text, style);
    writeBig(pen, pen.width - bigWidth(text, scale), (pen.height - bigHeight(scale)) >> 1, {
      text,
      scale,
      style,
    });
  }
}

/** The exact chance of the showing as it stands, beside a column for each blow so far. */
export class ChancePanel extends Frame<readonly number[]> {
  private readonly figure = new Figure({ parent: this, right: 0 });
  private readonly trail = new Columns({ parent: this, left: 0 });

  /** `chances` begin with the plan's own. */
  setChances(chances: readonly number[], lastLife: boolean): void {
    const { width, height } = this.pen;
    const chance = chances.at(-1) ?? 0;
    const scale = largestScale(
      this.screen.ascii,
      (size) => bigHeight(size) <= height && bigWidth(WIDEST, size) <= width - LEAST_TRAIL,
    );
    const columns = scale > 0 ? bigWidth(WIDEST, scale) : WIDEST.length + 2;
    const swing = Math.round(100 * chance) - Math.round(100 * (chances.at(-2) ?? chance));
    const moved = swing === 0 ? '' : ` ${swing > 0 ? '▲' : '▼'} ${Math.abs(swing)}`;
    if (lastLife) this.setTitle(`LAST LIFE: chance to live${moved}`, 'badFlash', 'bad');
    else this.setTitle(`Chance to win${moved}`);
    this.figure.place({ width: columns }).setData({ chance, scale });
    this.trail.place({ right: columns + 1 }).setData({ values: chances, style: healthStyle(chance) });
    this.setData(chances);
  }

  protected override paint(pen: Pen, [first = 0]: readonly number[]): void {
    pen.text(0, pen.height, ` began at ${percent(first)} `, 'quiet');
  }
}
