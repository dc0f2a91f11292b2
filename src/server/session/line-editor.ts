import { printable } from '../../text/printable';
import { graphemes, widthOf } from '../../text/width';

export interface LineEvents {
  echo(text: string): void;
  line(text: string): void;
  interrupt(): void;
  end(): void;
}

const MAX_LINE_LENGTH = 200;
const TOKENS = /\x1b(?:\[[0-?]*[ -/]*[@-~]|O.)|\r\n|[^]/gu;

/** Echo and line editing for a dumb terminal. Its client is in raw mode, and leaves both to the server. */
export class LineEditor {
  private typed = '';

  constructor(private readonly events: LineEvents) {}

  read(text: string): void {
    let echo = '';
    const lines: string[] = [];
    for (const [token] of text.matchAll(TOKENS)) {
      if (token === '\x03') return this.events.interrupt();
      if (token === '\x04' && this.typed === '') lines.push(token);
      else if (token === '\x7f' || token === '\b') echo += this.erase(graphemes(this.typed).at(-1) ?? '');
      else if (token === '\x15') echo += this.erase(this.typed);
      else if (/^[\r\n]/.test(token)) {
        lines.push(this.typed);
        this.typed = '';
        echo += '\n';
      } else if (this.typed.length < MAX_LINE_LENGTH && !token.startsWith('\x1b')) {
        this.typed += printable(token);
        echo += printable(token);
      }
    }
    if (echo !== '') this.events.echo(echo);
    for (const line of lines) {
      if (line === '\x04') return this.events.end();
      this.events.line(line);
    }
  }

  private erase(tail: string): string {
    this.typed = this.typed.slice(0, this.typed.length - tail.length);
    return '\b \b'.repeat(widthOf(tail));
  }
}
