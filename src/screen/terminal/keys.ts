import type { Cancel, Clock } from '../../engine/clock';

export interface Key {
  /** `enter`, `up`, `ctrl-c`, `paste` and so on, or the character itself. */
  readonly name: string;
  /** What a text field would take from it. */
  readonly text?: string;
  /** For a burst of typing that looked like a paste: whether an Enter closed it. */
  readonly submit?: boolean;
}

const ESC = '\x1b';
const CTRL_C = '\x03';
const PASTE_START = '\x1b[200~';
const PASTE_END = '\x1b[201~';
const LONGEST_PASTE = 4096;
// A long paste comes in several reads, and the last may be too short to look like one.
const LONG_READ = 256;
const PASTE_GAP_MS = 100;

// A lone Esc cannot be told from the start of an arrow key until nothing follows it.
export const ESCAPE_WAIT_MS = 100;
const SEQUENCE_WAIT_MS = 2000;

const CONTROLS: Readonly<Record<string, string>> = {
  '\r': 'enter',
  '\n': 'enter',
  '\t': 'tab',
  '\x7f': 'backspace',
  '\b': 'backspace',
  '\x03': 'ctrl-c',
  '\x0c': 'ctrl-l',
  '\x15': 'ctrl-u',
  '\x1a': 'ctrl-z',
};

const SEQUENCES: Readonly<Record<string, string>> = {
  A: 'up',
  B: 'down',
  C: 'right',
  D: 'left',
  H: 'home',
  F: 'end',
  Z: 'shift-tab',
  OM: 'enter',
  '1~': 'home',
  '7~': 'home',
  '3~': 'delete',
  '4~': 'end',
  '8~': 'end',
  '5~': 'page-up',
  '6~': 'page-down',
};

const SEQUENCE = /^\x1b(?:\[\[[A-E]|\[([0-?]*)[ -/]*([@-Z\\-~])|O([@-~]))/;
const UNFINISHED_SEQUENCE = /^\x1b(?:\[\[|\[[0-?]{0,32}[ -/]{0,2}|O)?$/;

function sequenceName([, numbers = '', final, keypad]: RegExpExecArray): string | undefined {
  if (keypad) return SEQUENCES[`O${keypad}`] ?? SEQUENCES[keypad];
  return SEQUENCES[final === '~' ? `${numbers.split(';')[0]}~` : (final ?? '')];
}

/** Whether one read holds more different characters than fingers could have typed at once. */
function looksPasted(text: string): boolean {
  return new Set(text.replace(/[\x00-\x20\x7fjk]/g, '')).size >= 4;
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
  private pasted: string | undefined;
  private afterReturn = false;
  private longPasteAt = -Infinity;
  private cancelWait: Cancel | undefined;

  constructor(
    private readonly clock: Clock,
    private readonly deliver: (key: Key) => void,
  ) {}

  read(text: string): void {
    this.stop();
    // Ctrl-C must work even if the end of a paste never comes.
    if (text === CTRL_C) [this.pending, this.pasted] = ['', undefined];
    if (this.pending === '' && this.pasted === undefined && this.readUnmarkedPaste(text)) return;
    this.pending += text;
    while (this.pending !== '' && (this.pasted === undefined ? this.readKey() : this.readPaste()));
    if (this.pending === '' && this.pasted === undefined) return;
    const lone = this.pending === ESC && this.pasted === undefined;
    this.cancelWait = this.clock.after(lone ? ESCAPE_WAIT_MS : SEQUENCE_WAIT_MS, () => {
      const rest = this.take(this.pending.length);
      if (lone) this.deliver({ name: 'escape' });
      else this.endPaste(rest);
    });
  }

  stop(): void {
    this.cancelWait?.();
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
    const control = CONTROLS[character];
    if (control && !(afterReturn && character === '\n')) this.deliver({ name: control });
    else if (!/\p{Cc}/u.test(character))
      this.deliver({ name: character === ' ' ? 'space' : character, text: character });
    return true;
  }

  private readEscape(): boolean {
    const match = SEQUENCE.exec(this.pending);
    if (!match && UNFINISHED_SEQUENCE.test(this.pending)) return false;
    const name = match ? sequenceName(match) : 'escape';
    if (this.take(match?.[0].length ?? 1) === PASTE_START) this.pasted = '';
    else if (name) this.deliver({ name });
    return true;
  }

  private readPaste(): boolean {
    const end = this.pending.indexOf(PASTE_END);
    // The tail stays, as it may be the start of the closing mark.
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
