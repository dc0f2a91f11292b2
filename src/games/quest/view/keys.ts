import type { KeySpec } from '../../../screen/keymap';

export const QUEST_KEYS = {
  pick: {
    keys: ['left', 'right', 'tab', 'up', 'k', 'down', 'j'],
    shown: '←→',
    label: 'pick',
    help: 'pick a die or a reward',
  },
  confirm: { keys: ['enter', 'space'], shown: 'Enter', label: 'move', help: 'move, or take the reward' },
  hint: { keys: ['h'], shown: 'h', label: 'hint', help: 'a hint (unranks the quest)' },
  skipFight: { keys: ['s', 'enter', 'space'], shown: 's', label: 'skip the fight' },
} as const satisfies Record<string, KeySpec>;
