import { promises as fs } from 'node:fs';
import http, { type IncomingMessage, type ServerResponse } from 'node:http';
import https from 'node:https';
import { isIPv6, type AddressInfo, type Socket } from 'node:net';
import os from 'node:os';
import { WebSocketServer } from 'ws';
import { causeOf, InputError } from '../../text/errors';
import type { Acceptor } from '../acceptor';
import { ConnectionLimiter, plainAddress } from '../connection-limiter';
import { listen } from '../listen';
import type { ServerServices } from '../services';
import { requestOf } from '../session/request';
import { Download } from './download';
import { readBundle, sendCachedFile, sendFile, type Bundle } from './files';
import { Gate, isNearby, Refusal } from './gate';
import { NO_SUCH_PAGE, WebLink } from './link';
import { cookieIn, identify, renewCookie } from './login';
import type { WebOptions } from './options';
import { MAX_MESSAGE_BYTES, SOCKET_PATH } from './protocol';
import { allowPage, refuse, refuseSocket, SAFE_HEADERS } from './responses';
import { routeOf } from './routes';
import { Tabs } from './tab';

/** A browser opens up to six connections for a page's files, beside its socket. */
const TCP_CONNECTIONS_EACH = 7;

async function createServer({ tls }: WebOptions, timeoutMs: number): Promise<http.Server> {
  const options = { headersTimeout: timeoutMs, requestTimeout: timeoutMs };
  if (!tls) return http.createServer(options).setTimeout(timeoutMs);
  const read = (file: string): Promise<Buffer> =>
    fs.readFile(file).catch((error: unknown) => {
      throw new InputError(`${file}: ${causeOf(error)}`);
    });
  const [cert, key] = [await read(tls.cert), await read(tls.key)];
  try {
    return https.createServer({ ...options, cert, key, handshakeTimeout: timeoutMs }).setTimeout(timeoutMs);
  } catch (error) {
    const cause = (error as { reason?: string }).reason ?? causeOf(error);
    throw new InputError(`${tls.cert} and ${tls.key}: not a PEM certificate and its private key (${cause})`);
  }
}

/** A school's tablets seldom know this machine by name, so a link names its address on the local network. */
function reachableAt(listening: string): string {
  if (listening !== '0.0.0.0' && listening !== '::') return isIPv6(listening) ? `[${listening}]` : listening;
  const addresses = Object.values(os.networkInterfaces()).flatMap((each) => each ?? []);
  const local = addresses.find(
    ({ family, internal, address }) => family === 'IPv4' && !internal && isNearby(address),
  );
  return local?.address ?? os.hostname();
}

function peerOf(socket: Socket): string {
  return plainAddress(socket.remoteAddress ?? 'unknown');
}

/** The browser's adapter: serves the page, and hands each socket to the acceptor. */
export class WebListener {
  private readonly sockets = new WebSocketServer({
    noServer: true,
    clientTracking: false,
    maxPayload: MAX_MESSAGE_BYTES,
  });
  private readonly tabs = new Tabs();
  private readonly gate: Gate;

  private constructor(
    private readonly server: http.Server,
    private readonly bundle: Bundle,
    private readonly services: ServerServices,
    private readonly acceptor: Acceptor,
    private readonly options: WebOptions & { readonly publicHost?: string },
  ) {
    this.gate = new Gate(options, options.publicHost);
    this.limitTcpConnections();
    server.on('request', (request, response) => {
      this.answer(request, response).catch((error: unknown) => refuse(response, this.refusalFor(error)));
    });
    server.on('upgrade', (request, socket: Socket, head) => {
      try {
        this.upgrade(request, socket, head);
      } catch (error) {
        refuseSocket(socket, this.refusalFor(error));
      }
    });
  }

  /** `publicHost` is the name, without a port, that `--public-host` gave. */
  static async start(
    options: WebOptions & { readonly host: string; readonly publicHost?: string },
    services: ServerServices,
    acceptor: Acceptor,
  ): Promise<WebListener> {
    const server = await createServer(options, services.limits.loginTimeout * 1000);
    const listener = new WebListener(server, await readBundle(options.folder), services, acceptor, options);
    await listen(server, { ...options, flag: '--web' }, services.log);
    return listener;
  }

