import type { Socket } from 'node:net';
import type { Connection as Client, ParsedKey } from 'ssh2';
import { causeOf, errorCode, isSystemError } from '../../text/errors';
import { STOPPED_READING, type Connection, type Link } from '../connection';
import { plainAddress } from '../connection-limiter';
import type { ServerServices } from '../services';
import { loginHandler } from './login';
import { startSsh } from './protocol';
import { pingOf, sendBanner } from './ssh2-fixes';
import { awaitTerminal } from './terminal';

const MAX_CHANNELS = 4;
const MIN_PACKET_BYTES = 256;

/** For the log. Undefined if the client has simply gone, as when its window is closed. */
function whyBroken(error: Error & { level?: string }): string | undefined {
  if (error.level === 'client-timeout') return STOPPED_READING;
  if (['EPIPE', 'ECONNRESET'].includes(errorCode(error) ?? '')) return undefined;
  return isSystemError(error) ? 'the network failed' : causeOf(error).slice(0, 80);
}

/** One SSH client. Turns its login into an identity, and each of its session channels into a terminal. */
export class SshLink implements Link {
  readonly address: string;
  readonly closed: Promise<void>;
  /** Set once the client has identified itself as SSH. */
  private client: Client | undefined;
  private channels = 0;

  constructor(
    private readonly socket: Socket,
    private readonly services: ServerServices,
  ) {
    this.address = plainAddress(socket.remoteAddress ?? 'unknown');
    // `close` follows every error.
    this.closed = new Promise((resolve) =>
      socket.on('error', () => undefined).once('close', () => resolve()),
    );
  }

  get open(): boolean {
    return !this.socket.destroyed;
  }

  start(connection: Connection, hostKey: ParsedKey): void {
    startSsh(this.socket, hostKey, this.services, (client) => {
      this.client = client;
      client.on('error', (error) => connection.destroy(whyBroken(error)));
      this.handleLogin(client, connection);
      this.handleChannels(client, connection);
    });
  }

  end(notice?: string): void {
    if (this.client) this.client.end();
    else if (notice) this.socket.write(`${notice}\r\n`);
    this.socket.destroySoon();
  }

  destroy(): void {
    this.socket.destroy();
  }

  private handleLogin(client: Client, connection: Connection): void {
    const login = loginHandler(this.services, {
      admitted: (identity) => connection.admit(identity),
      refused: (why) => connection.disconnect(why),
      // In a public arcade the visitor gets in as a guest, and is told at the welcome.
      passedOver: (why) => this.services.authorized && sendBanner(client, why),
    });
    client.on('authentication', (context) => {
      if (connection.closing) return;
      if (connection.refused) return context.accept();
      login(context).catch((error: unknown) => connection.disconnect(causeOf(error).slice(0, 80)));
    });
  }

  private handleChannels(client: Client, connection: Connection): void {
    const wire = { socket: this.socket, ping: pingOf(client) };
    // ssh2 refuses any request that has no listener, which includes every kind of forwarding.
    client.on('session', (accept, reject) => {
      if (connection.closing || this.channels >= MAX_CHANNELS) return reject();
      this.channels++;
      const session = accept().once('close', () => this.channels--);
      awaitTerminal(session, wire, (terminal, request) => {
        // ssh2 would loop for ever trying to send packets of no size.
        if (terminal.packetSize < MIN_PACKET_BYTES) connection.disconnect('tiny packets');
        else void connection.openSession(terminal, request);
      });
    });
  }
}
