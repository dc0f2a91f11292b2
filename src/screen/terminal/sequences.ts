// What the characters and escape sequences that a terminal sends mean. The sources are xterm's "Control Sequences"
// and kitty's "Comprehensive keyboard handling in terminals".
import { latinKey } from '../../text/letters';

export interface Key {
  /** `enter`, `up`, `ctrl-c`, `paste`, `click`, `wheel-up` and so on, or a character in lower-case Latin. */
  readonly name: string;
  /** The text that the key types into a field. */
  readonly text?: string;
  /** For a burst of typing that looked like a paste: whether an Enter closed it. */
  readonly submit?: boolean;
  /** For the mouse: the cell under the pointer, from 0. */
  readonly at?: { readonly x: number; readonly y: number };
}

const CONTROLS: Readonly<Record<string, string>> = {
  '\r': 'enter',
  '\n': 'enter',
  '\t': 'tab',
  '\x7f': 'backspace',
  '\b': 'backspace',
  '\x1b': 'escape',
};

const FUNCTION_KEYS: Readonly<Record<string, string>> = {
  A: 'up',
  B: 'down',
  C: 'right',
  D: 'left',
  H: 'home',
  F: 'end',
  Z: 'shift-tab',
  '1~': 'home',
  '7~': 'home',
  '3~': 'delete',
  '4~': 'end',
  '8~': 'end',
  '5~': 'page-up',
  '6~': 'page-down',
};

// kitty numbers the keypad's keys from 57399, in this order.
const KITTY_KEYPAD = {
  first: 57399,
  characters: '0123456789./*-+\r=,',
  names: ['left', 'right', 'up', 'down', 'page-up', 'page-down', 'home', 'end', undefined, 'delete'],
};
const [SHIFT, CTRL, CAPS_LOCK, NUM_LOCK] = [1, 4, 64, 128];
const RELEASED = 3;

const BUTTONS: Readonly<Record<number, string>> = { 0: 'click', 64: 'wheel-up', 65: 'wheel-down' };
// Shift, Alt and Ctrl.
const MOUSE_MODIFIERS = 4 | 8 | 16;

function named(name: string | undefined): Key | undefined {
  return name === undefined ? undefined : { name };
}

export function characterKey(character: string): Key | undefined {
  if (CONTROLS[character]) return named(CONTROLS[character]);
  if (/[\x01-\x1a]/.test(character))
    return { name: `ctrl-${String.fromCharCode(0x60 + character.charCodeAt(0))}` };
  if (/\p{Cc}/u.test(character)) return undefined;
  const name = latinKey(character);
  return { name: name === ' ' ? 'space' : name, text: character };
}

/** What a terminal sends for a key that can be bound. */
export function sequenceOf(name: string): string {
  const codeIn = (names: typeof CONTROLS): string | undefined =>
    Object.keys(names).find((code) => names[code] === name);
  const final = codeIn(FUNCTION_KEYS);
  return final ? `\x1b[${final}` : (codeIn(CONTROLS) ?? (name === 'space' ? ' ' : name));
}

function mouseKey(button: number, column: number, row: number): Key | undefined {
  const name = BUTTONS[button & ~MOUSE_MODIFIERS];
  return name && column > 0 && row > 0 ? { name, at: { x: column - 1, y: row - 1 } } : undefined;
}

/** `ESC [ M` and three bytes, from a terminal that has no better form. `InputDecoder` keeps each byte a character. */
export function oldMouseKey(bytes: string): Key | undefined {
  const [button = 0, column = 0, row = 0] = [...bytes].map((byte) => byte.charCodeAt(0) - 0x20);
  return /^[ -\xff]{3}$/.test(bytes) ? mouseKey(button, column, row) : undefined;
}

/** `ESC O` and a letter: an arrow, or the keypad, where the letter is the key's own character plus 64. */
export function applicationKey(letter: string): Key | undefined {
  if (/[Mj-y]/.test(letter)) return characterKey(String.fromCharCode(letter.charCodeAt(0) - 0x40));
  return letter === 'X' ? characterKey('=') : named(FUNCTION_KEYS[letter]);
}

/** A key that is sent as its Unicode number and the modifiers held with it. */
function numberedKey([code = 0, shifted]: readonly number[], modifiers: number): Key | undefined {
  const held = (modifiers - 1) & ~(CAPS_LOCK | NUM_LOCK);
  if (held & ~(SHIFT | CTRL) || code > 0x10ffff || (shifted ?? 0) > 0x10ffff) return undefined;
  const { first, characters, names } = KITTY_KEYPAD;
  const plain = characters[code - first] ?? String.fromCodePoint(code);
  if (/\p{Private_Use}/u.test(plain)) return named(names[code - first - characters.length]);
  if (held & CTRL) return /^[a-z]$/.test(latinKey(plain)) ? { name: `ctrl-${latinKey(plain)}` } : undefined;
  if (!(held & SHIFT)) return characterKey(plain);
  if (plain === '\t') return { name: 'shift-tab' };
  return characterKey(shifted ? String.fromCodePoint(shifted) : plain.toUpperCase());
}

/** `ESC [`, parameters and a final character. A terminal's replies have this form too, and are no key. */
export function controlSequenceKey(parameters: string, final: string): Key | undefined {
  if (final === 'M' && /^<\d+;\d+;\d+$/.test(parameters)) {
    const [button = 0, column = 0, row = 0] = parameters.slice(1).split(';').map(Number);
    return mouseKey(button, column, row);
  }
  if (!/^[\d:;]*$/.test(parameters)) return undefined;
  const [codes = [], [modifiers, event] = [], third = []] = parameters
    .split(';')
    .map((part) => part.split(':').map(Number));
  if (event === RELEASED) return undefined;
  if (final === 'u') return numberedKey(codes, modifiers || 1);
  if (final === '~' && codes[0] === 27) return numberedKey(third, modifiers || 1);
  return named(FUNCTION_KEYS[final === '~' ? `${codes[0]}~` : final]);
}
