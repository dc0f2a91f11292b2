import type { AddressInfo } from 'node:net';
import os from 'node:os';
import path from 'node:path';
import { loadApp } from '../app/main-menu';
import type { Arcade } from '../engine/arcade';
import { cancelAll, type Cancel } from '../engine/clock';
import type { GameEntry } from '../games/entry';
import { OwnFiles } from '../storage/own-files';
import { SCORES_FILE } from '../storage/scores';
import type { WriteThread } from '../storage/write-thread';
import { causeOf, isSystemError, UserError } from '../text/errors';
import { Acceptor } from './acceptor';
import { campaignLogger, watchCampaigns } from './campaign-watch';
import { openCommunity, type Community } from './community';
import { FrameScheduler } from './frame-scheduler';
import { controlServer } from './host/control';
import { ControlSocket } from './host/socket';
import { watchAuthorizedKeys } from './key-watch';
import { Lobby } from './lobby/lobby';
import { logLine } from './log-line';
import { PUBLIC_HOST } from './public-host';
import { Rooms } from './rooms/rooms';
import type { ServerServices } from './services';
import { openAuthorizedKeys } from './ssh/authorized-keys';
import { SshListener } from './ssh/listener';
import type { WebListener } from './web/listener';
import type { WebOptions } from './web/options';

export interface ServerOptions extends Pick<ServerServices, 'limits' | 'log' | 'fault'> {
  /** The address to listen on. */
  readonly host: string;
  readonly port: number;
  /** How visitors name this machine, in the form of `PUBLIC_HOST`. */
  readonly publicHost?: string;
  readonly games: readonly GameEntry[];
  /** The file that makes the arcade private. */
  readonly authorizedKeys?: string;
  readonly writeThread?: WriteThread;
  /** Set to serve browsers too. */
  readonly web?: WebOptions;
}

// Timers do not notice the machine sleeping or its clock being set, so the date is checked this often.
const DATE_CHECK_MS = 60_000;

async function prepareSaves(
  { arcade: { disk, calendar }, store, bans }: Community,
  control: ControlSocket,
  writeThread: WriteThread | undefined,
): Promise<SshListener> {
  try {
    await control.open();
    disk.own = new OwnFiles(writeThread);
    await bans.load();
    await calendar.load(store.access);
    // The scores' folder is watched, in case another process resets the scores, so that folder must exist.
    await disk.makeFolder(path.dirname(SCORES_FILE));
    return await SshListener.create(disk);
  } catch (error) {
    if (!isSystemError(error)) throw error;
    throw new UserError(`Cannot use the save directory ${disk.root}: ${causeOf(error)}.`);
  }
}

/** What follows `ssh` to reach the server. */
function destinationOf({ address, port }: AddressInfo, publicHost = ''): string {
  const own = address === '0.0.0.0' || address === '::' ? os.hostname() : address;
  const [, host = own, publicPort = port] = PUBLIC_HOST.exec(publicHost) ?? [];
  return Number(publicPort) === 22 ? host : `-p ${publicPort} ${host}`;
}

function logProblems({ backlog, bus }: Arcade, log: (line: string) => void): void {
  backlog.bus.listen('failing', (cause) =>
    log(`saving fails: ${cause}; what is not saved is kept and tried again`),
  );
  backlog.bus.listen('recovered', () => log('saving works again: nothing is waiting to be saved'));
  bus.listen('log', log);
  bus.listen('workerDied', (error) => log(`a worker thread died: ${causeOf(error)}`));
}

/** Starts and stops the services that all players share, and the transports by which they arrive. */
export class ArcadeServer {
  /** Takes the connections of any transport. */
  readonly acceptor: Acceptor;
  /** Set if the server takes browsers. */
  web: WebListener | undefined;
  private stopWatchingDate: Cancel | undefined;
  private stopWatchingFiles: Cancel | undefined;

