import type { Socket } from 'node:net';
import type { Readable } from 'node:stream';
import type { PseudoTtyInfo, ServerChannel, Session as Ssh2Session } from 'ssh2';
import { Bus } from '../../engine/bus';
import { DISPLAY_VARIABLES, requestOf, type Request } from '../session/request';
import type { Size, Terminal } from '../session/terminal';
import type { Ping } from './ssh2-fixes';

/** What the channels of one connection share. */
interface Wire {
  readonly socket: Socket;
  readonly ping: Ping;
}

/** An SSH session channel as a terminal. */
class SshTerminal implements Terminal {
  readonly bus: Terminal['bus'] = new Bus();
  readonly closed: Promise<void>;

  constructor(
    session: Ssh2Session,
    private readonly channel: ServerChannel,
    private readonly wire: Wire,
    public size: Size | undefined,
  ) {
    // The channel's own `close` event never fires while the channel has unread input.
    this.closed = new Promise((resolve) => {
      const closed = (): void => {
        wire.socket.off('close', closed).off('drain', this.drained);
        resolve();
      };
      session.once('close', closed);
      wire.socket.once('close', closed).on('drain', this.drained);
    });
  }

  get input(): Readable {
    return this.channel;
  }

  /** The channel queues output when the client's SSH window is used up. */
  get full(): boolean {
    return this.channel.writableLength > 0 || this.wire.socket.writableNeedDrain;
  }

  get packetSize(): number {
    return (this.channel.outgoing as { packetSize: number }).packetSize;
  }

  write(bytes: Buffer): void {
    if (this.channel.writable) this.channel.write(bytes, this.drained);
  }

  writeError(text: string): void {
    if (this.channel.stderr.writable) this.channel.stderr.write(text);
  }

  confirm(received: () => void): void {
    if (this.channel.writable) this.wire.ping(received);
  }

  close(status: number): void {
    this.channel.exit(status);
    this.channel.end();
  }

  resize(size: Size): void {
    this.size = size;
    this.bus.emit('resize');
  }

  private readonly drained = (): void => void this.bus.emit('drain');
}

/** Collects the window and the locale until a shell or a command starts. ssh2 refuses SFTP, X11 and agents. */
export function awaitTerminal(
  session: Ssh2Session,
  wire: Wire,
  opened: (terminal: SshTerminal, request: Request) => void,
): void {
  const env: Record<string, string> = {};
  let size: Size | undefined;
  let terminal: SshTerminal | undefined;
  // A request that wants no reply comes without `accept` and `reject`.
  session.on('env', (accept, reject, { key: name, val: value }) => {
    if (terminal || !DISPLAY_VARIABLES.includes(name)) return reject?.();
    env[name] = value;
    accept?.();
  });
  session.on('pty', (accept, reject, { term = '', cols, rows }: PseudoTtyInfo & { term?: string }) => {
    if (terminal) return reject?.();
    env.TERM = term;
    size = { columns: cols, rows };
    accept?.();
  });
  session.on('window-change', (accept, _reject, { cols, rows }) => {
    size &&= { columns: cols, rows };
    if (size) terminal?.resize(size);
    accept?.();
  });
  const start = (accept: () => ServerChannel, command?: string): void => {
    if (terminal) return;
    terminal = new SshTerminal(session, accept(), wire, size);
    opened(terminal, requestOf(command, env));
  };
  session.on('shell', (accept) => start(accept));
  session.on('exec', (accept, _reject, { command }) => start(accept, command));
}
