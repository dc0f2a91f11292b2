// What the page does, without a browser.
import { EventEmitter, on, once } from 'node:events';
import http from 'node:http';
import { WebSocket } from 'ws';
import { SOCKET_PATH, type PageMessage, type ServerMessage } from '../../src/server/web/protocol';

export type Opening = Omit<Extract<PageMessage, { type: 'open' }>, 'type'>;

/** `bytes` are those that cross the network, with the headers. */
export async function load(port: number, path: string, cookie = '') {
  const headers = { cookie, 'accept-encoding': 'gzip' };
  const request = http.get({ host: '127.0.0.1', port, path, headers, agent: false });
  const [response] = (await once(request, 'response')) as [http.IncomingMessage];
  const { socket, statusCode, headers: answer } = response;
  await response.toArray();
  if (statusCode !== 200) throw new Error(`${path} gave ${statusCode}`);
  return { bytes: socket.bytesRead, cookie: answer['set-cookie']?.[0].split(';')[0] ?? cookie };
}

/** Emits `data` and `close`, as an SSH channel does. */
export class BrowserTab extends EventEmitter {
  /** What the page would send to come back. */
  wayBack: Opening;

  private constructor(
    readonly socket: WebSocket,
    opening: Opening,
  ) {
    super();
    this.wayBack = opening;
    socket.on('error', () => undefined).on('close', () => this.emit('close'));
    socket.on('message', (data: Buffer, isBinary) =>
      isBinary ? this.emit('data', data) : this.take(JSON.parse(String(data))),
    );
  }

  static async open(port: number, cookie: string, opening: Opening) {
    const origin = `http://127.0.0.1:${port}`;
    const socket = new WebSocket(`ws://127.0.0.1:${port}${SOCKET_PATH}`, { origin, headers: { cookie } });
    const tab = new BrowserTab(socket, opening);
    await once(socket, 'open');
    tab.say({ type: 'open', ...opening });
    return tab;
  }

  get readable() {
    return this.socket.readyState === WebSocket.OPEN;
  }

  /** Resolves to the output from now on, once that matches, or the socket has closed. */
  async shows(wanted: RegExp) {
    let heard = '';
    for await (const [data] of on(this, 'data', { close: ['close'] }))
      if (wanted.test((heard += data))) break;
    return heard;
  }

  write(keys: string) {
    this.socket.send(Buffer.from(keys));
  }

  setWindow(rows: number, columns: number) {
    this.say({ type: 'resize', size: { columns, rows } });
  }

  end() {
    this.socket.close();
  }

  private say(message: PageMessage) {
    this.socket.send(JSON.stringify(message));
  }

  private take(message: ServerMessage) {
    if (message.type === 'confirm') this.say({ type: 'confirmed' });
    if (message.type === 'place')
      this.wayBack = { ...this.wayBack, address: message.path, resume: message.resume };
  }
}
