import { promises as fs } from 'node:fs';
import path from 'node:path';
import { Writable } from 'node:stream';
import { finished } from 'node:stream/promises';
import type { Reply } from '../server/host/reply';
import { temporaryFor } from '../storage/disk';
import { flushFolder } from '../storage/flush';
import { PRIVATE_MODES } from '../storage/sharing';
import { causeOf, errorCode, InputError, isSystemError, UserError } from '../text/errors';
import { count } from '../text/format';

interface Target {
  readonly file: string;
  readonly exists: boolean;
}

/** Checks the FILE of `host backup`. */
export async function backupTarget(typed: string, saves: string): Promise<Target> {
  const file = path.resolve(typed);
  const unfit = (why: string): never => {
    throw new InputError(`${typed}: ${why}`);
  };
  const folder = await fs.realpath(path.dirname(file)).catch(() => unfit('no such folder'));
  if (`${folder}${path.sep}`.startsWith(`${await fs.realpath(saves)}${path.sep}`))
    unfit('a backup must be kept outside the save directory');
  const existing = await fs.lstat(file).catch(() => undefined);
  if (existing && !existing.isFile()) unfit('not a regular file');
  return { file, exists: existing !== undefined };
}

async function writeFlushed(file: string, pack: (output: Writable) => Promise<Reply>): Promise<Reply> {
  const handle = await fs.open(file, 'wx', PRIVATE_MODES.file);
  try {
    const output = new Writable({
      write: (chunk: Buffer, _encoding, done) => void handle.writeFile(chunk).then(() => done(), done),
    });
    const [reply] = await Promise.all([pack(output).finally(() => output.end()), finished(output)]);
    await handle.sync();
    return reply;
  } finally {
    await handle.close();
  }
}

/** The file appears only once it is whole and flushed. Only its owner can read it, as it holds the host key. */
export async function writeBackupFile(
  target: Target,
  saves: string,
  pack: (output: Writable) => Promise<Reply>,
): Promise<Reply> {
  const temporary = temporaryFor(target.file);
  try {
    const reply = await writeFlushed(temporary, pack);
    const incomplete = Boolean(reply.warnings?.length);
    // A backup that lacks something must not replace a backup that may be whole.
    const file = incomplete && target.exists ? `${target.file}.incomplete` : target.file;
    await fs.rename(temporary, file);
    await flushFolder(path.dirname(file));
    const { size } = await fs.stat(file);
    const wrote = `Wrote ${file}, ${count(size, 'byte')}: ${incomplete ? 'an incomplete' : 'a'} backup of ${saves}.`;
    return {
      ...reply,
      lines: [wrote, ...reply.lines],
      json: { action: 'backup', file, bytes: size, saves, incomplete },
    };
  } catch (error) {
    await fs.rm(temporary, { force: true }).catch(() => undefined);
    const why = errorCode(error) === 'ECONNRESET' ? 'the server stopped' : causeOf(error);
    throw isSystemError(error) ? new UserError(`Cannot back up to ${target.file}: ${why}.`) : error;
  }
}
