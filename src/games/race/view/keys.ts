import type { KeySpec } from '../../../screen/keymap';

export const RACE_KEYS = {
  throw: { keys: ['space', 'enter'], shown: 'Space', label: 'throw', help: 'throw the die' },
  auto: { keys: ['a'], shown: 'a', label: 'auto', help: 'throw automatically, or stop' },
} as const satisfies Record<string, KeySpec>;
