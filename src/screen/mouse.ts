import type { Binding, KeySpec } from './keymap';

/** What a click on some cells means. */
export interface Target {
  /** A key to press, such as `enter`, or a kind of thing that an `onClick` binding takes, such as `die`. */
  readonly name: string;
  /** Which die, row or item was clicked. A key has no index. */
  readonly index?: number;
}

export const DOUBLE_CLICK_MS = 350;

/** Takes the clicks on the targets of this name. A double click counts once, and so never chooses twice. */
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

/** Keys that share one entry on the bottom line, such as `←→` or `+/-`, in the order shown, and the key that a click on the label presses. */
const KEY_GROUPS: readonly (readonly [keys: readonly string[], main: string])[] = [
  [['up', 'down', 'left', 'right'], 'down'],
  [['up', 'down'], 'down'],
  [['left', 'right'], 'right'],
  [['+', '-'], '+'],
  [['[', ']'], '['],
];

export function groupOf({ keys }: Pick<KeySpec, 'keys'>): (typeof KEY_GROUPS)[number] | undefined {
  return KEY_GROUPS.find(([group]) => group[0] === keys[0] && group.every((key) => keys.includes(key)));
}

/** The key that a click on an entry presses. `along` runs from 0 to 1 over the entry's keys, and past 1 over its label. */
export function keyAt({ keys }: Pick<KeySpec, 'keys'>, along: number): string {
  const [first = ''] = keys;
  const [group = [], main = first] = groupOf({ keys }) ?? [];
  return group[Math.floor(along * group.length)] ?? main;
}
