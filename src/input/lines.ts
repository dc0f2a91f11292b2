import { grouped } from '../text/format';

/** Far beyond any real row. It bounds what splitting or matching one line can cost. */
export const MAX_LINE_LENGTH = 100_000;
export const LINE_TOO_LONG = `the line is longer than the limit of ${grouped(MAX_LINE_LENGTH)} characters`;

const LF = 10;
const CR = 13;
const FILLER = /^[\s,;|\0]*$|^\s*```\w*\s*$/;

/** Walks a text line by line, whatever its line ends, without ever holding a list of them. */
export class LineCursor {
  /** The present line, without its line end. */
  text = '';
  /** Counts from 1. */
  number = 0;
  /** Where the present line starts and ends in the source. */
  start = 0;
  end = -1;

  constructor(readonly source: string) {}

  advance(): boolean {
    const { source } = this;
    const crlf =
      this.end >= 0 && source.charCodeAt(this.end) === CR && source.charCodeAt(this.end + 1) === LF;
    const start = this.end + (crlf ? 2 : 1);
    if (start >= source.length) return false;
    let end = start;
    for (; end < source.length; end++) {
      const unit = source.charCodeAt(end);
      if (unit === LF || unit === CR) break;
    }
    this.start = start;
    this.end = end;
    this.text = source.slice(start, end);
    this.number++;
    return true;
  }

  /** Goes to the next line that is not blank, a row of empty cells or the fence of a pasted code block. */
  advanceToContent(): boolean {
    while (this.advance()) if (this.text !== '' && !FILLER.test(this.text)) return true;
    return false;
  }
}

export function startsWithHash(line: string): boolean {
  return line.trimStart().startsWith('#');
}
