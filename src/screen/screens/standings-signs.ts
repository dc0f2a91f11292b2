// What the big screen shows above its table.
import { bigHeight, bigWidth, largestScale, writeBig } from '../big-text';
import type { Pen } from '../pen';
import type { Style } from '../theme';
import { Widget } from '../widgets/widget';

const CHEER_WIDTH = 24;

/** With room for the letters that hang below the line. */
function lineHeight(scale: number): number {
  return 3 * scale + 1;
}

type TopLine = readonly [ways: readonly string[], status: string, cheer: string, heading: string];

/** The ways to join, each on a line of its own if there are lines enough, or else as many as fit on one. */
export class JoinLine extends Widget<TopLine> {
  protected override paint(pen: Pen, [[join, other], status, cheer, heading]: TopLine): void {
    const right = pen.textRight(pen.width - 1, 0, status, 'warning');
    if (!join) return;
    // A long hostname takes the label's place.
    const start = (y: number, label: string, way: string): number =>
      pen.measure(way) + 13 < right ? pen.text(1, y, label.padStart(9), 'quiet') : 0;
    const write = (x: number, y: number, way: string): number =>
      pen.text(x, y, ` ${way} `, 'selected', right - x - 1);
    let end = write(start(0, `${heading} `, join), 0, join);
    if (other && pen.height > 1) write(start(1, 'or ', other), 1, other);
    else if (other && !cheer && end + pen.measure(other) + 7 <= right)
      end = write(pen.text(end, 0, ' or ', 'quiet'), 0, other);
    if (right - end > 12) pen.text(end + 2, 0, cheer, 'good', right - end - 3);
  }
}

interface Signs {
  readonly code: string;
  readonly clock: string;
  readonly style: Style;
  readonly scale: number;
  readonly cheers: readonly string[];
  readonly headline: readonly string[];
}

/** The words in lines of big letters, or no lines if a word is too long. */
function bigLines(words: readonly string[], scale: number, width: number, between = ' '): string[] {
  const lines: string[] = [];
  for (const word of words) {
    if (bigWidth(word, scale) > width) return [];
    const longer = `${lines.at(-1)}${between}${word}`;
    if (lines.length > 0 && bigWidth(longer, scale) <= width) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

/** The room's code and the clock in big letters. Between them go the cheers, or else the headline if it fits. */
export class Band extends Widget<Signs> {
  /** Whether there is room to read a cheer between the code and the clock. */
  get holdsCheers(): boolean {
    if (this.hidden || !this.current) return false;
    const { code, clock, scale } = this.current;
    return this.pen.width - bigWidth(code, scale) - bigWidth(clock, scale) - 4 * scale - 4 >= CHEER_WIDTH;
  }

  protected override paint(pen: Pen, { code, clock, style, scale, cheers, headline }: Signs): void {
    const [top, height] = [scale >> 2, bigHeight(scale)];
    const clockLeft = pen.width - 2 - bigWidth(clock, scale);
    const left = 2 + bigWidth(code, scale) + 2 * scale;
    const width = clockLeft - left - (clock ? 2 * scale : 0);
    writeBig(pen, 2, top, { text: code, scale, style: 'title' });
    writeBig(pen, clockLeft, top, { text: clock, scale, style });
    if (cheers.length > 0 && this.holdsCheers)
      return cheers.slice(-height).forEach((cheer, y) => pen.text(left, top + y, cheer, 'good', width));

    // The name alone, where there is no room for the rest.
    const words = bigWidth(headline.join(' '), 1) > width ? headline.slice(0, 1) : headline;
    const linesAt = (size: number): string[] => bigLines(words, size, width);
    const size = largestScale(this.screen.ascii, (size) => {
      const { length } = linesAt(size);
      return length > 0 && size <= scale && length * lineHeight(size) - 1 <= height + (size >> 1);
    });
    if (size === 0) return;
    const lines = linesAt(size);
    const first = top + Math.max(0, (height - (lines.length - 1) * lineHeight(size) - bigHeight(size)) >> 1);
    lines.forEach((text, row) =>
      writeBig(pen, left + ((width - bigWidth(text, size)) >> 1), first + row * lineHeight(size), {
        text,
        scale: size,
        style: 'one',
      }),
    );
  }
}

interface Command {
  readonly lines: readonly string[];
  readonly code: string;
  readonly scale: number;
}

/** The whole address or command that joins in big letters, with the code at its end picked out. */
export class Invitation extends Widget<Command> {
  /** Returns the rows used, at most `rows`. Hides and returns 0 if the command does not fit. */
  announce(join: string | undefined, code: string, width: number, rows: number): number {
    // Neither the port nor the code is parted from the word that explains it.
    const between = join?.includes(' ') ? ' ' : '';
    const words = (between ? join?.match(/(?:-p |room )?\S+/g) : join?.split(/(?=:\d+\/|\/\w+$)/)) ?? [];
    const linesAt = (scale: number): string[] => bigLines(words, scale, width - 2, between);
    const heightAt = (scale: number): number => linesAt(scale).length * lineHeight(scale);
    const scale = largestScale(this.screen.ascii, (scale) => heightAt(scale) > 0 && heightAt(scale) <= rows);
    if (!this.showIf(scale > 0)) return 0;
    this.place({ height: heightAt(scale) }).setData({ lines: linesAt(scale), code, scale });
    return heightAt(scale);
  }

  protected override paint(pen: Pen, { lines, code, scale }: Command): void {
    lines.forEach((text, row) => {
      const [left, top] = [(pen.width - bigWidth(text, scale)) >> 1, 1 + row * lineHeight(scale)];
      writeBig(pen, left, top, { text, scale, style: 'one' });
      if (row < lines.length - 1) return;
      const codeLeft = left + bigWidth(text, scale) - bigWidth(code, scale);
      writeBig(pen, codeLeft, top, { text: code, scale, style: 'title' });
    });
  }
}
