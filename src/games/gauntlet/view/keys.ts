import { KEYS, type KeySpec } from '../../../screen/keymap';

export const GAUNTLET_KEYS = {
  number: { keys: [...'123456789'], shown: '1-9', label: 'add, remove', help: 'add a guard, or take it out' },
  toggle: {
    keys: ['enter', 'space'],
    shown: 'Enter',
    label: 'add, remove',
    help: 'the same, for the guard at >',
  },
  move: { ...KEYS.move, help: 'move the >' },
  shift: { keys: ['left', 'right'], shown: '←→', label: 'reorder', help: 'fight it earlier or later' },
  undo: { keys: ['backspace', 'delete'], shown: 'Bksp', label: 'undo', help: 'take out the last guard' },
  clear: { keys: ['c'], shown: 'c', label: 'clear', help: 'empty the plan' },
  recall: { keys: ['b'], shown: 'b', label: 'best try', help: 'go back to your best try' },
  fight: { keys: ['f'], shown: 'f', label: 'fight', help: 'fight the plan, for one try' },
  hint: { keys: ['h'], shown: 'h', label: 'hint', hint: true, help: 'a hint (unranks the gauntlet)' },
  stop: { keys: ['x'], shown: 'x', label: 'stop', help: 'stop with your best score' },
  skip: { keys: ['s', 'enter', 'space'], shown: 's', label: 'skip the fights' },
  next: { keys: ['enter', 'space', 's', 'f'], shown: 'Enter', label: 'plan the next try' },
} as const satisfies Record<string, KeySpec>;
