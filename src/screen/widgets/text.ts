import type { Line } from '../../engine/step';
import type { Target } from '../mouse';
import type { Pen } from '../pen';
import type { Style } from '../theme';
import { Frame } from './frame';
import { Widget } from './widget';

export interface Entry {
  readonly text: string;
  readonly tone: Line['tone'] | Style;
  /** In `Lines`, what a click on its row means. */
  readonly target?: Target;
}

export function inTone(tone: Entry['tone'], texts: readonly string[]): Entry[] {
  return texts.map((text) => ({ text, tone }));
}

/** Wraps each entry to at most `most` rows, which keep its tone. */
export function rowsOf(pen: Pen, entries: readonly Entry[], width: number, most: number): Entry[] {
  return entries.flatMap(({ text, tone }) => inTone(tone, pen.wrap(text, width, most)));
}

/** Rows of text, on the left or, with `align: 'center'`, in the middle. */
export class Lines extends Widget<readonly Entry[]> {
  protected override paint(pen: Pen, rows: readonly Entry[]): void {
    rows.forEach(({ text, tone, target }, y) => {
      if (this.align === 'center') pen.centred(y, text, tone);
      else pen.text(0, y, text, tone);
      if (target) pen.target(0, y, pen.width, 1, target);
    });
  }
}

/** A few words, or none, in the bottom border of a frame whose colour stays the same. */
export class Caption extends Widget<Entry | null> {
  protected override paint(pen: Pen, caption: Entry | null): void {
    pen.run(0, 0, pen.width, '─', 'frame');
    if (!caption) return;
    const [text, tone] = [
      ` ${pen.fit(caption.text, pen.width - 2)} `,
      caption.tone === 'plain' ? 'strong' : caption.tone,
    ];
    if (this.align === 'center') pen.centred(0, text, tone);
    else pen.text(0, 0, text, tone);
  }
}

class LogLines extends Widget<readonly Entry[]> {
  protected override paint(pen: Pen, lines: readonly Entry[]): void {
    const wrapped = lines.map((line) => rowsOf(pen, [line], pen.width, pen.height));
    // Below 0 when the oldest lines have scrolled off the top.
    let y = Math.min(0, pen.height - wrapped.flat().length);
    for (const rows of wrapped) {
      // A wrapped line shows whole or not at all: its last rows alone would mean nothing.
      if (y >= 0) rows.forEach(({ text, tone }, row) => pen.text(0, y + row, text, tone));
      y += rows.length;
    }
  }
}

/** The latest lines that fit, oldest first. A long line takes two rows. */
export class Log extends Frame {
  private readonly lines = new LogLines({ parent: this });

  /** `latest` is asked for as many lines as there is room for. */
  setLines(latest: (most: number) => readonly Entry[]): void {
    this.lines.setData(latest(this.lines.pen.height));
  }
}
