import type { KeySpec } from '../../../screen/keymap';

export const QUEST_KEYS = {
  pick: {
    keys: ['left', 'right', 'tab', 'up', 'k', 'down', 'j'],
    shown: '←→',
    label: 'pick',
    help: 'pick a die or a reward',
  },
  confirm: { keys: ['enter', 'space'], shown: 'Enter', label: 'move', help: 'move, or take the reward' },
  walk: { keys: ['w'], shown: 'w', label: 'walk on', help: 'walk on over open path' },
  foes: { keys: ['f'], shown: 'f', label: 'foes', help: "the foes' stats" },
  hint: { keys: ['h'], shown: 'h', label: 'hint', hint: true, help: 'a hint (unranks the quest)' },
  skipFight: { keys: ['s', 'enter', 'space'], shown: 's', label: 'skip the fight' },
  mistake: { keys: ['m'], shown: 'm', label: 'mistake', help: 'go to the next mistake' },
  tryIt: { keys: ['t'], shown: 't', label: 'try', help: 'play on from here, unranked' },
} as const satisfies Record<string, KeySpec>;
