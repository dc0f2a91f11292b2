import type { Line } from '../../engine/step';
import type { Pen, TextFitter } from '../pen';
import type { Style } from '../theme';
import { Frame } from './frame';
import { Widget, type WidgetOptions } from './widget';

export interface Entry {
  readonly text: string;
  readonly tone: Line['tone'] | Style;
}

export function inTone(tone: Entry['tone'], texts: readonly string[]): Entry[] {
  return texts.map((text) => ({ text, tone }));
}

/** Wraps each entry to at most `most` rows, which keep its tone. */
export function rowsOf(fitter: TextFitter, entries: readonly Entry[], width: number, most: number): Entry[] {
  return entries.flatMap(({ text, tone }) => inTone(tone, fitter.wrap(text, width, most)));
}

/** Rows of text, on the left or, with `align: 'center'`, in the middle. */
export class Lines extends Widget<readonly Entry[]> {
  protected override paint(pen: Pen, rows: readonly Entry[]): void {
    rows.forEach(({ text, tone }, y) =>
      this.options.align === 'center' ? pen.centred(y, text, tone) : pen.text(0, y, text, tone),
    );
  }
}

/** A few words in the bottom border of a frame. */
export class Caption extends Lines {
  constructor(options: WidgetOptions) {
    super({ bottom: -1, height: 1, ch: '─', fill: 'frame', ...options });
  }

  setCaption(caption: Entry | undefined): void {
    const tone = caption?.tone === 'plain' ? 'strong' : caption?.tone;
    this.setData(
      caption && tone ? [{ text: ` ${this.fitter.fit(caption.text, this.width - 2)} `, tone }] : [],
    );
  }
}

/** The latest lines that fit, oldest first. A long line takes two rows. */
export class Log extends Frame<readonly Entry[]> {
  protected override paint(pen: Pen, lines: readonly Entry[]): void {
    const rows = rowsOf(pen, lines, pen.width, 2).slice(-pen.height);
    rows.forEach(({ text, tone }, y) => pen.text(0, y, text, tone));
  }
}
