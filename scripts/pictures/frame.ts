import type { Terminal } from '@xterm/headless';

export interface Word {
  readonly column: number;
  readonly ink: string;
  readonly bold: boolean;
  text: string;
}

/** A screen as colours, two pixels to a cell, and the words over them. */
export interface Frame {
  /** In ms from the first frame. */
  readonly at: number;
  readonly pixels: readonly (readonly string[])[];
  readonly words: readonly (readonly Word[])[];
}

/** The painted themes use none of the first 16, which differ between terminals. */
function colour(index: number) {
  const level = (step: number) => (step === 0 ? 0 : 55 + 40 * step);
  const cube = [36, 6, 1].map((unit) => level(Math.floor((index - 16) / unit) % 6));
  const parts = index >= 232 ? Array<number>(3).fill(8 + 10 * (index - 232)) : cube;
  return `#${parts.map((part) => part.toString(16).padStart(2, '0')).join('')}`;
}

export function frameOf(terminal: Terminal, at: number): Frame {
  const [pixels, words] = [[] as string[][], [] as Word[][]];
  for (let row = 0; row < terminal.rows; row++) {
    const [upper, lower, line] = [[] as string[], [] as string[], [] as Word[]];
    for (let column = 0; column < terminal.cols; column++) {
      const cell = terminal.buffer.active.getLine(row)!.getCell(column)!;
      const colours = [colour(cell.getFgColor()), colour(cell.getBgColor())];
      const [ink, paper] = cell.isInverse() ? colours.reverse() : colours;
      const [text, bold, last] = [cell.getChars() || ' ', Boolean(cell.isBold()), line.at(-1)];
      // A font would leave seams between blocks.
      upper.push('█▀'.includes(text) ? ink : paper);
      lower.push('█▄'.includes(text) ? ink : paper);
      if (' █▀▄'.includes(text)) continue;
      if (last?.ink === ink && last.bold === bold && last.column + last.text.length === column)
        last.text += text;
      else line.push({ column, ink, bold, text });
    }
    pixels.push(upper, lower);
    words.push(line);
  }
  return { at, pixels, words };
}
