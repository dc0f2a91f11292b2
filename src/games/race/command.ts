import { COMPUTER, person } from '../../engine/new-game';
import { expectArguments } from '../../input/arguments';
import { readBoard } from '../common/board/file';
import type { CommandContext } from '../entry';
import { newCaucus, peopleAt } from './caucus/new-game';
import { newRace } from './definition';
import { RACE_BOARD } from './rules/boards';
import type { Difficulty } from './rules/difficulty';
import { raceSettings } from './schema';

type Context = CommandContext<{ difficulty: Difficulty; players: number; board: string }>;

export async function play(args: readonly string[], context: Context): Promise<number | void> {
  expectArguments(args, [], 0, 'race [--difficulty LEVEL] [--players N] [--board FILE]');
  const { options } = context;
  const board = options.board === undefined ? undefined : await readBoard(options.board, RACE_BOARD);
  return context.play((name, settings) => {
    const { secondName, difficulty } = raceSettings(settings);
    const { players = 1 } = options;
    const course = board ?? options.difficulty ?? difficulty;
    if (players > 2) return newCaucus(peopleAt(name, settings, players), course);
    return newRace([person(name), players === 2 ? person(secondName) : COMPUTER], course);
  });
}
