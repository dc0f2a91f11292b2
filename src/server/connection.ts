import type { Socket } from 'node:net';
import type { Connection as Client, ServerChannel, Session as Ssh2Session } from 'ssh2';
import type { Cancel } from '../engine/clock';
import type { Front } from '../engine/front';
import type { Player } from '../storage/player';
import { causeOf, errorCode, isSystemError } from '../text/errors';
import { count } from '../text/format';
import { banNotice } from './bans';
import { loginHandler, type Identity } from './login';
import type { EndReason, OpenConnection } from './open-connection';
import type { ServerServices } from './services';
import { awaitRequest, type Request } from './session/request';
import { SshSession } from './session/session';
import { pingOf, sendBanner, type Ping } from './ssh2-fixes';
import { startSsh } from './transport';

const MAX_SESSIONS = 4;
const GRACE_MS = 2000;
const STOPPED_READING = 'it stopped reading';

/** For the log. Undefined if the client has simply gone, as when its terminal is closed. */
function whyBroken(error: Error & { level?: string }): string | undefined {
  if (error.level === 'client-timeout') return STOPPED_READING;
  if (['EPIPE', 'ECONNRESET'].includes(errorCode(error) ?? '')) return undefined;
  return isSystemError(error) ? 'the network failed' : causeOf(error).slice(0, 80);
}

/** One client, from its first byte until its games are saved. */
export class Connection implements OpenConnection {
  readonly closed: Promise<void>;
  identity: Identity | undefined;
  private client: Client | undefined;
  private ping: Ping = () => undefined;
  private readonly sessions = new Set<SshSession>();
  private channels = 0;
  private why: string | undefined;
  private closing = false;
  private cancelDeadline: Cancel | undefined;

  constructor(
    private readonly services: ServerServices,
    private readonly socket: Socket,
    readonly address: string,
    private readonly log: (line: string) => void,
    /** Set when the client is over a limit or banned: it may log in, but is only shown this message. */
    private refusal: string | undefined,
  ) {
    this.closed = new Promise((resolve) => socket.once('close', resolve)).then(() => this.finish());
    this.expectSession();
    startSsh(socket, services, (client) => this.handleClient(client));
  }

  get fronts(): Front[] {
    return [...this.sessions].flatMap(({ front }) => front ?? []);
  }

  async become(player: Player, note: string): Promise<void> {
    const identity = this.identity && (this.identity = { ...this.identity, player });
    if (identity) await Promise.all([...this.sessions].map((session) => session.restart(identity, note)));
  }

  /** Ends every session with this reason, then closes the connection. */
  close(reason: EndReason): void {
    this.why ??= reason.why;
    this.closing = true;
    for (const session of this.sessions) session.end(reason);
    // `ssh` discards output that it has not yet shown when it is disconnected, so close the sessions first.
    if (this.sessions.size === 0) this.disconnect(reason.why);
    else this.setDeadline(GRACE_MS, () => this.socket.destroy());
  }

  private handleClient(client: Client): void {
    this.client = client;
    this.ping = pingOf(client);
    const login = loginHandler(this.services, {
      admitted: (identity) => this.admit(identity),
      refused: (why) => this.disconnect(why),
      // Elsewhere the visitor gets in as a guest, and is told at the welcome.
      passedOver: (why) => this.services.authorized && sendBanner(client, why),
    });
    client.on('error', (error) => this.destroy(whyBroken(error)));
    client.on('authentication', (context) => {
      if (this.closing) return;
      if (this.refusal) return context.accept();
      login(context).catch((error: unknown) => this.disconnect(causeOf(error).slice(0, 80)));
    });
    // ssh2 refuses any request that has no listener, which includes every kind of forwarding.
    client.on('session', (accept, reject) => {
      if (this.closing || this.channels >= MAX_SESSIONS) return reject();
      this.channels++;
      const session = accept().once('close', () => this.channels--);
      awaitRequest(session, (channel, request) => this.startSession(session, channel, request));
    });
  }

  private admit(identity: Identity): void {
    if (this.identity || this.closing || this.socket.destroyed) return;
    const { bans, beingForgotten } = this.services;
    if (beingForgotten.has(identity.player.id)) return this.disconnect('its player is being removed');
    const ban = identity.fingerprint ? bans.onKey(identity.fingerprint) : bans.onGuestFrom(this.address);
    if (ban) this.refusal = banNotice(ban);
    else this.identity = identity;
    const who = `${identity.fingerprint ?? 'guest'}, user ${JSON.stringify(identity.user)}`;
    this.log(ban ? `refused: banned: ${who}` : `opened: ${who}`);
  }

  /** Does not use the channel's `close` event, which never fires while the channel has unread input. */
  private whenClosed(session: Ssh2Session): Promise<void> {
    return new Promise((resolve) => {
      const closed = (): void => {
        this.socket.off('close', closed);
        resolve();
      };
      session.once('close', closed);
      this.socket.once('close', closed);
    });
  }

  private startSession(ssh2Session: Ssh2Session, channel: ServerChannel, request: Request): void {
    const { socket, refusal, ping } = this;
    // ssh2 would loop for ever trying to send packets of no size.
    if ((channel.outgoing as { packetSize: number }).packetSize < 256) return this.disconnect('tiny packets');
    const io = { socket, channel, ping, request, closed: this.whenClosed(ssh2Session) };
    const session = new SshSession(this.services, io, () => this.destroy(STOPPED_READING));
    this.sessions.add(session);
    void session.over.then((why) => this.release(session, why));
    if (refusal || !this.identity || this.closing)
      return this.close({ why: 'refused', text: refusal, status: 1 });
    this.cancelDeadline?.();
    session.start(this.identity);
  }

  private release(session: SshSession, why: string | undefined): void {
    this.sessions.delete(session);
    if (this.sessions.size > 0 || this.socket.destroyed) return void (this.why ??= why);
    if (why ?? this.closing) this.disconnect(why ?? 'closed');
    else this.expectSession();
  }

  private expectSession(): void {
    const { loginTimeout } = this.services.limits;
    this.setDeadline(loginTimeout * 1000, () => {
      const why = `no ${this.identity ? 'session' : 'login'} within ${count(loginTimeout, 'second')}`;
      if (!this.client) this.socket.write(`Closed: ${why}.\r\n`);
      this.disconnect(why);
    });
  }

  private disconnect(why: string): void {
    this.why ??= why;
    this.closing = true;
    this.client?.end();
    this.socket.destroySoon();
    this.setDeadline(GRACE_MS, () => this.socket.destroy());
  }

  private destroy(why: string | undefined): void {
    this.why ??= why;
    this.socket.destroy();
  }

  private setDeadline(ms: number, work: () => void): void {
    this.cancelDeadline?.();
    if (!this.socket.destroyed) this.cancelDeadline = this.services.arcade.clock.after(ms, work);
  }

  private async finish(): Promise<void> {
    this.cancelDeadline?.();
    await Promise.all([...this.sessions].map((session) => session.over));
    const unknown = this.services.authorized ? 'no authorized key' : 'it left without logging in';
    if (this.identity) this.log(`closed: ${this.why ?? 'it left'}`);
    else if (!this.refusal) this.log(`refused: ${this.why ?? unknown}`);
  }
}
