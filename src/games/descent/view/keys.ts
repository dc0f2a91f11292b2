import { KEYS, type KeySpec } from '../../../screen/keymap';
import { PLANNER_KEYS } from '../../common/puzzle/view/keys';

export const DESCENT_KEYS = {
  charm: { keys: ['tab', 'shift-tab'], shown: 'Tab', label: 'charm', help: 'try a charm; Enter takes it' },
  take: { keys: ['enter'], shown: 'Enter', label: 'take' },
  fight: { ...PLANNER_KEYS.fight, help: 'take the charm, and fight' },
  way: { keys: ['w'], shown: 'w', label: 'way', help: 'the way down, and its bosses' },
  look: { ...KEYS.move, label: 'look ahead' },
  stop: { keys: ['x'], shown: 'x', label: 'give up' },
  again: { ...PLANNER_KEYS.fight, label: 'fight again' },
  boss: { keys: ['b'], shown: 'b', label: 'to the boss', help: 'skip to the boss' },
  skip: { keys: ['s'], shown: 's', label: 'skip all', help: 'skip all the fights' },
  next: { keys: ['enter', 'space'], shown: 'Enter', label: 'go on' },
} as const satisfies Record<string, KeySpec>;
