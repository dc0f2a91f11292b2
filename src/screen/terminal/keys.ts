import type { Cancel, Clock } from '../../engine/clock';
import { latinKey } from '../../text/letters';
import { applicationKey, characterKey, controlSequenceKey, oldMouseKey, type Key } from './sequences';

export type { Key };

const ESC = '\x1b';
const CTRL_C = '\x03';
const PASTE_START = '\x1b[200~';
const PASTE_END = '\x1b[201~';
const LONGEST_PASTE = 4096;
// A long paste comes in several reads, and the last read may be too short to look like a paste.
const LONG_READ = 256;
const PASTE_GAP_MS = 100;

// A lone Esc cannot be told from the start of an arrow key until nothing follows it.
export const ESCAPE_WAIT_MS = 100;
const SEQUENCE_WAIT_MS = 2000;

// The escape sequences, each with the function that makes it a key. The first match wins.
const SEQUENCES: readonly (readonly [RegExp, ((...parts: string[]) => Key | undefined)?])[] = [
  [/^\x1b\[M([^\x1b]{0,2}(?=\x1b)|[^\x1b]{3})/u, oldMouseKey],
  // The function keys of the Linux console, and rxvt's keys with Shift.
  [/^\x1b\[(?:\[[A-E]|\d+\$)/],
  [/^\x1b\[(?!M)([0-?]*[ -/]*)([@-Z\\-~])/, controlSequenceKey],
  [/^\x1bO\d?([@-~])/, applicationKey],
  // OSC, DCS and their kin: the terminal's own replies.
  [/^\x1b[\]PX^_][^\x00-\x1f\x9c]*(?:\x07|\x1b\\|\x9c)/],
];
const UNFINISHED_SEQUENCE = /^\x1b(?:\[M[^]{0,2}|\[\[|\[[0-?]{0,256}[ -/]{0,2}|O\d?)?$/u;
const UNFINISHED_REPLY = /^\x1b[\]PX^_][^\x00-\x1f]*\x1b?$/;
// What is left: a sequence that breaks off, or Alt with a key.
const NO_KEY = /^\x1b(?:\[[0-?]*[ -/]*|[\]PX^_][^\x00-\x1f]*|[^\x03\x1b])/u;
// Some terminals send Alt with an arrow as Esc and the arrow.
const ALT_ARROW = /^\x1b\x1b(?:[[O][A-DFH]|\[\d~)/;
// Esc alone, or Alt with a key that also opens a reply.
const MAY_BE_WHOLE = /^\x1b[\]PX^_]?$/;

/** Whether one read holds more different characters than fingers could have typed at once. */
function looksPasted(text: string): boolean {
  return new Set([...text].filter((character) => /[^\x00-\x20\x7fjk]/.test(latinKey(character)))).size >= 4;
}

function pasteOf(text: string): Key {
  return { name: 'paste', text: text.slice(0, LONGEST_PASTE).replace(/[\r\n]+$/, '') };
}

/**
 * Turns terminal input into keys. blessed's reader doubles Enter, and splits slow arrow keys and pastes.
 * readline, keypress, tty-events, terminal-kit and pi-tui each lose the text of a paste that never closes or
 * read it as keys, and each misreads split sequences, terminal replies or CR LF.
 */
export class KeyReader {
  private pending = '';
  private pasted: string | undefined = undefined;
  private afterReturn = false;
  private longPasteAt = -Infinity;
  private cancelWait: Cancel | undefined = undefined;

  constructor(
    private readonly clock: Clock,
    private readonly deliver: (key: Key) => void,
  ) {}

  read(text: string): void {
    this.stop();
    // Ctrl-C must work even if the end of a paste never comes.
    if (text === CTRL_C) [this.pending, this.pasted] = ['', undefined];
    // Alt and its key come in one read, so an Esc that ended the last read was a key of its own.
    if (this.pending === ESC && this.pasted === undefined && !/^[[O\]PX^_]/.test(text)) this.flush();
    if (this.pending === '' && this.pasted === undefined && this.readUnmarkedPaste(text)) return;
    this.pending += text;
    while (this.pending !== '' && (this.pasted === undefined ? this.readKey() : this.readPaste()));
    if (this.pending === '' && this.pasted === undefined) return;
    const mayBeWhole = this.pasted === undefined && MAY_BE_WHOLE.test(this.pending);
    this.cancelWait = this.clock.after(mayBeWhole ? ESCAPE_WAIT_MS : SEQUENCE_WAIT_MS, () => this.flush());
  }

  stop(): void {
    this.cancelWait?.();
  }

  /** Takes the pending input as complete. */
  private flush(): void {
    const rest = this.take(this.pending.length);
    if (rest === ESC && this.pasted === undefined) this.deliver({ name: 'escape' });
    else this.endPaste(rest);
  }

  private take(length: number): string {
    const taken = this.pending.slice(0, length);
    this.pending = this.pending.slice(length);
    return taken;
  }

  /** For a terminal without bracketed paste. Returns false when the text is keys. */
  private readUnmarkedPaste(text: string): boolean {
    const time = this.clock.now();
    const goesOn = time - this.longPasteAt < PASTE_GAP_MS;
    if (/[\x03\x1a\x1b]/.test(text) || !(goesOn || looksPasted(text))) return false;
    if (text.length >= LONG_READ) this.longPasteAt = time;
    this.afterReturn = text.endsWith('\r');
    this.deliver({ ...pasteOf(text), submit: !goesOn && /^[^\r\n]*(\r\n|\r|\n)$/.test(text) });
    return true;
  }

  /** Returns false when more input is needed. */
  private readKey(): boolean {
    const afterReturn = this.afterReturn;
    this.afterReturn = false;
    if (this.pending.startsWith(ESC)) return this.readEscape();
    const character = this.take((this.pending.codePointAt(0) ?? 0) > 0xffff ? 2 : 1);
    this.afterReturn = character === '\r';
    const key = characterKey(character);
    if (key && !(afterReturn && character === '\n')) this.deliver(key);
    return true;
  }

  private readEscape(): boolean {
    if (ALT_ARROW.test(this.pending)) this.take(1);
    for (const [pattern, keyOf] of SEQUENCES) {
      const [whole, ...parts] = pattern.exec(this.pending) ?? [];
      if (whole === undefined) continue;
      if (this.take(whole.length) === PASTE_START) this.pasted = '';
      const key = keyOf?.(...parts);
      if (key) this.deliver(key);
      return true;
    }
    if (UNFINISHED_SEQUENCE.test(this.pending)) return false;
    if (UNFINISHED_REPLY.test(this.pending)) {
      // A reply may be of any length, and only its end is of interest.
      this.pending = this.pending.slice(0, 2) + this.pending.slice(2).slice(-2);
      return false;
    }
    if (this.take(NO_KEY.exec(this.pending)?.[0].length ?? 1) === ESC) this.deliver({ name: 'escape' });
    return true;
  }

  private readPaste(): boolean {
    const end = this.pending.indexOf(PASTE_END);
    // The last few characters stay pending: they may be the start of the closing mark.
    const text = this.take(end < 0 ? Math.max(0, this.pending.length - PASTE_END.length + 1) : end);
    this.pasted = `${this.pasted}${text}`.slice(0, LONGEST_PASTE);
    if (end < 0) return false;
    this.take(PASTE_END.length);
    this.endPaste();
    return true;
  }

  private endPaste(rest = ''): void {
    const text = this.pasted;
    this.pasted = undefined;
    if (text !== undefined) this.deliver(pasteOf(text + rest));
  }
}
