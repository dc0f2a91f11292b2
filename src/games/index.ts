import { battle } from './battle';
import { descent } from './descent';
import type { GameEntry } from './entry';
import { gauntlet } from './gauntlet';
import { quest } from './quest';
import { race } from './race';

/** Every game, in the order of the menus. */
export const GAMES: readonly GameEntry[] = [race, battle, quest, gauntlet, descent];
