// How the host's commands reach a running server: HTTP, on a socket in a folder that only its owner can open.
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { promises as fs } from 'node:fs';
import { request, type IncomingMessage, type Server } from 'node:http';
import { connect } from 'node:net';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { unlessMissing, type Disk } from '../../storage/disk';
import { STALE_AFTER_MS } from '../../storage/lock';
import { runningServer, SERVER_LOCK_FILE, ServerLock, type RunningServer } from '../../storage/server-lock';
import { causeOf, errorCode, UserError } from '../../text/errors';

/** The status of a response whose reply is an error message. */
export const REFUSED = 400;

const FOLDER = 'control';
const SOCKET = `${FOLDER}/socket`;
// The systems allow 104 to 108 bytes, and Node would silently truncate a longer path.
const MAX_PATH_BYTES = 100;
// A backup's trailer lists the files that were left out.
const MAX_HEADER_BYTES = 1 << 22;
const CHECK_EVERY_MS = 1000;
const POLL_MS = 50;
// Long enough for a server to restore its socket, or for the lock of a dead server on another machine to go stale.
const PATIENCE_MS = STALE_AFTER_MS + CHECK_EVERY_MS;

// A killed server leaves its socket behind, which refuses connections.
const NOBODY_LISTENS = ['ENOENT', 'ENOTDIR', 'ENOTSOCK', 'ENOTSUP', 'ECONNREFUSED'];
const NO_SOCKETS_HERE = ['ENOTSUP', 'EPERM', 'EINVAL', 'ENOSYS'];
const CANNOT_WRITE = ['EROFS', 'ENOSPC', 'EDQUOT'];

const PROBLEMS: Readonly<Record<string, string>> = {
  EACCES: 'only the user who runs it may',
  ECONNRESET: 'it stopped before it answered',
  ABORT_ERR: 'it does not answer',
};

interface Address {
  readonly path: string;
  /** Frees what a short alias of the socket's path needs. */
  release?(): Promise<void>;
}

/** `TMPDIR` is not used for an alias, as it may be missing or too long itself. */
async function addressOf(disk: Disk): Promise<Address> {
  if (process.platform === 'win32') {
    const digest = createHash('sha256').update(await fs.realpath(disk.root));
    return { path: `\\\\.\\pipe\\wonderland-${digest.digest('hex')}` };
  }
  if (Buffer.byteLength(disk.pathOf(SOCKET)) <= MAX_PATH_BYTES) return { path: disk.pathOf(SOCKET) };
  if (process.platform === 'linux') {
    const root = await fs.open(disk.root);
    return { path: `/proc/self/fd/${root.fd}/${SOCKET}`, release: () => root.close() };
  }
  const link = `/tmp/wonderland-${crypto.randomUUID()}`;
  await fs.symlink(disk.root, link);
  return { path: path.join(link, SOCKET), release: () => fs.rm(link, { force: true }) };
}

function unreachable(disk: Disk, why: string): UserError {
  return new UserError(`Cannot reach the server of ${disk.root}: ${why}.`);
}

function processOf({ pid, local }: RunningServer): string {
  return `process ${pid}${local ? '' : ' of another machine or container'}`;
}

/** Without /proc, a process that has been given a dead server's id cannot be told from a suspended server. */
function unlessStale(disk: Disk, { pid }: RunningServer): string {
  return `If process ${pid} is no arcade, leave it running and delete ${disk.pathOf(SERVER_LOCK_FILE)}`;
}

/** Resolves to undefined if nobody listens on the socket. */
async function dial<T>(disk: Disk, work: (socketPath: string) => Promise<T>): Promise<T | undefined> {
  let address: Address | undefined;
  try {
    address = await addressOf(disk);
    return await work(address.path);
  } catch (error) {
    const code = errorCode(error) ?? '';
    if (NOBODY_LISTENS.includes(code)) return undefined;
    throw unreachable(disk, PROBLEMS[code] ?? causeOf(error));
  } finally {
    await address?.release?.();
  }
}

async function answers(disk: Disk): Promise<boolean> {
  const knock = async (socketPath: string): Promise<unknown> => {
    const socket = connect(socketPath);
    return once(socket, 'connect').finally(() => socket.destroy());
  };
  return (await dial(disk, knock)) !== undefined;
}

/** Resolves to undefined if no server runs. Waits for a running server whose socket is missing. */
export async function askServer(
  disk: Disk,
  body: object,
  signal?: AbortSignal,
): Promise<IncomingMessage | undefined> {
  const ask = async (socketPath: string): Promise<IncomingMessage> => {
    const options = { socketPath, method: 'POST', agent: false, signal, maxHeaderSize: MAX_HEADER_BYTES };
    return ((await once(request(options).end(JSON.stringify(body)), 'response')) as [IncomingMessage])[0];
  };
  for (let waited = 0; ; waited += POLL_MS) {
    const response = await dial(disk, ask);
    const server = response ? undefined : await runningServer(disk);
    if (!server) return response;
    if (waited >= PATIENCE_MS || signal?.aborted)
      throw unreachable(
        disk,
        `it runs as ${processOf(server)}, but does not answer on ${SOCKET}. ${unlessStale(disk, server)}`,
      );
    await sleep(POLL_MS);
  }
}

