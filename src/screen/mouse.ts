import type { Binding, KeySpec } from './keymap';

/** What a click on some cells means. */
export interface Target {
  /** A key to press, such as `enter`, or a kind of thing that an `onClick` binding takes, such as `die`. */
  readonly name: string;
  /** Which of those things. A key has none. */
  readonly index?: number;
}

export const DOUBLE_CLICK_MS = 350;

/** Takes the clicks on the targets of this name. A double click counts once, so that it never chooses twice. */
export function onClick(name: string, run: (index: number) => void | Promise<void>): Binding {
  return { keys: [name], shown: '', label: '', hidden: true, run: (_, index = 0) => run(index) };
}

/** For rows that are worth selecting for their own sake: one click selects, and a second opens. */
export function onRowClick(
  name: string,
  selected: number,
  select: (index: number) => void,
  open: () => void | Promise<void>,
): Binding {
  return {
    ...onClick(name, (index) => (index === selected ? open() : void select(index))),
    takesDoubleClick: true,
  };
}

const KEYS_SHOWN_AS: Readonly<Record<string, string>> = {
  '↑': 'up',
  '↓': 'down',
  '←': 'left',
  '→': 'right',
  dn: 'down',
  lt: 'left',
  rt: 'right',
  esc: 'escape',
  del: 'delete',
};

/** Splits a hint such as `←→` or `+/-` into its parts, each with the key that it names, if any. */
export function keysShownIn(
  shown: string,
  { keys }: Pick<KeySpec, 'keys'>,
): (readonly [text: string, key?: string])[] {
  return (shown.match(/[a-z]+|[^]/gi) ?? []).map((text) => {
    const key = KEYS_SHOWN_AS[text.toLowerCase()] ?? text.toLowerCase();
    return keys.includes(key) ? [text, key] : [text];
  });
}

/** The key that a click on a hint's label presses: the one that goes forward, or else the first that it names. */
export function mainKey(spec: Pick<KeySpec, 'keys' | 'shown'>): string | undefined {
  const named = keysShownIn(spec.shown, spec).flatMap(([, key]) => key ?? []);
  return named.find((key) => ['down', 'right', 'enter'].includes(key)) ?? named[0] ?? spec.keys[0];
}
