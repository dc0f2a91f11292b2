import { GameList } from '../../src/engine/game-list';
import { GameRunner } from '../../src/engine/match/runner';
import { replayProblem } from '../../src/engine/match/verify';
import { battle } from '../../src/games/battle/definition';
import { descent } from '../../src/games/descent/definition';
import { gauntlet } from '../../src/games/gauntlet/definition';
import { quest } from '../../src/games/quest/definition';
import type { QuestPosition } from '../../src/games/quest/rules';
import { race } from '../../src/games/race/definition';
import type { Checkpoint, GameRecord, Replay } from '../../src/storage/formats/games';

export const GAME_LIST = new GameList([race, battle, quest, gauntlet, descent]);
export const FORMATS = GAME_LIST.formats;

export const definitionOf = (record: { game: string; rules?: number }) => GAME_LIST.definitionOf(record);
export const runnerOf = (record: GameRecord, from?: Checkpoint) =>
  new GameRunner(definitionOf(record), record, from);
export const problemIn = (replay: Replay) => replayProblem(definitionOf(replay), replay);

/** How many options a quest's next step has. */
export const optionCount = ({ phase }: QuestPosition) => ({ pick: 2, reward: 3 })[phase as string] ?? 0;
