import { basename } from 'node:path';
import { readBoard } from '../common/board/file';
import { turnsText } from '../common/report/figures';
import type { CommandContext } from '../entry';
import { QUEST_BOARD } from './rules/world';
import { solveQuest } from './solver/solve';

export async function odds([path = '']: readonly string[], context: CommandContext): Promise<void> {
  const { par } = solveQuest(await readBoard(path, QUEST_BOARD));
  if (context.options.json) return context.printJson({ par });
  context.print(
    `Quest on ${basename(path)}`,
    `Par is ${turnsText(par)} turns: the mean length under the best play.`,
  );
}
