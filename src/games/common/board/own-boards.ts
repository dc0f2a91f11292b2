import { promises as fs } from 'node:fs';
import path from 'node:path';
import { LRUCache } from 'lru-cache';
import type { Item } from '../../../engine/menu';
import type { Session } from '../../../engine/session';
import { readText } from '../../../input/file';
import { Problems } from '../../../input/problems';
import { UserError } from '../../../text/errors';
import { clipName } from '../../../text/name';
import { Tile, type Board } from './board';
import { parseBoard } from './file';
import { boardRowsOf } from './file-rows';
import type { BoardGame } from './moves';

const BOARDS_FOLDER = 'boards';
const MOST_BOARDS = 200;
const OWN_TILES: readonly string[] = [Tile.poison, Tile.monster];

/** A board, what is wrong with the file, or nothing for a board of another game. */
type Reading = { board: Board } | { problem: string } | { board?: never };

/** A menu asks again after every key that changes it, and a server has many menus. */
const readings = new LRUCache<string, Promise<Reading>>({ max: 2 * MOST_BOARDS });

function isForAnotherGame(text: string, { foreign }: BoardGame): boolean {
  const symbols = boardRowsOf(text, new Problems('')).flatMap((row) =>
    row.symbols.map((each) => each.toUpperCase()),
  );
  return OWN_TILES.every((tile) => symbols.includes(tile) === (tile === foreign));
}

async function parseFile(file: string, game: BoardGame): Promise<Reading> {
  const problems = new Problems(path.basename(file));
  const text = await readText(file, 'board file', problems);
  const board = text === undefined ? undefined : parseBoard(text, game, problems);
  if (board) return { board };
  return text !== undefined && isForAnotherGame(text, game) ? {} : { problem: problems.messages.join('\n') };
}

async function read(file: string, game: BoardGame): Promise<Reading> {
  const stats = await fs.stat(file).catch(() => undefined);
  if (!stats?.isFile()) return {};
  const key = [game.label, file, stats.ctimeMs, stats.mtimeMs, stats.size].join();
  const reading = readings.get(key) ?? parseFile(file, game);
  readings.set(key, reading);
  return reading;
}

/** A menu item for each of this game's boards in the save directory. Visitors are not shown a broken one. */
export async function ownBoardItems(
  { arcade: { disk, hosted } }: Session,
  game: BoardGame,
  play: (board: Board) => Promise<void>,
): Promise<Item[]> {
  const names = (await disk.list(BOARDS_FOLDER).catch(() => [])).filter((name) => !/^\.|~$/.test(name));
  const itemOf = async (name: string): Promise<Item[]> => {
    const file = disk.pathOf(path.join(BOARDS_FOLDER, name));
    const reading = await read(file, game);
    const choose = async (): Promise<void> => {
      const now = await read(file, game);
      if ('problem' in now && !hosted) throw new UserError(now.problem);
      if ('problem' in now || !now.board) throw new UserError('That board is no longer there.');
      await play(now.board);
    };
    const item = { key: `board ${name}`, label: clipName(name.replace(/(\.board)?\.\w{1,4}$/, '')), choose };
    if ('problem' in reading)
      return hosted ? [] : [{ ...item, value: 'broken', about: reading.problem.split('\n') }];
    const about = [`Play on ${hosted ? "the host's" : 'your own'} board. The game is unranked.`];
    return reading.board ? [{ ...item, value: 'board', about }] : [];
  };
  return (await Promise.all(names.sort().slice(0, MOST_BOARDS).map(itemOf))).flat();
}
