const LONGEST_LINE = 2000;

/** Cuts input into lines, however it is split into reads and whatever ends them. */
export class LineQueue {
  readonly lines: string[] = [];
  ended = false;
  private partial = '';
  private afterReturn = false;

  add(text: string): void {
    const parts = (this.afterReturn ? text.replace(/^\n/, '') : text).split(/\r\n|\r|\n/);
    this.afterReturn = text.endsWith('\r');
    parts[0] = this.partial + (parts[0] ?? '');
    this.partial = (parts.pop() ?? '').slice(0, LONGEST_LINE);
    for (const line of parts) this.lines.push(line.slice(0, LONGEST_LINE));
  }

  end(): void {
    if (this.partial !== '') this.add('\n');
    this.ended = true;
  }
}
