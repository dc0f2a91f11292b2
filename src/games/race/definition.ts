import type { GameDefinition } from '../../engine/definition';
import { capitalised } from '../../text/format';
import { boardLines, packBoard } from '../common/board/board';
import { difficultyItem } from './difficulty-item';
import { help } from './help';
import { narration } from './narration';
import { newRace } from './new-game';
import { pacing } from './pacing';
import { ranking } from './ranking';
import { otherSeat, Race, SEATS } from './rules';
import { raceSettings, schema, type RaceTypes } from './schema';
import type { RaceJob } from './worker';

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
