import type { Socket } from 'node:net';
import type { WebSocket } from 'ws';
import { causeOf, errorCode } from '../../text/errors';
import { STOPPED_READING, type Connection, type Link } from '../connection';
import { every } from '../every';
import { tooMuchInput } from '../open-connection';
import type { ServerServices } from '../services';
import { requestOf } from '../session/request';
import { throttle, UNANSWERED_PINGS } from '../throttle';
import { identify } from './login';
import { readMessage } from './messages';
import { BEAT_MS, MAX_MESSAGE_BYTES, type PageMessage } from './protocol';
import { routeOf } from './routes';
import { Tab, type Tabs } from './tab';
import { endSocket, send, WebTerminal } from './terminal';

export const NO_SUCH_PAGE = "The arcade has no such page. A room's address ends in its four letters.";
const NEEDS_COOKIES =
  'This arcade is private, and knows a browser by its cookie. Allow cookies, and try again.';

const XTERM = { TERM: 'xterm-256color', LANG: 'C.UTF-8' };
/** Of input that the session has not taken yet. As much as an SSH channel's window. */
const MAX_UNREAD_BYTES = 2 * 1024 * 1024;

export interface Arrival {
  readonly client: WebSocket;
  readonly socket: Socket;
  readonly address: string;
  readonly cookie: string | undefined;
}

/** One tab's socket. Turns its cookie into an identity, and its first message into a terminal. */
export class WebLink implements Link {
  readonly address: string;
  readonly closed: Promise<void>;
  private terminal: WebTerminal | undefined;

  constructor(
    private readonly arrival: Arrival,
    private readonly services: ServerServices,
    private readonly tabs: Tabs,
  ) {
    const { client, socket, address } = arrival;
    this.address = address;
    // `close` follows every error.
    this.closed = new Promise((resolve) =>
      client.on('error', () => undefined).once('close', () => resolve()),
    );
    throttle(socket, services.arcade.clock, services.limits.maxInput);
  }

  get open(): boolean {
    return !this.arrival.socket.destroyed;
  }

  start(connection: Connection): void {
    const { client } = this.arrival;
    client.on('error', (error) => {
      const isTooLarge = errorCode(error) === 'WS_ERR_UNSUPPORTED_MESSAGE_LENGTH';
      connection.disconnect(
        isTooLarge ? `a message over ${MAX_MESSAGE_BYTES} bytes` : causeOf(error).slice(0, 80),
      );
    });
    client.on('message', (data: Buffer, isBinary) => {
      if (connection.closing) return;
      if (isBinary) this.type(data, connection);
      else this.obey(readMessage(data.toString()), connection);
    });
    this.keepAlive(connection);
  }

  /** Without a notice, the page connects again. */
  end(notice?: string): void {
    if (notice) endSocket(this.arrival.client, 'refused', notice);
    else this.arrival.client.close(1001);
  }

  destroy(): void {
    this.arrival.client.terminate();
  }

  private keepAlive(connection: Connection): void {
    const { client } = this.arrival;
    const { arcade, limits } = this.services;
    let unanswered = 0;
    const ms = Math.min(BEAT_MS, (limits.stallTimeout * 1000) / (UNANSWERED_PINGS + 1));
    const stop = every(arcade.clock, ms, () => {
      if (unanswered++ >= UNANSWERED_PINGS) return connection.destroy(STOPPED_READING);
      client.ping();
      send(client, { type: 'beat' });
    });
    client.on('pong', () => (unanswered = 0)).once('close', stop);
  }

  private type(bytes: Buffer, connection: Connection): void {
    const input = this.terminal?.input;
    if (input && input.readableLength > MAX_UNREAD_BYTES)
      connection.close(tooMuchInput(this.services.limits));
    else input?.push(bytes);
  }

  private obey(message: PageMessage | undefined, connection: Connection): void {
    const { terminal } = this;
    if (message?.type === 'confirmed') return terminal?.takeConfirmation();
    if (message?.type === 'resize') return terminal?.resize(message.size);
    if (!message || terminal)
      return connection.disconnect('a bad message', 'The arcade cannot understand this page. Reload it.');
    this.openSession(message, connection).catch((error: unknown) => {
      connection.disconnect(
        causeOf(error).slice(0, 80),
        'The arcade cannot read its save directory just now.',
      );
    });
  }

  private async openSession(
    { address, size, resume }: Extract<PageMessage, { type: 'open' }>,
    connection: Connection,
  ): Promise<void> {
    const { services, tabs } = this;
    const { client, socket, cookie } = this.arrival;
    const route = routeOf(address);
    if (!route || route.download) return connection.disconnect('no such page', NO_SUCH_PAGE);
    const tab = new Tab(services, tabs, connection, { address, resume }, (place) => send(client, place));
    const terminal = (this.terminal = new WebTerminal(client, socket, size, tab));
    const identity = await identify(services, cookie, tab.isGuest);
    if (identity === 'no cookie') return connection.disconnect(identity, NEEDS_COOKIES);
    if (identity === 'signed out') {
      endSocket(client, 'reload', '');
      return connection.disconnect(identity);
    }
    // A refused connection has no session to give, so it must not end an earlier one.
    connection.admit(connection.refused ? identity : await tab.takeOver(identity));
    const request = { ...requestOf(tab.commandFor(route), XTERM), opening: tab.opening() };
    tab.stayUntil(connection.openSession(terminal, request));
  }
}
