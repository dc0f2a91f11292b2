import { expectArguments } from '../../input/arguments';
import { InputError } from '../../text/errors';
import { readBoard } from '../common/board/file';
import type { CommandContext } from '../entry';
import { newQuest } from './new-game';
import { QUEST_BOARD } from './rules/world';

type Context = CommandContext<{ daily: boolean; day: string; board: string }>;

export async function play(args: readonly string[], context: Context): Promise<number | void> {
  expectArguments(args, [], 0, 'quest [--daily] [--day DATE] [--board FILE]');
  const { daily, day, seed, board: file } = context.options;
  const dailyFlag = daily ? '--daily' : day && '--day';
  if (dailyFlag && (seed !== undefined || file !== undefined))
    throw new InputError(`${dailyFlag} cannot be used with ${seed === undefined ? '--board' : '--seed'}`);
  if (dailyFlag) return context.playDaily('quest', day);
  const board = file === undefined ? undefined : await readBoard(file, QUEST_BOARD);
  return context.play((name) => newQuest(name, board));
}
