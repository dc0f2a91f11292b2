import { KEYS, type KeySpec } from '../../../../screen/keymap';

export const PLANNER_KEYS = {
  number: { keys: [...'123456789'], shown: '1-9', label: 'pick', help: 'add a guard, or take it out' },
  toggle: {
    keys: ['enter', 'space'],
    shown: 'Enter',
    label: 'pick',
    help: 'the same, for the guard at >',
  },
  move: { ...KEYS.move, help: 'move the >' },
  shift: { keys: ['left', 'right'], shown: '←→', label: 'reorder', help: 'fight it earlier or later' },
  undo: { keys: ['backspace', 'delete'], shown: 'Bksp', label: 'undo', help: 'take out the last guard' },
  clear: { keys: ['c'], shown: 'c', label: 'clear', help: 'empty the plan' },
  pin: { keys: ['p'], shown: 'p', label: 'pin', help: 'pin the plan, to compare' },
  fight: { keys: ['f'], shown: 'f', label: 'fight', help: 'fight the plan' },
} as const satisfies Record<string, KeySpec>;
