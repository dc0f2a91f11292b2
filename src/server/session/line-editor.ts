import type { Frontend } from '../../engine/front';
import { printable } from '../../text/printable';
import { graphemes, widthOf } from '../../text/width';

const MAX_LINE_LENGTH = 200;
const TOKENS = /\x1b(?:\[[0-?]*[ -/]*[@-~]|O.)|\r\n|[^]/gu;

/** Echo and line editing for a dumb terminal. Its client is in raw mode, and leaves both to the server. */
export function lineEditor(front: Frontend, write: (echo: string) => void): (text: string) => void {
  let typed = '';
  const erase = (tail: string): string => {
    typed = typed.slice(0, typed.length - tail.length);
    return '\b \b'.repeat(widthOf(tail));
  };
  return (text) => {
    let echo = '';
    const lines: string[] = [];
    for (const [token] of text.matchAll(TOKENS)) {
      if (token === '\x03') return front.stop('interrupt');
      if (token === '\x04' && typed === '') lines.push(token);
      else if (token === '\x7f' || token === '\b') echo += erase(graphemes(typed).at(-1) ?? '');
      else if (token === '\x15') echo += erase(typed);
      else if (/^[\r\n]/.test(token)) {
        lines.push(typed);
        typed = '';
        echo += '\n';
      } else if (typed.length < MAX_LINE_LENGTH && !token.startsWith('\x1b')) {
        typed += printable(token);
        echo += printable(token);
      }
    }
    if (echo !== '') write(echo);
    for (const line of lines) {
      if (line === '\x04') return front.endInput();
      front.input(`${line}\n`);
    }
  };
}
