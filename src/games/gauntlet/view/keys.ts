import type { KeySpec } from '../../../screen/keymap';
import { PLANNER_KEYS } from '../../common/puzzle/view/keys';

export const GAUNTLET_KEYS = {
  ...PLANNER_KEYS,
  fight: { ...PLANNER_KEYS.fight, help: 'fight the plan, for one try' },
  recall: { keys: ['b'], shown: 'b', label: 'best try', help: 'go back to your best try' },
  hint: { keys: ['h'], shown: 'h', label: 'hint', hint: true, help: 'a hint (unranks the gauntlet)' },
  stop: { keys: ['x'], shown: 'x', label: 'stop', help: 'stop with your best score' },
  skip: { keys: ['s', 'enter', 'space'], shown: 's', label: 'skip the fights' },
  next: { keys: ['enter', 'space', 's', 'f'], shown: 'Enter', label: 'plan the next try' },
} as const satisfies Record<string, KeySpec>;
