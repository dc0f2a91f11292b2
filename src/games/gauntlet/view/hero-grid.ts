import { bigHeight } from '../../../screen/big-text';
import type { Pen } from '../../../screen/pen';
import { heightAt, widthAt, writeAt } from '../../../screen/sized-text';
import type { Style } from '../../../screen/theme';
import { Frame } from '../../../screen/widgets/frame';
import { count } from '../../../text/format';
import { CROWD } from '../../common/puzzle/solver/figures';
import type { Walk } from '../../common/puzzle/view/crowd';
import { fallenShare } from '../../common/puzzle/view/crowd/road';

const SIDE = Math.sqrt(CROWD);
const GRID_WIDTH = 2 * SIDE - 1;
const GAP = 2;
const WIDEST_LIST = 24;

type Fights = Pick<Walk, 'foes' | 'falls' | 'marched'>;

function styleOfFallen({ foes }: Fights, fight: number): Style {
  return fight === foes.length - 1 ? 'bad' : 'critical';
}

/** A hundred heroes as ten rows of ten dots, for a panel in which a `Crowd` could not draw them all. */
export class HeroGrid extends Frame<Fights> {
  protected override paint(pen: Pen, walk: Fights): void {
    const { foes, falls, marched } = walk;
    const fallen = falls.map((heroes, fight) => Math.round(heroes * fallenShare(fight, marched)));
    const marks = fallen.flatMap((heroes, fight) => Array<Style>(heroes).fill(styleOfFallen(walk, fight)));
    const arrived = marched >= foes.length;
    const living: Style = arrived ? 'good' : 'one';
    const scale = Number(!this.screen.ascii && pen.height > SIDE + bigHeight(1));
    const listWidth = Math.min(WIDEST_LIST, pen.width - GRID_WIDTH - GAP);
    const left = (pen.width - GRID_WIDTH - GAP - listWidth) >> 1;
    const top = Math.max(0, (pen.height - SIDE - 1 - heightAt(scale)) >> 1);
    for (let hero = 0; hero < CROWD; hero++) {
      const [x, y] = [left + 2 * (hero % SIDE), top + Math.floor(hero / SIDE)];
      pen.run(x, y, 1, marks[hero] ? 'x' : '●', marks[hero] ?? living);
    }

    const standing = CROWD - marks.length;
    const [text, word] = [String(standing), !arrived ? 'left' : standing === 1 ? 'wins' : 'win'];
    const style = standing > 0 ? living : 'bad';
    const x = left + ((GRID_WIDTH - widthAt(text, scale) - 1 - word.length) >> 1);
    const y = Math.min(top + SIDE + 1, pen.height - heightAt(scale));
    writeAt(pen, x, y, { text, scale, style });
    pen.text(x + widthAt(text, scale) + 1, y + scale, word, style);
    this.paintFights(pen, walk, fallen, { left: left + GRID_WIDTH + GAP, top, width: listWidth });
  }

  private paintFights(
    pen: Pen,
    walk: Fights,
    fallen: readonly number[],
    { left, top, width }: Record<'left' | 'top' | 'width', number>,
  ): void {
    const { foes, marched } = walk;
    const step = 2 * foes.length <= pen.height - top ? 2 : 1;
    foes.forEach((name, fight) => {
      const [y, heroes, reached] = [top + step * fight, fallen[fight]!, marched > 0 && marched >= fight];
      const nameStyle = !reached && marched > 0 ? 'faint' : fight === foes.length - 1 ? 'two' : 'plain';
      const style = heroes > 0 ? styleOfFallen(walk, fight) : 'quiet';
      pen.text(left, y, name, nameStyle, step > 1 ? width : width - 4);
      if (reached && step > 1) pen.text(left + 1, y + 1, count(heroes, 'falls', 'fall'), style);
      else if (reached) pen.textRight(left + width, y, String(heroes), style);
    });
  }
}
