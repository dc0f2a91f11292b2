import type { Pen } from '../pen';
import { Frame } from '../widgets/frame';
import { Page } from '../widgets/page';
import { Lines, Log, rowsOf, type Entry } from '../widgets/text';
import { Widget } from '../widgets/widget';

const TALLEST_CHART = 28;

/** Outside any frame, so that it can be copied without borders. */
class ShareLine extends Widget<string> {
  protected override paint(pen: Pen, share: string): void {
    pen.text(pen.text(1, 0, 'Share: ', 'quiet'), 0, share, 'key');
  }
}

export class EndingView extends Page {
  private readonly result = new Frame({ parent: this.body });
  private readonly summary = new Lines({ parent: this.result, align: 'center' });
  /** Holds the game's chart, if it has one. */
  readonly panel = new Widget({ parent: this.body });
  private readonly log = new Log({ parent: this.body, title: 'How it ended' });
  private readonly share = new ShareLine({ parent: this.body, bottom: 0, height: 1 });

  /** The summary starts with its headline. `log` is asked for as many lines as there is room for; without it, the panel takes all. */
  update(
    summary: readonly Entry[],
    share: string | undefined,
    log: ((most: number) => readonly Entry[]) | undefined,
  ): void {
    const room = this.body.pen;
    const rows = rowsOf(this.pen, summary, room.width - 4, 3);
    const margin = room.height >= 30 ? 1 : 0;
    const top = rows.length + 2 + 2 * margin;
    this.result
      .place({ height: top })
      .setTitle('Result', 'title', summary[0]?.tone === 'good' ? 'good' : 'bad');
    this.summary.place({ top: margin }).setData(rows);
    this.share.showIf(share)?.setData(share ?? '');
    const rest = room.height - top - (share ? 1 : 0);
    const height =
      this.panel.children.length === 0 ? 0 : log && rest > TALLEST_CHART + 4 ? TALLEST_CHART : rest;
    this.panel.place({ top, height });
    this.log
      .showIf(rest > height)
      ?.place({ top: top + height, height: rest - height })
      .setLines((most) => log?.(most) ?? []);
  }
}
