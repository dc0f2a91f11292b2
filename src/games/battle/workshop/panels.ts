import { describeEstimate } from '../../../engine/odds/tracker';
import type { Line } from '../../../engine/step';
import { PORTRAIT_COLUMNS, PORTRAIT_ROWS } from '../../../input/portraits';
import type { Enemy } from '../../../input/stats';
import type { Pen } from '../../../screen/pen';
import { healthStyle } from '../../../screen/widgets/bars';
import { Frame } from '../../../screen/widgets/frame';
import { Lines, rowsOf } from '../../../screen/widgets/text';
import { Widget, type WidgetOptions } from '../../../screen/widgets/widget';
import { grouped } from '../../../text/format';
import type { Gallery } from '../../common/arena/gallery';
import { LineUp } from '../../common/arena/line-up';
import type { Alternative } from './forecast';

const LEAST_SCENE_ROWS = 13;
const TEXT_ROWS = 3;
const LEVELS = '▁▂▃▄▅▆▇█';

type Art = readonly string[];

class Portraits extends Widget<readonly [hero: Art, enemy: Art]> {
  protected override paint(pen: Pen, [hero, enemy]: readonly [Art, Art]): void {
    const [middle, top] = [pen.width >> 1, (pen.height - PORTRAIT_ROWS) >> 1];
    pen.lines(middle - PORTRAIT_COLUMNS - 4, top, hero, 'one');
    pen.text(middle - 1, top + 2, 'vs', 'quiet');
    pen.lines(middle + 4, top, enemy, 'two');
  }
}

/** The hero facing one enemy, as large as there is room for, and what their numbers come to. */
export class MatchupPanel extends Frame {
  private readonly scene: LineUp;
  private readonly portraits = new Portraits({ parent: this, top: 0 });
  private readonly lines = new Lines({ parent: this, bottom: 0 });

  constructor(
    options: WidgetOptions,
    private readonly gallery: Gallery,
  ) {
    super(options);
    this.scene = new LineUp({ parent: this, top: 0 }, gallery);
  }

  setMatchup(title: string, hero: Enemy, enemy: Enemy, lines: readonly Line[]): void {
    const { pen, gallery } = this;
    const rows = rowsOf(
      pen,
      lines,
      pen.width,
      Math.max(1, Math.min(lines.length < TEXT_ROWS ? 3 : 2, Math.floor(pen.height / lines.length))),
    );
    const bottom = Math.max(rows.length, TEXT_ROWS);
    const showsScene = gallery.fits(this.screen) && pen.height - bottom >= LEAST_SCENE_ROWS;
    const showsPortraits = !showsScene && pen.height - bottom >= PORTRAIT_ROWS;
    this.setTitle(title);
    this.lines.place({ height: showsScene || showsPortraits ? bottom : pen.height }).setData(rows);
    this.scene
      .showIf(showsScene)
      ?.place({ bottom })
      .setData({ hero, enemies: [enemy] });
    this.portraits
      .showIf(showsPortraits)
      ?.place({ bottom })
      .setData([gallery.portrait(hero.name, 'hero'), gallery.portrait(enemy.name, 'enemy')]);
  }
}

interface Choices {
  readonly alternatives: readonly Alternative[];
  readonly present: number;
}

/** A column for each value that a cell might have, as high as the chance to win with it. Its targets are named `value`. */
export class AlternativesChart extends Frame<Choices> {
  protected override paint(pen: Pen, { alternatives, present }: Choices): void {
    const needed = Math.max(5, ...alternatives.map(({ value }) => grouped(value).length + 1));
    const most = Math.min(alternatives.length, Math.floor((pen.width + 1) / needed));
    const middle = alternatives.findIndex(({ value }) => value === present);
    const first = Math.max(0, Math.min(alternatives.length - most, middle - (most >> 1)));
    const slot = Math.floor((pen.width + 1) / most);
    const [width, floor] = [slot - (slot > 7 ? 2 : 1), pen.height - 1];
    const left = (pen.width - (most - 1) * slot - width) >> 1;
    alternatives.slice(first, first + most).forEach(({ value, estimate }, index) => {
      const [x, chosen] = [left + index * slot, value === present];
      const centred = (text: string): number => x + ((width - text.length + 1) >> 1);
      if (chosen) pen.run(x, floor, width, ' ', 'selected');
      pen.text(centred(grouped(value)), floor, grouped(value), chosen ? 'selected' : 'plain');
      pen.target(x, 0, width, pen.height, { name: 'value', index: value });
      if (!estimate) return;
      const [{ chance }, figure] = [estimate, describeEstimate(estimate)];
      const eighths = Math.max(1, Math.round(chance * (floor - 1) * LEVELS.length));
      const height = Math.ceil(eighths / LEVELS.length);
      for (let row = 0; row < height; row++) {
        const level = Math.min(LEVELS.length, eighths - row * LEVELS.length);
        pen.run(x, floor - 1 - row, width, LEVELS.charAt(level - 1), chosen ? healthStyle(chance) : 'frame');
      }
      pen.text(centred(figure), floor - 1 - height, figure, chosen ? 'strong' : 'quiet');
    });
  }
}
