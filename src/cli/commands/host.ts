import { createWriteStream, promises as fs } from 'node:fs';
import type { IncomingMessage } from 'node:http';
import path from 'node:path';
import type { Writable } from 'node:stream';
import { json } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { refuse } from '../../input/arguments';
import { openCommunity, type Community } from '../../server/community';
import { backUp, perform } from '../../server/host/actions';
import type { HostRequest, Reply } from '../../server/host/reply';
import { dailyResults } from '../../server/host/results';
import { roomResults } from '../../server/host/room-results';
import { askServer, REFUSED, withServerOrFiles } from '../../server/host/socket';
import { players } from '../../server/host/views';
import { temporaryFor } from '../../storage/disk';
import { zoneNamed } from '../../storage/time-zone';
import { causeOf, InputError, isSystemError, UserError } from '../../text/errors';
import { count } from '../../text/format';
import type { Context } from '../context';
import { arcadeOf } from '../local';
import { confirmed } from '../question';

// A server that has been suspended still holds its socket.
const VIEW_TIMEOUT_MS = 10_000;
const UNCHANGED: Reply = { lines: ['Nothing is changed.'], json: { action: null } };

async function replyIn(response: IncomingMessage): Promise<Reply> {
  const reply = (await json(response)) as Reply;
  if (response.statusCode === REFUSED)
    throw new UserError(reply.lines.join('\n'), reply.status === 2 ? 2 : 1);
  return reply;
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
      return perform(community, { ...request, yes });
    });
  const reply = await send(context.options.yes === true);
  if (!reply.question) return reply;
  return (await agrees(context, reply.question)) ? send(true) : UNCHANGED;
}

/** The file appears only once it is whole, and only its owner can read it, as it holds the host key. */
async function backup(community: Community, request: HostRequest, context: Context): Promise<Reply> {
  const { disk } = community.arcade;
  const file = path.resolve(request.args[0] ?? '');
  const unfit = (why: string): never => {
    throw new InputError(`${request.args[0]}: ${why}`);
  };
  const folder = await fs.realpath(path.dirname(file)).catch(() => unfit('no such folder'));
  if (`${folder}${path.sep}`.startsWith(`${await fs.realpath(disk.root)}${path.sep}`))
    unfit('a backup must be kept outside the save directory');
  const existing = await fs.lstat(file).catch(() => undefined);
  if (existing && !existing.isFile()) unfit('not a regular file');
  if (existing && !(await agrees(context, `Replace ${file}?`))) return UNCHANGED;
  const temporary = temporaryFor(file);
  const output = (): Writable => createWriteStream(temporary, { flags: 'wx', mode: 0o600, flush: true });
  try {
    await withServerOrFiles(
      disk,
      request,
      async (response) =>
        void (await (response.statusCode === REFUSED ? replyIn(response) : pipeline(response, output()))),
      () => backUp(community, output),
    );
    await fs.rename(temporary, file);
  } catch (error) {
    await fs.rm(temporary, { force: true });
    throw isSystemError(error) ? new UserError(`Cannot back up to ${file}: ${causeOf(error)}.`) : error;
  }
  const { size } = await fs.stat(file);
  return {
    lines: [`Wrote ${file}, ${count(size, 'byte')}. It holds the host key, so keep it private.`],
    json: { action: 'backup', file, bytes: size },
  };
}

async function replyTo(community: Community, request: HostRequest, context: Context): Promise<Reply> {
  const { disk } = community.arcade;
  const { verb } = request;
  if (verb === 'status' || verb === 'who') return liveView(community, request);
  // Views of the files are made here, so that they cost the server's players nothing.
  if (verb === 'players') return players(community);
  if (context.options.room) return roomResults(community, context.options.room);
  if (verb === 'results') return dailyResults(community, context.options.day);
  if (verb === 'time-zone') {
    const args = request.args.map(
      (text) => zoneNamed(text) ?? refuse('ZONE', 'a time zone such as Europe/Berlin or UTC', text),
    );
    // The zone may be set before the first server has made the directory, but a mere look makes nothing.
    return args.length > 0 ? act(community, { verb, args }, context) : perform(community, request);
  }
  if ((await disk.size('.')) === undefined)
    throw new UserError(`There is no save directory at ${disk.root}. Name the server's with --saves DIR.`);
  return verb === 'backup' ? backup(community, request, context) : act(community, request, context);
}

export async function host(verb: string, args: string[], context: Context): Promise<number> {
  const arcade = await arcadeOf(context, false);
  try {
    const reply = await replyTo(openCommunity(arcade, context.warn), { verb, args }, context);
    if (context.options.json) context.printJson(reply.json);
    else if (context.options.csv) context.system.stdout.write(reply.csv ?? '');
    else context.print(...reply.lines);
    return reply.status ?? 0;
  } catch (error) {
    if (!isSystemError(error)) throw error;
    throw new UserError(`Cannot use the save directory ${arcade.disk.root}: ${causeOf(error)}.`);
  } finally {
    await arcade.backlog.close();
    await arcade.workers.close();
  }
}
