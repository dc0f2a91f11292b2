import { SeededDice } from '../../engine/dice';
import type { NewGame } from '../../engine/new-game';
import type { Board } from '../common/board/board';
import { randomQuestBoard } from './rules/world';
import type { QuestTypes } from './schema';

export function newQuest(name: string, board?: Board, day: string | null = null): NewGame<QuestTypes> {
  return {
    game: 'quest',
    unranked: board && 'board',
    codePrefix: board || day ? undefined : 'Q1',
    setup: (seed) => ({ board: board ?? randomQuestBoard(new SeededDice(seed, 'board')), name, day }),
  };
}
