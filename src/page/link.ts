import {
  BEAT_MS,
  MAX_MESSAGE_BYTES,
  SOCKET_PATH,
  type Afterwards,
  type PageMessage,
  type ServerMessage,
  type WindowSize,
} from '../server/web/protocol';
import { showEnd, showOffline, showOnline } from './notices';
import type { Sender, View } from './view';

const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 4000;
const CONNECT_MS = 10_000;
const SILENCE_MS = 2 * BEAT_MS + 5000;
const WATCH_MS = 1000;

function storedResume(): string | undefined {
  const state: unknown = history.state;
  return typeof state === 'string' ? state : undefined;
}

/** The page's socket to a session. A lost socket is replaced, for as long as the page is open. */
export class Link implements Sender {
  private readonly view: View;
  private socket: WebSocket | undefined;
  /** Whether the socket's session has shown anything. */
  private begun = false;
  /** By the calendar, which unlike a timer runs on under a closed lid. */
  private deadAt = Infinity;
  private retryMs = FIRST_RETRY_MS;
  private retry: number | undefined;
  /** The first reason given since the last session, which says more than the failed tries after it. */
  private trouble = '';

  constructor(createView: (sender: Sender) => View) {
    this.view = createView(this);
  }

  get online(): boolean {
    return this.begun;
  }

  start(): void {
    setInterval(() => Date.now() > this.deadAt && this.reconnect(), WATCH_MS);
    const retryNow = (): void => void (this.retry !== undefined && this.connect());
    addEventListener('online', retryNow);
    document.addEventListener('visibilitychange', retryNow);
    this.connect();
    this.view.focus();
  }

  type(text: string): void {
    const bytes = new TextEncoder().encode(text);
    for (let at = 0; at < bytes.length; at += MAX_MESSAGE_BYTES)
      this.sendRaw(bytes.subarray(at, at + MAX_MESSAGE_BYTES));
  }

  resize(size: WindowSize): void {
    this.send({ type: 'resize', size });
  }

  private send(message: PageMessage): void {
    this.sendRaw(JSON.stringify(message));
  }

  private sendRaw(data: string | Uint8Array): void {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(data);
  }

  private connect(): void {
    this.disconnect();
    const socket = new WebSocket(location.origin.replace(/^http/, 'ws') + SOCKET_PATH);
    this.socket = socket;
    this.deadAt = Date.now() + CONNECT_MS;
    socket.binaryType = 'arraybuffer';
    socket.onopen = (): void => {
      const address = location.pathname + location.search;
      this.send({ type: 'open', address, size: this.view.size, resume: storedResume() });
    };
    socket.onmessage = ({ data }: MessageEvent<string | ArrayBuffer>): void => {
      this.deadAt = Date.now() + SILENCE_MS;
      if (typeof data === 'string') this.receive(JSON.parse(data) as ServerMessage);
      else this.show(new Uint8Array(data));
    };
    socket.onclose = (): void => this.reconnect();
  }

  /** Does not wait for the close, which on a dead link takes minutes. */
  private disconnect(): void {
    const { socket } = this;
    clearTimeout(this.retry);
    this.socket = this.retry = undefined;
    this.begun = false;
    this.deadAt = Infinity;
    if (!socket) return;
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
  }

  private reconnect(why = 'The arcade cannot be reached.'): void {
    this.disconnect();
    this.trouble ||= why;
    showOffline(`${this.trouble}\nConnecting again…`.trim());
    this.retry = setTimeout(() => this.connect(), this.retryMs);
    this.retryMs = Math.min(LONGEST_RETRY_MS, 2 * this.retryMs);
  }

  private show(bytes: Uint8Array): void {
    if (!this.begun) {
      this.begun = true;
      this.trouble = '';
      this.retryMs = FIRST_RETRY_MS;
      showOnline();
      this.view.begin();
    }
    this.view.write(bytes);
  }

  private receive(message: ServerMessage): void {
    const { socket, view } = this;
    switch (message.type) {
      case 'place':
        history.replaceState(message.resume, '', message.path + location.search);
        return view.moved();
      case 'controls':
        return view.showControls(message.controls);
      case 'confirm':
        return view.whenDrawn(() => socket === this.socket && this.send({ type: 'confirmed' }));
      case 'end':
        view.showControls({ keys: [], digits: [] });
        return this.end(message.afterwards, message.text);
      case 'beat':
        return;
    }
  }

  private end(afterwards: Afterwards, text: string): void {
    if (afterwards === 'reconnect') return this.reconnect(text);
    this.disconnect();
    if (afterwards === 'reload') {
      history.replaceState(null, '');
      return location.reload();
    }
    showEnd(text || 'You have left the arcade.', afterwards === 'wait' ? 'Come back' : 'Try again', () => {
      showOffline('Connecting…');
      this.connect();
      this.view.focus();
    });
  }
}
