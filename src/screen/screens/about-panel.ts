import type { Item } from '../../engine/menu';
import { PORTRAIT_COLUMNS, PORTRAIT_ROWS } from '../../input/portraits';
import type { Pen } from '../pen';
import { ChanceGauge } from '../widgets/bars';
import { Frame } from '../widgets/frame';

const WIDEST_TEXT = 80;

interface About extends Pick<Item, 'portraits' | 'about'> {
  readonly problem: string | undefined;
  readonly textTop: number;
}

/** Describes the selected item of a menu. */
export class AboutPanel extends Frame<About> {
  private readonly gauge = new ChanceGauge({ parent: this, height: 1, hidden: true });

  /** The least height that shows all of an item's text, with room for a chance that is still being solved. */
  heightFor({ about = [], portraits }: Item, problem?: string): number {
    return this.pen.heightOf(problem ? [problem, ...about] : about, WIDEST_TEXT) + (portraits ? 3 : 1);
  }

  /** `margin` is the blank rows at the top. */
  setItem({ label, portraits, about, chance }: Item, problem: string | undefined, margin: number): void {
    const { width } = this.pen;
    const top = portraits ? PORTRAIT_ROWS + 2 : margin;
    this.setTitle(this.pen.measure(label) <= width - 2 ? label : '');
    this.setData({ portraits, about, problem, textTop: top + (chance ? 2 : 0) });
    this.gauge.showIf(chance);
    if (chance) this.gauge.place({ top, width: Math.min(width, 60) }).setChance(chance);
  }

  protected override paint(pen: Pen, { portraits, about = [], problem, textTop }: About): void {
    portraits?.forEach((art, index) =>
      pen.lines(index * (PORTRAIT_COLUMNS + 8), 1, art, index ? 'two' : 'one'),
    );
    if (portraits) pen.text(PORTRAIT_COLUMNS + 3, 3, 'vs', 'quiet');
    const top = problem ? pen.paragraphs(textTop, WIDEST_TEXT, [problem], 'bad') : textTop;
    pen.paragraphs(top, WIDEST_TEXT, portraits && pen.height < 23 ? [about.join(' ')] : about);
  }
}
