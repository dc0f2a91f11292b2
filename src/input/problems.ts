import { InputError } from '../text/errors';
import { printable } from '../text/printable';
import { shorten } from '../text/width';

export const MAX_PROBLEMS = 10;
const VALUE_COLUMNS = 40;
const PATH_LENGTH = 200;

/** A value for a message. Control characters are spelled out, as they may be what is wrong with it. */
export function quoted(value: string): string {
  const visible = value
    .slice(0, VALUE_COLUMNS * 4)
    .replace(/[\x00-\x1f\x7f-\x9f]/g, (unit) => `\\x${unit.charCodeAt(0).toString(16).padStart(2, '0')}`);
  return `"${shorten(printable(visible), VALUE_COLUMNS, '...')}"`;
}

/** A path for a message. A long one keeps its end, where the file's name is. */
export function shownPath(path: string): string {
  if (path === '') return '""';
  return printable(path.length > PATH_LENGTH ? `...${path.slice(-PATH_LENGTH)}` : path);
}

/** A warning for a small space, where the file's name is enough. */
export function withoutFolder(warning: string): string {
  return warning.replace(/^(.*?): warning: /, (_, place: string) => `${place.split(/[\\/]/).at(-1)}: `);
}

/** What is wrong with one file. Readers stop when it is full, so a huge bad file costs no more than a small one. */
export class Problems {
  readonly messages: string[] = [];
  /** Doubts that do not stop the file from being used. */
  readonly warnings: string[] = [];

  constructor(readonly path: string) {}

  get found(): boolean {
    return this.messages.length > 0;
  }

  get full(): boolean {
    return this.messages.length >= MAX_PROBLEMS;
  }

  add(problem: string, line?: number): void {
    if (!this.full) this.messages.push(`${this.placeOf(line)}: ${problem}`);
  }

  warn(doubt: string, line?: number): void {
    if (this.warnings.length < MAX_PROBLEMS) this.warnings.push(`${this.placeOf(line)}: warning: ${doubt}`);
  }

  toError(): InputError {
    return new InputError(this.messages.join('\n'));
  }

  /** Lines count from 1, so 0 is no line. */
  private placeOf(line = 0): string {
    return `${shownPath(this.path)}${line === 0 ? '' : `:${line}`}`;
  }
}
