import type { Standings } from '../../engine/standings';
import { bigHeight, bigWidth, largestScale, writeBig } from '../big-text';
import type { Pen } from '../pen';
import { Widget } from '../widgets/widget';

type Coming = Pick<Standings, 'round' | 'title' | 'shortTitle' | 'about' | 'secondsLeft' | 'pointless'>;

/** The round's title, what to do in it, and the gaps between them. */
const TEXT_ROWS = 7;

export class Countdown extends Widget<Coming> {
  protected override paint(
    pen: Pen,
    { round, title, shortTitle, about, secondsLeft, pointless }: Coming,
  ): void {
    const game = shortTitle.toUpperCase();
    const size = largestScale(
      this.screen.ascii,
      (size) => bigHeight(size) <= (pen.height - TEXT_ROWS) / 4 && bigWidth(game, size) <= pen.width - 4,
    );
    const heading = size > 0 ? bigHeight(size) + 1 : 0;
    const scale = 2 * Math.max(1, Math.floor((pen.height - heading - TEXT_ROWS - 2) / 5));
    const top = ((pen.height - heading - bigHeight(scale) - TEXT_ROWS + 1) >> 1) + heading;
    writeBig(pen, (pen.width - bigWidth(game, size)) >> 1, top - heading, {
      text: game,
      scale: size,
      style: 'title',
    });
    pen.centred(top, `Round ${round} · ${title}${pointless ? ' · for practice' : ''}`, 'title');
    const text = String(secondsLeft ?? 1);
    writeBig(pen, (pen.width - bigWidth(text, scale)) >> 1, top + 2, { text, scale, style: 'warning' });
    pen.wrap(about, 70, 3).forEach((line, row) => pen.centred(top + bigHeight(scale) + 3 + row, line));
  }
}
