import type { IncomingMessage } from 'node:http';
import type { Writable } from 'node:stream';
import { json } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { refuse } from '../../input/arguments';
import { openCommunity, type Community } from '../../server/community';
import { perform } from '../../server/host/actions';
import { backUp } from '../../server/host/backup';
import { ANSWER_TRAILER, type Answer, type HostRequest, type Reply } from '../../server/host/reply';
import { dailyResults } from '../../server/host/results';
import { writeRoomReplays } from '../../server/host/room-replays';
import { isRoomRequest, performOnRooms } from '../../server/host/rooms';
import { askServer, REFUSED, withServerOrFiles } from '../../server/host/socket';
import { players } from '../../server/host/views';
import { zoneNamed } from '../../storage/time-zone';
import { causeOf, isSystemError, UserError } from '../../text/errors';
import { count } from '../../text/format';
import { backupTarget, writeBackupFile } from '../backup-file';
import type { Context } from '../context';
import { arcadeOf } from '../local';
import { expectSaves } from '../existing-saves';
import { confirmed } from '../question';

// A server that has been suspended still holds its socket.
const VIEW_TIMEOUT_MS = 10_000;
const UNCHANGED: Reply = { lines: ['Nothing is changed.'], json: { action: null } };

function replyFrom(answer: Answer): Reply {
  if (answer.refused) throw new UserError(answer.lines.join('\n'), answer.status === 2 ? 2 : 1);
  return answer;
}

async function replyIn(response: IncomingMessage): Promise<Reply> {
  return replyFrom({ ...((await json(response)) as Reply), refused: response.statusCode === REFUSED });
}

async function archiveIn(response: IncomingMessage, output: Writable): Promise<Reply> {
  if (response.statusCode === REFUSED) return replyIn(response);
  await pipeline(response, output, { end: false });
  const trailer = response.trailers[ANSWER_TRAILER];
  return trailer ? replyFrom(JSON.parse(decodeURIComponent(trailer)) as Answer) : { lines: [] };
}

async function agrees(context: Context, question: string): Promise<boolean> {
  return (
    context.options.yes ||
    confirmed(context, question, 'nothing is changed; add --yes to go ahead without being asked')
  );
}

async function liveView({ arcade: { disk } }: Community, request: HostRequest): Promise<Reply> {
  const response = await askServer(disk, request, AbortSignal.timeout(VIEW_TIMEOUT_MS));
  if (response) return replyIn(response);
  const lines = [`No server is running on ${disk.root}.`];
  return request.verb === 'status'
    ? { lines, json: { running: false }, status: 1 }
    : { lines, json: { players: [] } };
}

async function act(community: Community, request: HostRequest, context: Context): Promise<Reply> {
  const send = (yes: boolean): Promise<Reply> =>
    withServerOrFiles(community.arcade.disk, { ...request, yes }, replyIn, async () => {
      await community.names.prepare();
      return (isRoomRequest(request) ? performOnRooms : perform)(community, { ...request, yes });
    });
  const reply = await send(context.options.yes === true);
  if (!reply.question) return reply;
  return (await agrees(context, reply.question)) ? send(true) : UNCHANGED;
}

async function backup(community: Community, request: HostRequest, context: Context): Promise<Reply> {
  const { disk } = community.arcade;
  const target = await backupTarget(request.args[0] ?? '', disk.root);
  if (target.exists && !(await agrees(context, `Replace ${target.file}?`))) return UNCHANGED;
  return writeBackupFile(target, disk.root, (output) =>
    withServerOrFiles(
      disk,
      request,
      (response) => archiveIn(response, output),
      () => backUp(community, output),
    ),
  );
}

/** A game that the server cannot save is in no file, so a table made from the files may lack that game. */
async function fromFiles(community: Community, view: () => Promise<Reply>): Promise<Reply> {
  const { json: status } = await liveView(community, { verb: 'status', args: [] });
  const { unsaved = 0 } = status as { unsaved?: number };
  const reply = await view();
  const warning = `This may be incomplete: the server cannot save ${count(unsaved, 'game')} just now.`;
  return unsaved > 0 ? { ...reply, warnings: [warning], status: 1 } : reply;
}

/** The server is asked first, since its rooms may be ahead of their files. */
async function roomView(community: Community, request: HostRequest): Promise<Reply> {
  const response = await askServer(community.arcade.disk, request, AbortSignal.timeout(VIEW_TIMEOUT_MS));
  return response ? replyIn(response) : performOnRooms(community, request);
}

async function replyTo(community: Community, request: HostRequest, context: Context): Promise<Reply> {
  const { verb, args } = request;
  const { room, day, owner, close, replays } = context.options;
  if (verb === 'status' || verb === 'who') return liveView(community, request);
  // Views of the files are made in this process, so that they cost the server's players nothing.
  if (verb === 'players') return players(community);
  if (verb === 'rooms') return roomView(community, request);
  if (room) return roomView(community, { verb: 'results --room', args: [room] });
  if (owner) return act(community, { verb: 'room --owner', args: [...args, owner] }, context);
  if (replays) return fromFiles(community, () => writeRoomReplays(community, args[0]!, replays));
  if (close) return act(community, { verb: 'room --close', args }, context);
  if (verb === 'results') return fromFiles(community, () => dailyResults(community, day));
  if (verb === 'time-zone' && args.length === 0) return perform(community, request);
  return verb === 'backup' ? backup(community, request, context) : act(community, request, context);
}

function zoneArgument(text: string): string {
  return (
    zoneNamed(text) ?? refuse('ZONE', 'a time zone written Area/City, such as Europe/London, or UTC', text)
  );
}

export async function host(verb: string, given: string[], context: Context): Promise<number> {
  const args = verb === 'time-zone' ? given.map(zoneArgument) : given;
  await expectSaves(context);
  const arcade = await arcadeOf(context, false);
  try {
    const reply = await replyTo(openCommunity(arcade, context.warn), { verb, args }, context);
    if (context.options.json) context.printJson(reply.json);
    else if (context.options.csv) context.system.stdout.write(reply.csv ?? '');
    else context.print(...reply.lines);
    if (reply.warnings) context.warn(...reply.warnings);
    return reply.status ?? 0;
  } catch (error) {
    if (!isSystemError(error)) throw error;
    throw new UserError(`Cannot use the save directory ${arcade.disk.root}: ${causeOf(error)}.`);
  } finally {
    await arcade.backlog.close();
    await arcade.workers.close();
  }
}
