import { describeEstimate } from '../../../engine/odds/tracker';
import type { Estimate } from '../../../engine/workers/service';
import type { Pen } from '../../../screen/pen';
import type { Style } from '../../../screen/theme';
import { Columns } from '../../../screen/widgets/bars';
import { Frame } from '../../../screen/widgets/frame';
import { Caption } from '../../../screen/widgets/text';
import { Widget } from '../../../screen/widgets/widget';
import { Tile } from '../../common/board/board';
import { Legend, Progress, type Meanings } from '../../common/widgets/board';
import { Die, DIE_HEIGHT, DIE_WIDTH } from '../../common/widgets/die';
import type { Runner } from '../rules';

export const RUNNER_HEIGHT = 4;

class LivesAndSteps extends Widget<Runner> {
  protected override paint(pen: Pen, { lives, steps }: Runner): void {
    const hearts = Math.min(lives, pen.textRight(pen.width, 0, `steps ${steps}`) - 10);
    pen.run(0, 0, hearts, '♥', 'bad');
    pen.text(hearts + (hearts > 0 ? 1 : 0), 0, `${lives} ${lives === 1 ? 'life' : 'lives'}`);
  }
}

interface Player {
  readonly number: number;
  readonly name: string;
  readonly note: string;
  readonly active: boolean;
  readonly ink: Style;
}

export class RunnerPanel extends Frame {
  private readonly figures = new LivesAndSteps({ parent: this, height: 1 });
  private readonly progress = new Progress({ parent: this, top: 1 });

  setRunner(runner: Runner, { number, name, note, active, ink }: Player): void {
    const short = this.pen.fit(name, this.pen.width - 6 - note.length);
    this.setTitle(`${active ? '> ' : ''}${number} ${short}${note}`, ink, active ? ink : 'frame');
    this.figures.setData(runner);
    this.progress.setCell(runner.cell, ink);
  }
}

const MEANINGS: Meanings = [
  [Tile.life, 'life'],
  [Tile.poison, 'poison'],
  [Tile.trap, 'trap, back'],
  [Tile.ladder, 'ladder, ahead'],
];

/** The die, the legend and the chance to win. */
export class DiePanel extends Frame {
  readonly die = new Die({ parent: this });
  private readonly legend = new Legend({
    parent: this,
    left: DIE_WIDTH + 3,
    top: 1,
    height: MEANINGS.length,
  });
  private readonly columns = new Columns({ parent: this });
  private readonly caption = new Caption({ parent: this });

  setChances(chances: readonly Estimate[], name: string, style: Style): void {
    const { width, height } = this.pen;
    const latest = chances.at(-1);
    const figure = latest ? ` wins ${describeEstimate(latest)}` : '';
    this.legend.setData(MEANINGS);
    this.columns
      .showIf(latest)
      ?.place({ top: DIE_HEIGHT + (height > DIE_HEIGHT + 3 ? 1 : 0) })
      .setData({ values: chances.map(({ chance }) => chance), style });
    this.caption.setCaption(
      latest && { text: this.pen.fit(name, width - figure.length - 2) + figure, tone: 'plain' },
    );
  }
}
