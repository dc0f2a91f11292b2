import type { GameDefinition } from '../../engine/definition';
import { SeededDice } from '../../engine/dice';
import { person, type NewGame } from '../../engine/new-game';
import { boardLines, packBoard, type Board } from '../common/board/board';
import { costliest, describeMistake, hintAt } from './advice';
import { help } from './help';
import { dailyShareLine, narration } from './narration';
import { pacing } from './pacing';
import { prompts } from './prompts';
import { ranking } from './ranking';
import { Quest } from './rules';
import { randomQuestBoard } from './rules/world';
import { schema, type QuestTypes } from './schema';
import { reviewQuest } from './solver/review';
import { bestOption } from './solver/solution';

export function newQuest(name: string, board?: Board, day: string | null = null): NewGame<QuestTypes> {
  return {
    game: 'quest',
    unranked: board && 'board',
    setup: (seed) => ({ board: board ?? randomQuestBoard(new SeededDice(seed, 'board')), name, day }),
  };
}

export const quest: GameDefinition<QuestTypes> = {
  name: 'quest',
  rules: 1,
  schema,
  help,
  ranking,
  prompts,
  ...narration,
  ...pacing,
  create: ({ board }, from) => new Quest(board, from),
  seats: ({ name }) => [person(name)],
  autoChoice: (position, _seat, solution) => bestOption(solution, position),
  again: ({ name, board }, unranked) => newQuest(name, unranked === 'board' ? board : undefined),
  afterFirstGame: { knowsQuest: true },

  startFields: ({ board }, solution) => ({ board: boardLines(board), par: solution.par }),
  endFields: (_setup, _position, { par, luck, cost }) => ({ par, luck, cost }),

  solver: {
    job: ({ board }) => packBoard(board),
    hint: hintAt,
    review: reviewQuest,
    mistakes: ({ board }, review) =>
      costliest(review).map((mistake) => ({ step: mistake.step, text: describeMistake(board, mistake) })),
  },

  daily: {
    file: 'daily',
    dayOf: ({ day }) => day,
    newGame: (name, day) => newQuest(name, undefined, day),
    shareLine: dailyShareLine,
  },
};
