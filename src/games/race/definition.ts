import type { GameDefinition } from '../../engine/definition';
import { SeededDice } from '../../engine/dice';
import type { NewGame } from '../../engine/new-game';
import { capitalised } from '../../text/format';
import { boardLines, packBoard, type Board } from '../common/board/board';
import { difficultyItem } from './difficulty-item';
import { help } from './help';
import { narration } from './narration';
import { pacing } from './pacing';
import { ranking } from './ranking';
import { otherSeat, Race, SEATS } from './rules';
import { randomRaceBoard } from './rules/boards';
import type { Difficulty } from './rules/difficulty';
import { raceSettings, schema, type RaceSetup, type RaceTypes } from './schema';
import type { RaceJob } from './worker';

export function newRace(players: RaceSetup['players'], course: Difficulty | Board): NewGame<RaceTypes> {
  if (typeof course !== 'string')
    return { game: 'race', unranked: 'board', setup: () => ({ board: course, difficulty: null, players }) };
  return {
    game: 'race',
    setup: (seed) => ({
      board: randomRaceBoard(course, new SeededDice(seed, 'board')),
      difficulty: course,
      players,
    }),
  };
}

export const race: GameDefinition<RaceTypes> = {
  name: 'race',
  rules: 1,
  schema,
  help,
  ranking,
  ...narration,
  ...pacing,
  create: ({ board }, from) => new Race(board, from),
  seats: ({ players }) => players,
  again: ({ players, difficulty, board }) => newRace(players, difficulty ?? board),
  prompts: { question: ({ setup, seat }) => [`${setup.players[seat]?.name}, press Enter to throw.`] },

  challenge: {
    verb: 'throw',
    item: difficultyItem,
    offer(settings, rematchOf) {
      const difficulty = rematchOf?.difficulty ?? raceSettings(settings).difficulty;
      return { level: capitalised(difficulty), newGame: (...players) => newRace(players, difficulty) };
    },
  },

  startFields: ({ board }) => ({ board: boardLines(board) }),

  endFields: ({ players }, { runners }) => ({
    players: SEATS.map((seat) => {
      const { steps, turns, lives } = runners[seat];
      return { name: players[seat].name, steps, turns, lives };
    }),
  }),

  odds: {
    job: ({ board }, position): RaceJob => ({ board: packBoard(board), position }),
    turnOf: ({ runners }) => runners[0].turns,
    stepName: ({ players }, { runners, next }) =>
      `turn ${runners[0].turns}, ${players[otherSeat(next)].name}'s throw`,
    nameAt: ({ players }, seat) => players[seat]?.name ?? '',
    wonBySeatZero: ({ result }) => result?.winner === 0,
  },
};
