import { KEYS, type KeySpec } from '../../../screen/keymap';

export const BATTLE_KEYS = {
  next: { keys: ['n', 'right'], shown: 'n', label: 'next turn', help: 'one step, then pause' },
  scroll: {
    keys: KEYS.move.keys,
    shown: '↑↓',
    label: 'scroll',
    help: 'scroll the status screen',
  },
} as const satisfies Record<string, KeySpec>;