  get address(): AddressInfo {
    return this.server.address() as AddressInfo;
  }

  /** What the arcade's links begin with. */
  get origin(): string {
    const { publicUrl, publicHost, tls } = this.options;
    const { address, port } = this.address;
    return (
      publicUrl ?? new URL(`${tls ? 'https' : 'http'}://${publicHost ?? reachableAt(address)}:${port}`).origin
    );
  }

  /** Stops listening, and serving files. Open sockets stay. */
  close(): void {
    this.server.close().closeAllConnections();
    this.sockets.close();
  }

  /** The acceptor counts sessions. This bounds the connections that never become one. */
  private limitTcpConnections(): void {
    const { limits } = this.services;
    this.server.maxConnections = limits.maxConnections * TCP_CONNECTIONS_EACH;
    const maxPerAddress = limits.maxPerAddress * TCP_CONNECTIONS_EACH;
    const limiter = new ConnectionLimiter({ ...limits, maxConnections: Infinity, maxPerAddress });
    this.server.on('connection', (socket: Socket) => {
      const peer = peerOf(socket);
      if (this.gate.isProxy(peer)) return;
      if (limiter.enter(peer)) socket.destroy();
      else socket.once('close', () => limiter.leave(peer));
    });
  }

  private refusalFor(error: unknown): Refusal {
    if (error instanceof Refusal) return error;
    this.services.fault(error);
    return new Refusal(500, 'Something went wrong in the arcade.');
  }

  private async answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { headers, method, url = '', socket } = request;
    response.setHeaders(SAFE_HEADERS);
    const visitor = this.gate.admit(peerOf(socket), headers);
    if (method !== 'GET' && method !== 'HEAD') {
      response.setHeader('Allow', 'GET, HEAD');
      throw new Refusal(405, 'The arcade takes only GET and HEAD.');
    }
    const file = this.bundle.files.get(url.replace(/\?.*/s, ''));
    if (file) return sendCachedFile(request, response, file);
    const route = routeOf(url);
    if (!route) throw new Refusal(404, NO_SUCH_PAGE);
    const cookie = cookieIn(headers.cookie, visitor.secure);
    if (route.download)
      return this.download(new Download(visitor.address, response, route.download), route.command, cookie);
    response.setHeader('Set-Cookie', await renewCookie(this.services, cookie, visitor.secure));
    allowPage(response, visitor.origins);
    sendFile(request, response, this.bundle.page);
  }

  private async download(
    link: Download,
    command: string | undefined,
    cookie: string | undefined,
  ): Promise<void> {
    const connection = this.acceptor.accept(link);
    if (!connection) return;
    const identity = await identify(this.services, cookie, false);
    if (identity === 'signed out')
      return connection.disconnect(identity, 'This browser has been signed out.');
    if (identity === 'no cookie' || identity.needsLinkCode)
      return connection.disconnect(
        'not linked',
        'This arcade is private. Open its front page, and give a link code.',
      );
    connection.admit(identity);
    void connection.openSession(link, requestOf(command, {}));
  }

  private upgrade(request: IncomingMessage, socket: Socket, head: Buffer): void {
    const { headers, url } = request;
    const { address, secure, origins } = this.gate.admit(peerOf(socket), headers);
    if (url !== SOCKET_PATH) throw new Refusal(404, NO_SUCH_PAGE);
    // Every browser names the page that opens a socket. A client that names none has no visitor's cookie to misuse.
    if (headers.origin !== undefined && !origins.includes(headers.origin))
      throw new Refusal(403, "Only the arcade's own page may open this socket.");
    this.sockets.handleUpgrade(request, socket, head, (client) => {
      const cookie = cookieIn(headers.cookie, secure);
      const link = new WebLink({ client, socket, address, cookie }, this.services, this.tabs);
      const connection = this.acceptor.accept(link);
      if (connection) link.start(connection);
    });
  }
}