  private constructor(
    readonly services: ServerServices,
    private readonly control: ControlSocket,
    private readonly ssh: SshListener,
  ) {
    this.acceptor = new Acceptor(services);
  }

  static async start(arcade: Arcade, options: ServerOptions): Promise<ArcadeServer> {
    const control = new ControlSocket(
      arcade.disk,
      controlServer(async () => (await starting).services),
    );
    const starting = ArcadeServer.open(arcade, options, control);
    return starting.catch(async (error: unknown) => {
      await control.close();
      throw error;
    });
  }

  private static async open(
    arcade: Arcade,
    options: ServerOptions,
    control: ControlSocket,
  ): Promise<ArcadeServer> {
    const log = (line: string): void => options.log(logLine(arcade.clock.now(), line));
    const file = options.authorizedKeys;
    const authorized = file === undefined ? undefined : await openAuthorizedKeys(file, log);
    const lobby = new Lobby(arcade);
    const community = openCommunity(arcade, log);
    community.names.bus.listen('renamed', (player, name) => lobby.renamed(player, name));
    const ssh = await prepareSaves(community, control, options.writeThread);
    const logBrokenCampaigns = campaignLogger(arcade, log);
    await logBrokenCampaigns();
    logProblems(arcade, log);
    await community.names.prepare();
    const frames = new FrameScheduler(arcade.clock);
    const app = await loadApp(options.games);
    const startedAt = arcade.clock.now();
    const rooms = new Rooms({ ...options, ...community, digest: (text) => ssh.digest(text) });
    rooms.bus.listen('change', () => lobby.bus.emit('change'));
    const services = { ...options, ...community, app, lobby, rooms, frames, authorized, startedAt };
    const server = new ArcadeServer(services, control, ssh);
    try {
      await rooms.restore();
      await ssh.listen(options.host, options.port, services, server.acceptor);
      rooms.addresses.destination = destinationOf(server.address, options.publicHost);
      if (options.web) await server.serveBrowsers(options.web, options);
    } catch (error) {
      ssh.close();
      await rooms.stop();
      throw error;
    }
    server.watchDate();
    server.stopWatchingFiles = cancelAll(
      watchCampaigns(services, logBrokenCampaigns),
      watchAuthorizedKeys(services),
    );
    return server;
  }

  get address(): AddressInfo {
    return this.ssh.address;
  }

  get fingerprint(): string {
    return this.ssh.fingerprint;
  }

  /** Resolves when every player has been told, and every game is saved or has had its last try. */
  async stop(): Promise<void> {
    this.stopWatchingDate?.();
    this.stopWatchingFiles?.();
    this.ssh.close();
    this.web?.close();
    // The rooms go first, so that a player is told that their seat is kept only if their room was stored.
    await this.services.rooms.stop();
    const connections = [...this.services.connections];
    for (const connection of connections)
      connection.close({
        why: 'the server stopped',
        text: 'The arcade is closing.',
        status: 0,
        next: 'again',
      });
    await Promise.all(connections.map((connection) => connection.closed));
    await this.services.arcade.backlog.close();
    // Last, so that no other server starts on files that are still being written.
    await this.control.close();
  }

  private async serveBrowsers(options: WebOptions, { host, publicHost = '' }: ServerOptions): Promise<void> {
    const { WebListener } = await import('./web/listener');
    const named = { ...options, host, publicHost: PUBLIC_HOST.exec(publicHost)?.[1] };
    this.web = await WebListener.start(named, this.services, this.acceptor);
    this.services.rooms.addresses.origin = this.web.origin;
  }

  private watchDate(): void {
    const { clock, bus, calendar } = this.services.arcade;
    const day = calendar.today;
    this.stopWatchingDate = clock.after(Math.min(DATE_CHECK_MS, calendar.endOfToday - clock.now()), () => {
      this.watchDate();
      if (calendar.today !== day) bus.emit('newDay');
    });
  }
}
