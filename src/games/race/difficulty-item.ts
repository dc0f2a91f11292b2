import type { Item } from '../../engine/menu';
import { cycle } from '../../engine/menu-items';
import type { Settings } from '../../storage/settings';
import { capitalised } from '../../text/format';
import { RACE_ITEMS } from './rules/boards';
import { DIFFICULTIES } from './rules/difficulty';
import { raceSettings } from './schema';

export function difficultyItem(settings: Settings, change: (changes: Partial<Settings>) => void): Item {
  const { difficulty } = raceSettings(settings);
  const { life, poison, trap, ladder } = RACE_ITEMS[difficulty];
  return {
    label: 'Difficulty',
    value: capitalised(difficulty),
    about: [
      `${life} lives, ${poison} poisons, ${trap} traps and ${ladder} ladders, scattered anew for every race.`,
      'Each difficulty has its own top 5.',
    ],
    adjust: (direction) => change({ difficulty: cycle(DIFFICULTIES, difficulty, direction) }),
  };
}
