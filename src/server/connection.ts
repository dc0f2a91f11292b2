import type { Socket } from 'node:net';
import type { Connection as Client, ParsedKey, Session as Ssh2Session } from 'ssh2';
import type { Cancel } from '../engine/clock';
import { causeOf } from '../text/errors';
import { count } from '../text/format';
import type { ServerServices } from './services';
import { Login, type Identity } from './login';
import { awaitRequest } from './session/request';
import { SshSession, type Farewell, type Wire } from './session/session';
import { speakSsh } from './transport';

const MOST_SESSIONS = 4;
const GRACE_MS = 2000;
const STOPPED_READING = 'it stopped reading';

export interface Arrival {
  readonly socket: Socket;
  readonly hostKey: ParsedKey;
  /** Set for a client who is let in only to be told this. */
  readonly refusal: string | undefined;
  log(line: string): void;
}

/** One client, from its first byte until its games are saved. */
export class Connection {
  readonly closed: Promise<void>;
  private client: Client | undefined;
  private identity: Identity | undefined;
  private readonly sessions = new Set<SshSession>();
  private channels = 0;
  private why: string | undefined;
  private closing = false;
  private cancelDeadline: Cancel | undefined;

  constructor(
    private readonly services: ServerServices,
    private readonly arrival: Arrival,
  ) {
    const { socket, hostKey } = arrival;
    this.closed = new Promise((resolve) => socket.once('close', resolve)).then(() => this.finish());
    this.expectSession();
    speakSsh(socket, { hostKey, limits: services.limits, clock: services.arcade.clock }, (client) =>
      this.greet(client),
    );
  }

  /** Ends every session with these words, and then the connection. */
  close(farewell: Farewell): void {
    this.why ??= farewell.why;
    this.closing = true;
    for (const session of this.sessions) session.end(farewell);
    // `ssh` drops what it has yet to show when it is disconnected, so its sessions close first.
    if (this.sessions.size === 0) this.hangUp(farewell.why);
    else this.setDeadline(GRACE_MS, () => this.arrival.socket.destroy());
  }

  private greet(client: Client): void {
    this.client = client;
    const login = new Login(this.services.authorizedKeys, {
      admitted: (identity) => this.admit(identity),
      refused: (why) => this.hangUp(why),
    });
    client.on('error', (error: Error & { level?: string }) => {
      this.why ??= error.level === 'client-timeout' ? STOPPED_READING : causeOf(error).slice(0, 80);
      this.arrival.socket.destroy();
    });
    client.on('authentication', (context) => {
      if (this.closing) return;
      if (this.arrival.refusal) return context.accept();
      login.attempt(context).catch((error: unknown) => this.hangUp(causeOf(error).slice(0, 80)));
    });
    // Sessions are all that is listened for, and ssh2 refuses the rest: every kind of forwarding.
    client.on('session', (accept, reject) => {
      if (this.closing || this.channels >= MOST_SESSIONS) return reject();
      this.channels++;
      const session = accept().once('close', () => this.channels--);
      awaitRequest(session, (channel, request) =>
        this.begin({ socket: this.arrival.socket, channel, request, closed: this.closingOf(session) }),
      );
    });
  }

  private admit(identity: Identity): void {
    if (this.identity || this.closing || this.arrival.socket.destroyed) return;
    this.identity = identity;
    this.arrival.log(`opened: ${identity.fingerprint ?? 'guest'}, user ${JSON.stringify(identity.user)}`);
  }

  /** Not the channel's own `close`, which never comes while some of its input is unread. */
  private closingOf(session: Ssh2Session): Promise<void> {
    const { socket } = this.arrival;
    return new Promise((resolve) => {
      const closed = (): void => {
        socket.off('close', closed);
        resolve();
      };
      session.once('close', closed);
      socket.once('close', closed);
    });
  }

  private begin(wire: Wire): void {
    const { socket, channel } = wire;
    const { refusal } = this.arrival;
    // ssh2 would loop for ever trying to send packets of no size.
    if ((channel.outgoing as { packetSize: number }).packetSize < 256) return this.hangUp('tiny packets');
    const session = new SshSession(this.services, wire, () => {
      this.why ??= STOPPED_READING;
      socket.destroy();
    });
    this.sessions.add(session);
    void session.over.then((why) => this.release(session, why));
    if (refusal || !this.identity || this.closing)
      return this.close({ why: 'refused', text: refusal, status: 1 });
    this.cancelDeadline?.();
    session.start(this.identity);
  }

  private release(session: SshSession, why: string | undefined): void {
    this.sessions.delete(session);
    if (this.sessions.size > 0 || this.arrival.socket.destroyed) return void (this.why ??= why);
    if (why ?? this.closing) this.hangUp(why ?? 'closed');
    else this.expectSession();
  }

  private expectSession(): void {
    const { loginTimeout } = this.services.limits;
    this.setDeadline(loginTimeout * 1000, () => {
      const why = `no ${this.identity ? 'session' : 'login'} within ${count(loginTimeout, 'second')}`;
      if (!this.client) this.arrival.socket.write(`Closed: ${why}.\r\n`);
      this.hangUp(why);
    });
  }

  private hangUp(why: string): void {
    const { socket } = this.arrival;
    this.why ??= why;
    this.closing = true;
    this.client?.end();
    socket.destroySoon();
    this.setDeadline(GRACE_MS, () => socket.destroy());
  }

  private setDeadline(ms: number, work: () => void): void {
    this.cancelDeadline?.();
    if (!this.arrival.socket.destroyed) this.cancelDeadline = this.services.arcade.clock.after(ms, work);
  }

  private async finish(): Promise<void> {
    this.cancelDeadline?.();
    await Promise.all([...this.sessions].map((session) => session.over));
    const { refusal, log } = this.arrival;
    const unknown = this.services.authorizedKeys ? 'no authorized key' : 'it left without logging in';
    if (this.identity) log(`closed: ${this.why ?? 'it left'}`);
    else if (!refusal) log(`refused: ${this.why ?? unknown}`);
  }
}
