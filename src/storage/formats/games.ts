import * as v from 'valibot';
import type { BattlePosition } from '../../games/battle/rules';
import type { Draws } from '../../engine/dice';
import type { QuestPosition } from '../../games/quest/rules';
import type { RacePosition } from '../../games/race/rules';
import { caption, identifier, timestamp, whole, type Format } from './format';
import { battlePosition, questPosition, racePosition } from './positions';
import {
  battleSetup,
  questSetup,
  raceSetup,
  type BattleSetup,
  type QuestSetup,
  type RaceSetup,
} from './setups';

export interface Setups {
  race: RaceSetup;
  battle: BattleSetup;
  quest: QuestSetup;
}

export interface Positions {
  race: RacePosition;
  battle: BattlePosition;
  quest: QuestPosition;
}

export type GameName = keyof Setups;

const SCHEMAS = {
  race: { setup: raceSetup, position: racePosition },
  battle: { setup: battleSetup, position: battlePosition },
  quest: { setup: questSetup, position: questPosition },
} satisfies Record<GameName, unknown>;

export const GAME_NAMES = Object.keys(SCHEMAS) as GameName[];

const UNRANKED_REASONS = ['seed', 'board', 'hint', 'auto', 'practice', 'restarted'] as const;
export type Unranked = (typeof UNRANKED_REASONS)[number];

/** What is fixed when a game begins. */
export interface GameRecord<G extends GameName = GameName> {
  readonly game: G;
  readonly id: string;
  readonly rules: number;
  readonly seed: string;
  /** The player at each seat. One player holds every seat, except in a race between two terminals. */
  readonly owners: readonly string[];
  readonly setup: Setups[G];
}

export interface Checkpoint<G extends GameName = GameName> {
  readonly step: number;
  readonly position: Positions[G];
  readonly draws: Draws;
  readonly choices: readonly number[];
}

/** What changes as a game goes on. */
export interface Progress<G extends GameName = GameName> extends Checkpoint<G> {
  readonly game: G;
  readonly id: string;
  readonly unranked: Unranked | null;
  readonly savedAt: string;
  /** For lists, which would otherwise have to read every setup. */
  readonly title: string;
  readonly standing: string;
  /** Names the one match that may write this game. Resuming changes it. */
  readonly holder: string;
}

export interface Replay<G extends GameName = GameName> extends GameRecord<G> {
  readonly choices: readonly number[];
  readonly unranked: Unranked | null;
  readonly finishedAt: string;
  readonly steps: number;
  readonly result: Positions[G];
}

const record = {
  id: identifier,
  rules: whole(1),
  seed: v.string(),
  owners: v.pipe(v.array(identifier), v.minLength(1)),
};
const played = { choices: v.array(whole(0, 2)), unranked: v.nullable(v.picklist(UNRANKED_REASONS)) };

export const GAME_FORMAT: Format<GameRecord> = {
  name: 'game',
  version: 1,
  sealed: true,
  schema: v.variant(
    'game',
    GAME_NAMES.map((game) => v.object({ game: v.literal(game), ...record, setup: SCHEMAS[game].setup })),
  ),
};

export const PROGRESS_FORMAT: Format<Progress> = {
  name: 'progress',
  version: 1,
  sealed: true,
  schema: v.variant(
    'game',
    GAME_NAMES.map((game) =>
      v.object({
        game: v.literal(game),
        id: identifier,
        ...played,
        step: whole(),
        position: SCHEMAS[game].position,
        draws: v.object({ moves: whole(), carries: whole(), fights: whole() }),
        savedAt: timestamp,
        title: caption,
        standing: caption,
        holder: v.string(),
      }),
    ),
  ),
};

export const REPLAY_FORMAT: Format<Replay> = {
  name: 'replay',
  version: 1,
  schema: v.variant(
    'game',
    GAME_NAMES.map((game) =>
      v.object({
        game: v.literal(game),
        ...record,
        ...played,
        finishedAt: timestamp,
        steps: whole(),
        result: SCHEMAS[game].position,
        setup: SCHEMAS[game].setup,
      }),
    ),
  ),
};
