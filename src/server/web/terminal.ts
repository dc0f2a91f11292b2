import type { Socket } from 'node:net';
import { Readable } from 'node:stream';
import type { WebSocket } from 'ws';
import { Bus } from '../../engine/bus';
import type { Cancel } from '../../engine/clock';
import type { Controls } from '../../engine/controls';
import type { Session } from '../../engine/session';
import type { EndReason } from '../open-connection';
import type { Size, Terminal } from '../session/terminal';
import type { Afterwards, ServerMessage } from './protocol';
import type { Tab } from './tab';

const NEXT = { again: 'reconnect', guest: 'reconnect', afresh: 'reload' } as const;

export function send(client: WebSocket, message: ServerMessage): void {
  client.send(JSON.stringify(message));
}

/** Does nothing if the socket is closing already. */
export function endSocket(client: WebSocket, afterwards: Afterwards, text: string): void {
  send(client, { type: 'end', afterwards, text });
  client.close(1000);
}

/** A browser's tab as a terminal. */
export class WebTerminal implements Terminal {
  readonly input = new Readable({ read: () => undefined });
  readonly bus: Terminal['bus'] = new Bus();
  readonly closed: Promise<void>;
  private markClosed: () => void = () => undefined;
  private confirmed: (() => void) | undefined = undefined;
  private readonly lastWords: string[] = [];
  private hasShown = false;

  constructor(
    private readonly client: WebSocket,
    private readonly socket: Socket,
    public size: Size | undefined,
    private readonly tab: Tab,
  ) {
    this.closed = new Promise((resolve) => (this.markClosed = resolve));
    client.once('close', () => this.markClosed());
    socket.on('drain', () => this.bus.emit('drain'));
  }

  get full(): boolean {
    return this.socket.writableNeedDrain;
  }

  write(bytes: Buffer): void {
    this.client.send(bytes);
  }

  writeError(text: string): void {
    this.tell(text.trim());
  }

  tell(text: string): void {
    this.lastWords.push(text);
  }

  showControls(controls: Controls): void {
    send(this.client, { type: 'controls', controls });
  }

  /** A frame and its controls are two messages, and a system call is most of what a message costs. */
  cork(): () => void {
    this.socket.cork();
    return () => this.socket.uncork();
  }

  /** A pong would come from the browser itself, and so say nothing of what the page has drawn. */
  confirm(received: () => void): void {
    this.confirmed = received;
    send(this.client, { type: 'confirm' });
  }

  follow(session: Session): Cancel {
    this.hasShown = true;
    return this.tab.follow(session);
  }

  close(status: number, reason?: EndReason): void {
    const { next, final } = reason ?? {};
    if (final) this.tab.forget(next === 'guest');
    const refused = final || (status !== 0 && !this.hasShown);
    endSocket(this.client, next ? NEXT[next] : refused ? 'refused' : 'wait', this.lastWords.join(' '));
    // A tab that takes over waits for this one, whose link may be dead and so never answer the closing.
    this.markClosed();
  }

  takeConfirmation(): void {
    const { confirmed } = this;
    this.confirmed = undefined;
    confirmed?.();
  }

  resize(size: Size): void {
    if (!this.size) return;
    this.size = size;
    this.bus.emit('resize');
  }
}
