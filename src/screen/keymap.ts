import type { Shortcut } from '../engine/menu';

/** A key's one record, which drives dispatch, the bottom line and the help. */
export interface KeySpec {
  readonly keys: readonly string[];
  readonly shown: string;
  readonly label: string;
  /** For the help, where the label is too short to explain. */
  readonly help?: string;
  /** Marks a key that gives a hint. A game without hints leaves that key off the bottom line and out of the help. */
  readonly hint?: boolean;
}

export interface Binding extends KeySpec {
  /** Works, but is left off the bottom line. */
  readonly hidden?: boolean;
  /** Whether the second click of a double click runs the binding again. */
  readonly takesDoubleClick?: boolean;
  /** For a binding of digits: how many of them have a use now, and so get a button on a touch screen. */
  readonly digits?: number;
  /** The text that the key puts on the clipboard. */
  readonly copies?: string;
  /** Later keys wait until a returned promise settles. `index` is that of a clicked target. */
  run(key: string, index?: number): void | Promise<void>;
}

export function bind(spec: KeySpec, run: Binding['run'], label = spec.label): Binding {
  return { keys: spec.keys, shown: spec.shown, label, hint: spec.hint, hidden: false, run };
}

/** The same binding, left off the bottom line. */
export function hidden(binding: Binding): Binding {
  return { ...binding, hidden: true };
}

export function bindShortcut({ key, label, hidden = false, run }: Shortcut): Binding {
  return { keys: [key], shown: key, label, hidden, run };
}

export function bindingFor(bindings: readonly Binding[], key: string): Binding | undefined {
  return bindings.find(({ keys }) => keys.includes(key));
}

const UP = ['up', 'k', 'wheel-up'];
const DOWN = ['down', 'j', 'wheel-down'];

export const KEYS = {
  move: { keys: [...UP, ...DOWN, 'home', 'end', 'page-up', 'page-down'], shown: '↑↓', label: 'move' },
  sideways: { keys: ['left', 'right', 'tab', 'shift-tab'], shown: '←→', label: 'change' },
  choose: { keys: ['enter'], shown: 'Enter', label: 'choose' },
  discard: { keys: ['d', 'delete'], shown: 'd', label: 'discard' },
  back: { keys: ['escape', 'q'], shown: 'Esc', label: 'back' },
  menu: { keys: ['escape', 'q'], shown: 'Esc', label: 'menu', help: 'save and go to the menu' },
  room: { keys: ['escape', 'q'], shown: 'Esc', label: 'room', help: 'the room; the clock runs on' },
  help: { keys: ['?'], shown: '?', label: 'help' },
  speed: { keys: ['+', '=', '-', '_'], shown: '+/-', label: 'speed', help: 'faster or slower' },
  skip: { keys: ['s'], shown: 's', label: 'skip to the end' },
  pause: { keys: ['space', 'p'], shown: 'Space', label: 'pause', help: 'pause or go on' },
  step: {
    keys: ['left', 'right', 'n', 'b', 'home', 'wheel-up', 'wheel-down'],
    shown: '←→',
    label: 'step',
    help: 'step; Home rewinds',
  },
  rematch: { keys: ['r'], shown: 'r', label: 'rematch' },
  replay: { keys: ['w'], shown: 'w', label: 'replay' },
  copy: { keys: ['c'], shown: 'c', label: 'copy' },
  exit: { keys: ['q'], shown: 'q', label: 'exit' },
} as const satisfies Record<string, KeySpec>;

export const REPLAY_KEYS: readonly KeySpec[] = [KEYS.pause, KEYS.step, KEYS.speed, KEYS.skip, KEYS.back];

/** Whether a key means back or forward. */
export function directionOf(key: string): -1 | 1 {
  return [...UP, 'left', 'shift-tab', 'home', 'page-up', 'b'].includes(key) ? -1 : 1;
}

/** Where one of `KEYS.move` leads in a list of `length`. Single steps, but not the wheel's, go round the ends if `wraps`. */
export function moved(index: number, key: string, length: number, page: number, wraps = false): number {
  const distance = { home: length, end: length, 'page-up': page, 'page-down': page }[key];
  const target = index + directionOf(key) * (distance ?? 1);
  if (wraps && distance === undefined && !key.startsWith('wheel') && length > 0)
    return (target + length) % length;
  return Math.max(0, Math.min(length - 1, target));
}
