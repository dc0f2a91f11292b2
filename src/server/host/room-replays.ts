import { promises as fs } from 'node:fs';
import path from 'node:path';
import { encode } from '../../storage/formats/format';
import { RoomFiles } from '../../storage/room-files';
import { causeOf, UserError } from '../../text/errors';
import { count } from '../../text/format';
import type { Community } from '../community';
import { gamesOfRound } from '../rooms/past-rounds';
import { tableLines, type Reply } from './reply';
import { roomNamed } from './rooms';

/** Writes the games of every round that is over as replay files. A file is named by ids, so no name becomes a path. */
export async function writeRoomReplays(community: Community, code: string, folder: string): Promise<Reply> {
  const { arcade, store } = community;
  const { state } = await roomNamed(community, code);
  const refuse = (error: unknown): never => {
    throw new UserError(`Cannot write to ${folder}: ${causeOf(error)}.`);
  };
  const replays = [];
  const warnings = [];
  await fs.mkdir(folder, { recursive: true }).catch(refuse);
  for (const [index, { id }] of state.results.entries()) {
    // The room's file has the latest round, whose own file may not be written yet.
    const latest = [state.round, state.homework?.round].find((round) => round?.id === id);
    const round =
      id === undefined ? undefined : (latest ?? (await new RoomFiles(store.access).round(code, id).read()));
    if (!round) warnings.push(`The games of round ${index + 1} are not stored.`);
    for (const { members, replay } of round ? await gamesOfRound(arcade, state, round) : []) {
      const file = path.resolve(folder, `${code}-round-${index + 1}-${replay.id}.json`);
      await fs.writeFile(file, encode(arcade.games.formats.replay, replay)).catch(refuse);
      const players = members.map(({ name }) => name);
      replays.push({ round: index + 1, players, cutShort: replay.cutShort === true, file });
    }
  }
  const rows = replays.map(({ round, players, file }) => [
    String(round),
    path.basename(file),
    players.join(', '),
  ]);
  return {
    lines: [
      `Wrote ${count(replays.length, 'replay')} to ${path.resolve(folder)}. "wonderland replay FILE" shows one.`,
      ...(rows.length > 0 ? ['', ...tableLines([['Round', 'File', 'Players'], ...rows])] : []),
    ],
    warnings: warnings.length > 0 ? warnings : undefined,
    json: { code, replays },
    status: warnings.length > 0 ? 1 : 0,
  };
}
