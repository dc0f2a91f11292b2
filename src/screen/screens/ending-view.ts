import type { Comeback } from './comebacks';
import type { ReviewPicture } from '../game-view';
import type { Pen } from '../pen';
import { fitsScenery, type Scenery } from '../scenery';
import type { ScreenFront } from '../screen-front';
import { Frame } from '../widgets/frame';
import { Page } from '../widgets/page';
import { Lines, Log, rowsOf, type Entry } from '../widgets/text';
import { Widget } from '../widgets/widget';

const TALLEST_CHART = 28;
const RESULT_MARGINS = 4;
const SHARE_LABEL = 'Share: ';

/** Stands outside any frame, so that the line can be copied without borders. */
class ShareLine extends Widget<readonly string[]> {
  protected override paint(pen: Pen, rows: readonly string[]): void {
    const x = pen.text(1, 0, SHARE_LABEL, 'quiet');
    rows.forEach((row, y) => pen.text(x, y, row, 'key'));
  }
}

class ComebackLine extends Widget<readonly Comeback[]> {
  protected override paint(pen: Pen, comebacks: readonly Comeback[]): void {
    let x = 1;
    for (const { label, value, note } of comebacks) {
      x = pen.text(pen.text(x, 0, `${label}: `, 'quiet'), 0, value, 'key') + 3;
      if (note && comebacks.length === 1) pen.text(x, 0, note, 'quiet');
    }
  }
}

export class EndingView extends Page {
  private readonly result = new Frame({ parent: this.body });
  private readonly summary = new Lines({ parent: this.result, align: 'center' });
  /** Holds the game's story or review. */
  readonly panel = new Widget({ parent: this.body });
  private readonly log = new Log({ parent: this.body, title: 'How it ended' });
  private readonly share = new ShareLine({ parent: this.body, bottom: 0, height: 1 });
  private readonly comebacks = new ComebackLine({ parent: this, bottom: 0, height: 1, hidden: true });
  private readonly scenery: Scenery;

  constructor(front: ScreenFront) {
    super({ screen: front.display });
    this.scenery = front.createScenery(this.body);
  }

  /** Call this before `update`: the comebacks take the body's last row. */
  setComebacks(comebacks: readonly Comeback[]): void {
    this.body.place({ bottom: comebacks.length > 0 ? 1 : 0 });
    this.comebacks.showIf(comebacks.length > 0)?.setData(comebacks);
  }

  /** The afterword ends the headline if that still fits a row, and else begins the next line. */
  withAfterword([headline = '', ...details]: readonly string[], afterword: string | undefined): string[] {
    if (!afterword) return [headline, ...details];
    const joined = `${headline} ${afterword}`;
    if (this.pen.wrap(joined, this.width - RESULT_MARGINS).length === 1) return [joined, ...details];
    return [headline, `${afterword} ${details[0] ?? ''}`.trim(), ...details.slice(1)];
  }

  /** The summary starts with its headline. `log` is asked for as many lines as there is room for. With no `log`, the panel takes all the room. */
  update(
    summary: readonly Entry[],
    share: string | undefined,
    log: ((most: number) => readonly Entry[]) | undefined,
    picture: ReviewPicture | undefined,
  ): void {
    const room = this.body.pen;
    const rows = rowsOf(this.pen, summary, room.width - RESULT_MARGINS, 3);
    const margin = room.height >= 30 ? 1 : 0;
    const top = rows.length + 2 + 2 * margin;
    this.result
      .place({ height: top })
      .setTitle('Result', 'title', summary[0]?.tone === 'good' ? 'good' : 'bad');
    this.summary.place({ top: margin }).setData(rows);
    const shared = share ? this.pen.wrap(share, room.width - SHARE_LABEL.length - 1) : [];
    this.share.showIf(share)?.place({ height: shared.length }).setData(shared);
    const rest = room.height - top - shared.length;
    const pictured = picture && fitsScenery(this, rest - picture.below);
    const most = pictured ? picture.below : log && rest > TALLEST_CHART + 4 ? TALLEST_CHART : rest;
    const height = this.panel.children.length === 0 ? 0 : most;
    this.panel.place({ top, height });
    this.scenery
      .showIf(pictured)
      ?.place({ top: top + height, height: rest - height })
      .setSubject(picture?.troupe);
    this.log
      .showIf(!pictured && rest > height)
      ?.place({ top: top + height, height: rest - height })
      .setLines((most) => log?.(most) ?? []);
  }
}
