import type { BattleEvent } from '../games/battle/rules';
import type { Game } from './rules';
import type { QuestEvent } from '../games/quest/rules';
import type { RaceEvent, RaceSeat } from '../games/race/rules';
import type { Review } from '../games/quest/solver/review';
import type { QuestSolution } from '../games/quest/solver/solution';
import type { GameName, Positions, Setups } from '../storage/formats/games';
import type { ListName, ScoreEntry } from '../storage/formats/scores';
import type { Estimate, OddsRequest, OddsService } from './workers/service';

export interface Events {
  race: RaceEvent;
  battle: BattleEvent;
  quest: QuestEvent;
}

export type Cue = 'throw' | 'walk' | 'bounce' | 'trap' | 'ladder' | 'drain';

/** What is on show at one moment: a step, or the part of it that has been revealed. */
export interface Scene<G extends GameName = GameName> {
  readonly before: Positions[G];
  readonly events: readonly Events[G][];
  readonly position: Positions[G];
  /** Set while the step is still being acted out. */
  readonly cue?: Cue;
}

/** One whole step of the rules. */
export interface Step<G extends GameName = GameName> extends Scene<G> {
  /** How many steps have been played, this one included. */
  readonly number: number;
}

export interface AnimationFrame<G extends GameName = GameName> extends Scene<G> {
  readonly ms: number;
}

export type Tone = 'plain' | 'quiet' | 'good' | 'bad' | 'critical' | 'trap' | 'ladder' | 'poison';

export interface Line {
  readonly text: string;
  readonly tone: Tone;
  /** Where things now stand, for readers who cannot see the screen. */
  readonly standing?: string;
}

export interface Summary {
  readonly headline: Line;
  readonly details: readonly string[];
}

export interface Score {
  readonly list: ListName;
  readonly seat: RaceSeat;
  readonly entry: Omit<ScoreEntry, 'date' | 'guest' | 'player' | 'id' | 'replay'>;
}

/** All that playing, saving, narrating and ranking need to know of one game. */
export interface GameDefinition<G extends GameName> {
  title(setup: Setups[G]): string;
  create(setup: Setups[G], from?: Positions[G]): Game<Positions[G], Events[G]>;
  /** The person whose key the next step waits for. */
  waitsFor(setup: Setups[G], position: Positions[G]): RaceSeat | undefined;
  /** The frames that lead up to a step's position. */
  animate(setup: Setups[G], step: Step<G>, delayMs: number): AnimationFrame<G>[];
  /** How long a step's position stays on show, after an animation that took `animatedMs`. */
  rest(step: Step<G>, delayMs: number, animatedMs: number): number;
  welcome(setup: Setups[G], solution?: QuestSolution): Line[];
  narrate(setup: Setups[G], scene: Scene<G>): Line[];
  /** More lines for plain mode, where a screen shows a table. */
  tabulate?(setup: Setups[G], position: Positions[G]): Iterable<string>;
  /** The position in a few words, for lists. */
  standing(setup: Setups[G], position: Positions[G]): string;
  summary(setup: Setups[G], position: Positions[G], review?: Review): Summary;
  /** The finished game's claim to a top 5 place, or why it has none. */
  score(setup: Setups[G], position: Positions[G], review?: Review): Score | string;
  /** The fields of the JSON `start` event, and those that `end` has beyond the rules' own. */
  startFields(setup: Setups[G], solution?: QuestSolution): object;
  endFields?(setup: Setups[G], position: Positions[G], review?: Review): object;
  /** For a game of pure luck: the chance to win. */
  readonly odds?: {
    chance(
      service: OddsService,
      setup: Setups[G],
      position: Positions[G],
      request: OddsRequest,
    ): Promise<Estimate | undefined>;
    turnOf(position: Positions[G]): number;
    /** The step that led to a position. */
    stepName(setup: Setups[G], position: Positions[G]): string;
    /** Whose chance it is, at a seat. */
    nameAt(setup: Setups[G], seat: RaceSeat): string;
    wonBySeatZero(position: Positions[G]): boolean;
  };
  /** For a game with choices: its solution, and the best choice by it. */
  readonly skill?: {
    solve(service: Pick<OddsService, 'quest'>, setup: Setups[G]): Promise<QuestSolution>;
    best(solution: QuestSolution, position: Positions[G]): number;
    review(solution: QuestSolution, seed: string, choices: readonly number[]): Review;
  };
}
