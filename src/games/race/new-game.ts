import { SeededDice } from '../../engine/dice';
import type { NewGame } from '../../engine/new-game';
import type { Board } from '../common/board/board';
import { randomRaceBoard } from './rules/boards';
import type { Difficulty } from './rules/difficulty';
import type { RaceSetup, RaceTypes } from './schema';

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
