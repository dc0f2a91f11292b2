import { once } from 'node:events';
import { createServer, type AddressInfo, type Server, type Socket } from 'node:net';
import path from 'node:path';
import type { ParsedKey } from 'ssh2';
import { loadApp } from '../app/main-menu';
import type { Arcade } from '../engine/arcade';
import { DAY_MS, utcDay, type Cancel } from '../engine/clock';
import type { GameEntry } from '../games/entry';
import { isPlayable } from '../input/campaign-library';
import { SCORES_FILE } from '../storage/scores';
import { causeOf, errorCode, isSystemError, UserError } from '../text/errors';
import { printable } from '../text/printable';
import { openAuthorizedKeys } from './authorized-keys';
import { Connection } from './connection';
import { ConnectionLimiter, plainAddress } from './connection-limiter';
import { FrameScheduler } from './frame-scheduler';
import { fingerprintOf, hostKeyOf } from './keys';
import { Lobby } from './lobby/lobby';
import { Names } from './names';
import type { ServerServices } from './services';

export interface ServerOptions extends Pick<ServerServices, 'limits' | 'log' | 'fault'> {
  readonly host: string;
  readonly port: number;
  readonly games: readonly GameEntry[];
  /** The file that makes the arcade private. */
  readonly authorizedKeys?: string;
}

// Timers do not notice the machine sleeping or its clock being set, so the date is checked this often.
const DATE_CHECK_MS = 60_000;
// Showing a refusal in `ssh` costs a whole handshake, so beyond this many the socket is just closed.
const MAX_BEING_REFUSED = 32;

const LISTEN_PROBLEMS: Readonly<Record<string, string>> = {
  EADDRINUSE: 'the port is in use; choose another with --port',
  EADDRNOTAVAIL: 'that is not an address of this machine',
  ENOTFOUND: 'no such host',
};

async function prepareSaves({ disk }: Arcade): Promise<ParsedKey> {
  try {
    // The folder must exist so that it can be watched, in case another process resets the scores.
    await disk.makeFolder(path.dirname(SCORES_FILE));
    return await hostKeyOf(disk);
  } catch (error) {
    if (!isSystemError(error)) throw error;
    throw new UserError(`Cannot use the save directory ${disk.root}: ${causeOf(error)}.`);
  }
}

function logTroubles({ backlog, bus }: Arcade, log: (line: string) => void): void {
  backlog.bus.listen('failing', (cause) =>
    log(`saving fails: ${cause}; what is not saved is kept and tried again`),
  );
  backlog.bus.listen('recovered', () => log('saving works again: nothing is waiting to be saved'));
  bus.listen('workerDied', (error) => log(`a worker thread died: ${causeOf(error)}`));
}

/** The SSH server: listens on a port and gives each client a `Connection`. */
export class ArcadeServer {
  private readonly listener: Server = createServer({ noDelay: true }, (socket) => this.receive(socket));
  private readonly connections = new Set<Connection>();
  private readonly limiter: ConnectionLimiter;
  private lastId = 0;
  private beingRefused = 0;
  private stopWatchingDate: Cancel | undefined;

  private constructor(readonly services: ServerServices) {
    this.limiter = new ConnectionLimiter(services.limits);
  }

  static async start(arcade: Arcade, options: ServerOptions): Promise<ArcadeServer> {
    const log = (line: string): void =>
      options.log(`${new Date(arcade.clock.now()).toISOString()} ${printable(line)}`);
    const file = options.authorizedKeys;
    const isAuthorized = file === undefined ? undefined : await openAuthorizedKeys(file, log);
    const hostKey = await prepareSaves(arcade);
    for (const campaign of await arcade.campaigns.all()) {
      if (!isPlayable(campaign)) log(`campaign "${campaign.title}" is not offered: ${campaign.problem}`);
    }
    logTroubles(arcade, log);
    const lobby = new Lobby(arcade);
    const names = new Names(arcade.disk, log, () => lobby.bus.emit('change'));
    await names.prepare();
    const frames = new FrameScheduler(arcade.clock);
    const app = await loadApp(options.games);
    const services = { ...options, arcade, app, hostKey, lobby, names, frames, isAuthorized, log };
    const server = new ArcadeServer(services);
    await server.listen(options);
    return server;
  }

  get address(): AddressInfo {
    return this.listener.address() as AddressInfo;
  }

  get fingerprint(): string {
    return fingerprintOf(this.services.hostKey);
  }

  /** Resolves when every player has been told, and every game is saved or has had its last try. */
  async stop(): Promise<void> {
    this.stopWatchingDate?.();
    this.listener.close();
    const connections = [...this.connections];
    for (const connection of connections)
      connection.close({ why: 'the server stopped', text: 'The arcade is closing.', status: 0 });
    await Promise.all(connections.map((connection) => connection.closed));
    await this.services.arcade.backlog.close();
  }

  private async listen({ host, port }: ServerOptions): Promise<void> {
    await once(this.listener.listen(port, host), 'listening').catch((error: unknown) => {
      const problem = LISTEN_PROBLEMS[errorCode(error) ?? ''] ?? causeOf(error);
      throw new UserError(`Cannot listen on ${host} port ${port}: ${problem}.`);
    });
    this.listener.on('error', (error) => this.services.log(`cannot accept a connection: ${causeOf(error)}`));
    this.watchDate();
  }

  private watchDate(): void {
    const { clock, bus } = this.services.arcade;
    const day = utcDay(clock.now());
    this.stopWatchingDate = clock.after(Math.min(DATE_CHECK_MS, DAY_MS - (clock.now() % DAY_MS)), () => {
      this.watchDate();
      if (utcDay(clock.now()) !== day) bus.emit('newDay');
    });
  }

  private receive(socket: Socket): void {
    const address = plainAddress(socket.remoteAddress ?? 'unknown');
    const label = `#${++this.lastId} ${address}`;
    const log = (line: string): void => this.services.log(`${label} ${line}`);
    const refusal = this.limiter.enter(address);
    if (refusal) {
      log(`refused: ${refusal}`);
      if (this.beingRefused >= MAX_BEING_REFUSED) {
        socket.on('error', () => undefined).end(`${refusal}\r\n`, () => socket.destroy());
        return;
      }
      this.beingRefused++;
    }
    const connection = new Connection(this.services, socket, log, refusal);
    this.connections.add(connection);
    void connection.closed.then(() => {
      this.connections.delete(connection);
      if (refusal) this.beingRefused--;
      else this.limiter.leave(address);
    });
  }
}
