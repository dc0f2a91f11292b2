import type { Board } from '../games/common/board/board';
import { SeededDice } from './dice';
import { RULES_VERSION } from './rules';
import { randomQuestBoard } from '../games/quest/world';
import { randomRaceBoard, type Difficulty } from '../games/race/boards';
import type { Campaign } from '../input/campaigns';
import type { GameName, GameRecord, Setups } from '../storage/formats/games';
import type { Racer, RaceSetup } from '../storage/formats/setups';
import { randomHex } from '../storage/random';

/** A game that is decided on but for its seed. */
export interface NewGame<G extends GameName = GameName> {
  readonly game: G;
  readonly ownBoard: boolean;
  setup(seed: string): Setups[G];
}

export const COMPUTER: Racer = { name: 'Computer', computer: true };

export function person(name: string): Racer {
  return { name, computer: false };
}

export function newRace(players: RaceSetup['players'], course: Difficulty | Board): NewGame<'race'> {
  return {
    game: 'race',
    ownBoard: typeof course !== 'string',
    setup: (seed) =>
      typeof course === 'string'
        ? { board: randomRaceBoard(course, new SeededDice(seed, 'board')), difficulty: course, players }
        : { board: course, difficulty: null, players },
  };
}

export function newBattle({ id, title, cast, portraits }: Campaign, player: string): NewGame<'battle'> {
  return { game: 'battle', ownBoard: false, setup: () => ({ campaign: id, title, player, cast, portraits }) };
}

export function newQuest(name: string, board?: Board, day: string | null = null): NewGame<'quest'> {
  return {
    game: 'quest',
    ownBoard: board !== undefined,
    setup: (seed) => ({ board: board ?? randomQuestBoard(new SeededDice(seed, 'board')), name, day }),
  };
}

const AGAIN: { [G in GameName]: (setup: Setups[G], ownBoard: boolean) => NewGame<G> } = {
  race: ({ players, difficulty, board }) => newRace(players, difficulty ?? board),
  battle: (setup) => ({ game: 'battle', ownBoard: false, setup: () => setup }),
  quest: ({ name, board }, ownBoard) => newQuest(name, ownBoard ? board : undefined),
};

/** A rematch: the same players, with new dice and, unless it was chosen, a new board. */
export function planAgain<G extends GameName>({ game, setup }: GameRecord<G>, ownBoard: boolean): NewGame<G> {
  return AGAIN[game](setup, ownBoard);
}

export function recordOf<G extends GameName>(
  plan: NewGame<G>,
  owners: readonly string[],
  seed = randomHex(8),
): GameRecord<G> {
  return { game: plan.game, id: randomHex(8), rules: RULES_VERSION, seed, owners, setup: plan.setup(seed) };
}
