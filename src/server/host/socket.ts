// How the host's commands reach a running server: HTTP, on a socket in a folder that only its owner can open.
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { promises as fs } from 'node:fs';
import { request, type IncomingMessage, type Server } from 'node:http';
import { connect } from 'node:net';
import os from 'node:os';
import path from 'node:path';
import { unlessMissing, type Disk } from '../../storage/disk';
import { causeOf, errorCode, UserError } from '../../text/errors';

/** The status of a response whose reply is an error message. */
export const REFUSED = 400;

const FOLDER = 'control';
const SOCKET = `${FOLDER}/socket`;
// The systems allow 104 to 108 bytes, and Node would cut a longer path short without a word.
const MAX_PATH_BYTES = 100;

const PROBLEMS: Readonly<Record<string, string>> = {
  EACCES: 'only the user who runs it may',
  ECONNRESET: 'it stopped before it answered',
  ABORT_ERR: 'it does not answer',
};

/** Calls back with an address of the socket that is good until the work is done. */
async function withAddress<T>(disk: Disk, work: (address: string) => Promise<T>): Promise<T> {
  if (process.platform === 'win32') {
    const digest = createHash('sha256').update(await fs.realpath(disk.root));
    return work(`\\\\.\\pipe\\wonderland-${digest.digest('hex')}`);
  }
  if (Buffer.byteLength(disk.pathOf(SOCKET)) <= MAX_PATH_BYTES) return work(disk.pathOf(SOCKET));
  const folder = await fs.mkdtemp(path.join(os.tmpdir(), 'wonderland-'));
  try {
    await fs.symlink(disk.root, path.join(folder, 'saves'));
    return await work(path.join(folder, 'saves', SOCKET));
  } finally {
    await fs.rm(folder, { recursive: true });
  }
}

/** Resolves to undefined when no server runs. */
async function reach<T>(disk: Disk, work: (address: string) => Promise<T>): Promise<T | undefined> {
  try {
    return await withAddress(disk, work);
  } catch (error) {
    const code = errorCode(error) ?? '';
    // A server that was killed leaves its socket, which refuses.
    if (['ENOENT', 'ENOTDIR', 'ENOTSOCK', 'ECONNREFUSED'].includes(code)) return undefined;
    throw new UserError(`Cannot reach the server of ${disk.root}: ${PROBLEMS[code] ?? causeOf(error)}.`);
  }
}

export function askServer(
  disk: Disk,
  body: object,
  signal?: AbortSignal,
): Promise<IncomingMessage | undefined> {
  return reach(disk, async (socketPath) => {
    const asking = request({ socketPath, method: 'POST', agent: false, signal }).end(JSON.stringify(body));
    return ((await once(asking, 'response')) as [IncomingMessage])[0];
  });
}

async function isServed(disk: Disk): Promise<boolean> {
  const knock = async (address: string): Promise<unknown> => {
    const socket = connect(address);
    return once(socket, 'connect').finally(() => socket.destroy());
  };
  return (await reach(disk, knock)) !== undefined;
}

/** Has the server do something or, if none runs, does it on the files while none can start. */
export async function withServerOrFiles<T>(
  disk: Disk,
  body: object,
  read: (response: IncomingMessage) => Promise<T>,
  onFiles: () => Promise<T>,
): Promise<T> {
  for (;;) {
    const response = await askServer(disk, body);
    if (response) return read(response);
    const done = await disk.locked(FOLDER, async () =>
      (await isServed(disk)) ? undefined : { result: await onFiles() },
    );
    if (done) return done.result;
  }
}

/** Has `server` listen on the directory's socket, unless another does. */
export function takeSocket(disk: Disk, server: Server): Promise<void> {
  // The lock keeps two servers that start together from removing each other's socket.
  return disk.locked(FOLDER, async () => {
    if (await isServed(disk))
      throw new UserError(
        `Another server is already running on the save directory ${disk.root}. Stop it, or name another with --saves.`,
      );
    await fs.mkdir(disk.pathOf(FOLDER), { recursive: true });
    await fs.chmod(disk.pathOf(FOLDER), 0o700);
    await disk.remove(SOCKET);
    await withAddress(disk, (address) => once(server.listen(address), 'listening'));
    await unlessMissing(fs.chmod(disk.pathOf(SOCKET), 0o600));
  });
}
