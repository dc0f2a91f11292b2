import { describeEstimate, estimateFor } from '../../../engine/odds/tracker';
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
  readonly runner: Runner;
  readonly number: number;
  readonly name: string;
  readonly note: string;
  readonly active: boolean;
  readonly ink: Style;
}

export class RunnerPanel extends Frame<Player> {
  private readonly figures = new LivesAndSteps({ parent: this, height: 1 });
  private readonly progress = new Progress({ parent: this, top: 1 });

  protected override arrange({ runner, number, name, note, active, ink }: Player): void {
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

interface Outlook {
  /** The first seat's chances, oldest first. */
  readonly chances: readonly Estimate[];
  /** Whose chances to show. */
  readonly seat: number;
  readonly name: string;
  readonly ink: Style;
}

/** The die, the legend and the chance to win. */
export class DiePanel extends Frame<Outlook> {
  readonly die = new Die({ parent: this });
  private readonly legend = new Legend({ parent: this, left: DIE_WIDTH + 3, top: 1, height: 4 });
  private readonly columns = new Columns({ parent: this });
  private readonly caption = new Caption({ parent: this, bottom: -1, height: 1 });

  protected override arrange({ chances, seat, name, ink }: Outlook): void {
    const { pen } = this;
    const own = chances.map((estimate) => estimateFor(seat, estimate));
    const latest = own.at(-1);
    const figure = latest ? ` wins ${describeEstimate(latest)}` : '';
    const text = pen.fit(name, pen.width - figure.length - 2) + figure;
    this.legend.setData(MEANINGS);
    this.columns.place({ top: DIE_HEIGHT + (pen.height > DIE_HEIGHT + 3 ? 1 : 0) });
    this.columns.showIf(latest)?.setData({ values: own.map(({ chance }) => chance), style: ink });
    this.caption.setData(latest ? { text, tone: 'plain' } : null);
  }
}