/** Sends a request to the server or, if none runs, calls `onFiles` while no server can start. */
export async function withServerOrFiles<T>(
  disk: Disk,
  body: object,
  read: (response: IncomingMessage) => Promise<T>,
  onFiles: () => Promise<T>,
): Promise<T> {
  for (;;) {
    const response = await askServer(disk, body);
    if (response) return read(response);
    let locked = false;
    const unlessServed = async (): Promise<{ result: T } | undefined> => {
      locked = true;
      return (await answers(disk)) || (await runningServer(disk)) ? undefined : { result: await onFiles() };
    };
    const done = await disk.locked(FOLDER, unlessServed).catch((error: unknown) => {
      // A full or read-only disk must not prevent a backup. No server can take the lock there either.
      if (!locked && CANNOT_WRITE.includes(errorCode(error) ?? '')) return unlessServed();
      throw error;
    });
    if (done) return done.result;
  }
}

/** The server's claim on its save directory: the socket and the lock file. Either is restored if it is deleted. */
export class ControlSocket {
  private readonly lock: ServerLock;
  private address: Address | undefined;
  private inode: number | undefined;
  private timer: NodeJS.Timeout | undefined;
  private checking: Promise<unknown> | undefined;

  constructor(
    private readonly disk: Disk,
    private readonly server: Server,
  ) {
    this.lock = new ServerLock(disk);
  }

  /** Rejects if another server runs on the directory. */
  async open(): Promise<void> {
    // The folder's lock keeps two servers that start together from removing each other's socket.
    await this.disk.locked(FOLDER, async () => {
      await this.expectNoOtherServer();
      await this.listen();
      // On a full disk the server still starts, and writes its lock file at a later check.
      await this.lock.hold().catch(() => undefined);
    });
    this.timer = setInterval(() => this.check(), CHECK_EVERY_MS).unref();
  }

  async close(): Promise<void> {
    clearInterval(this.timer);
    await this.checking;
    await this.lock.release();
    await this.stopListening();
    this.server.closeAllConnections();
  }

  private async expectNoOtherServer(): Promise<void> {
    const { disk } = this;
    for (let waited = 0; ; waited += POLL_MS) {
      const [answered, other] = [await answers(disk), await runningServer(disk)];
      if (!answered && !other) return;
      if (answered || other?.local || waited >= PATIENCE_MS)
        throw new UserError(
          `Another server is already running on the save directory ${disk.root}${other ? `, as ${processOf(other)}` : ''}. Stop it, or name another with --saves.` +
            (other && !answered ? `\n${unlessStale(disk, other)}.` : ''),
        );
      await sleep(POLL_MS);
    }
  }

  private async listen(): Promise<void> {
    const { disk, server } = this;
    await disk.makeFolder(FOLDER);
    try {
      await fs.chmod(disk.pathOf(FOLDER), 0o700);
      await this.stopListening();
      await disk.remove(SOCKET);
      this.address = await addressOf(disk);
      await once(server.listen(this.address.path), 'listening');
    } catch (error) {
      if (!NO_SOCKETS_HERE.includes(errorCode(error) ?? '')) throw error;
      throw new UserError(
        `Cannot make the socket ${disk.pathOf(SOCKET)}, which the host's commands need: ${causeOf(error)}.\n` +
          "FAT drives, network shares and WSL's /mnt/c have no private sockets. Keep the saves in a folder of your own on a local disk, as with --saves ~/wonderland.",
      );
    }
    await unlessMissing(fs.chmod(disk.pathOf(SOCKET), 0o600));
    this.inode = await this.inodeNow();
  }

  /** Closing unlinks the socket by the path that it was bound to, so an alias is released afterwards. */
  private async stopListening(): Promise<void> {
    if (this.server.listening) this.server.close();
    await this.address?.release?.();
    this.address = undefined;
  }

  private async inodeNow(): Promise<number | undefined> {
    if (process.platform === 'win32') return undefined; // A named pipe is no file, and cannot be deleted.
    return (await unlessMissing(fs.lstat(this.disk.pathOf(SOCKET))))?.ino;
  }

  /** Whatever fails is tried again at the next check. */
  private check(): void {
    this.checking ??= Promise.allSettled([this.restoreSocket(), this.lock.hold()]).then(
      () => (this.checking = undefined),
    );
  }

  private async restoreSocket(): Promise<void> {
    const { disk } = this;
    if (this.server.listening && (await this.inodeNow()) === this.inode) return;
    // A save directory that has been moved away or unmounted is not made again for the socket's sake.
    if ((await disk.size('.')) !== undefined && !(await answers(disk))) await this.listen();
  }
}
