import { expectArguments } from '../../input/arguments';
import { InputError } from '../../text/errors';
import { readBoard } from '../common/board/file';
import type { CommandContext } from '../entry';
import { newQuest } from './new-game';
import { QUEST_BOARD } from './rules/world';

type Context = CommandContext<{ daily: boolean; board: string }>;

export async function play(args: readonly string[], context: Context): Promise<number | void> {
  expectArguments(args, [], 0, 'quest [--daily] [--board FILE]');
  const { daily, seed, board: file } = context.options;
  if (daily && (seed !== undefined || file !== undefined))
    throw new InputError(`--daily cannot be used with ${seed === undefined ? '--board' : '--seed'}`);
  if (daily) return context.playDaily('quest');
  const board = file === undefined ? undefined : await readBoard(file, QUEST_BOARD);
  return context.play((name) => newQuest(name, board));
}
