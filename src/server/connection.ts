import type { Cancel } from '../engine/clock';
import type { Front } from '../engine/front';
import type { Player } from '../storage/player';
import { count } from '../text/format';
import { banNotice } from './bans';
import type { Identity } from './login';
import type { EndReason, OpenConnection } from './open-connection';
import type { ServerServices } from './services';
import type { Request } from './session/request';
import { TerminalSession } from './session/session';
import type { Terminal } from './session/terminal';

/** A transport's side of one connection. */
export interface Link {
  readonly address: string;
  /** False as soon as the link is destroyed or lost, which is before `closed` resolves. */
  readonly open: boolean;
  readonly closed: Promise<void>;
  /** Closes once the queued output is sent. `notice` is for a client that has opened no terminal, if it can be told. */
  end(notice?: string): void;
  destroy(): void;
}

export const STOPPED_READING = 'it stopped reading';
const GRACE_MS = 2000;

/**
 * One client, from its first byte until its games are saved. The transport calls `admit` with the identity that the
 * client has proved, and then `openSession` for each terminal.
 */
export class Connection implements OpenConnection {
  readonly closed: Promise<void>;
  identity: Identity | undefined;
  private readonly sessions = new Set<TerminalSession>();
  /** Why the connection ended, for the log. The first reason is kept. */
  private why: string | undefined;
  private closeRequested = false;
  private cancelDeadline: Cancel | undefined;

  constructor(
    private readonly services: ServerServices,
    private readonly link: Link,
    private readonly log: (line: string) => void,
    /** Set when the client is over a limit or banned: its terminal is shown only this message. */
    private refusal: string | undefined,
  ) {
    this.closed = link.closed.then(() => this.finish());
    this.expectSession();
  }

  get address(): string {
    return this.link.address;
  }

  /** A refused client need not prove who it is. */
  get refused(): boolean {
    return this.refusal !== undefined;
  }

  get closing(): boolean {
    return this.closeRequested || !this.link.open;
  }

  get fronts(): Front[] {
    if (this.identity?.needsLinkCode) return [];
    return [...this.sessions].flatMap(({ front }) => front ?? []);
  }

  admit(identity: Identity): void {
    if (this.identity || this.closing) return;
    const { bans, beingForgotten } = this.services;
    if (beingForgotten.has(identity.player.id)) return this.disconnect('its player is being removed');
    const ban = identity.fingerprint ? bans.onKey(identity.fingerprint) : bans.onGuestFrom(this.address);
    if (ban) this.refusal = banNotice(ban);
    else this.identity = identity;
    const who = `${identity.fingerprint ?? 'guest'}, user ${JSON.stringify(identity.user)}`;
    this.log(ban ? `refused: banned: ${who}` : `opened: ${who}`);
  }

  /** Resolves when the session is over, and its game is saved. */
  openSession(terminal: Terminal, request: Request): Promise<unknown> {
    const stalled = (): void => this.destroy(STOPPED_READING);
    const session = new TerminalSession(this.services, { terminal, request }, this.address, stalled);
    this.sessions.add(session);
    void session.over.then((why) => this.release(session, why));
    if (this.refusal || !this.identity || this.closing)
      this.close({ why: 'refused', text: this.refusal, status: 1 });
    else {
      // Giving a link code is part of logging in, and has the same time.
      if (!this.identity.needsLinkCode) this.cancelDeadline?.();
      session.start(this.identity);
    }
    return session.over;
  }

  async become(player: Player, note: string): Promise<void> {
    if (this.identity?.needsLinkCode && !this.closing) this.cancelDeadline?.();
    const identity = this.identity && (this.identity = { ...this.identity, player, needsLinkCode: false });
    if (identity) await Promise.all([...this.sessions].map((session) => session.restart(identity, note)));
  }

  /** Ends every session with this reason, then closes the connection. */
  close(reason: EndReason): void {
    this.why ??= reason.why;
    this.closeRequested = true;
    for (const session of this.sessions) session.end(reason);
    // A client that is disconnected may discard output that it has not yet shown, so the sessions close first.
    if (this.sessions.size === 0) this.disconnect(reason.why);
    else this.setDeadline(GRACE_MS, () => this.link.destroy());
  }

  /** Closes the link without waiting for the sessions. */
  disconnect(why: string, notice?: string): void {
    this.why ??= why;
    this.closeRequested = true;
    this.link.end(notice);
    this.setDeadline(GRACE_MS, () => this.link.destroy());
  }

  /** For a broken link. `why` is undefined if the client has simply gone. */
  destroy(why: string | undefined): void {
    this.why ??= why;
    this.link.destroy();
  }

  private release(session: TerminalSession, why: string | undefined): void {
    this.sessions.delete(session);
    if (this.sessions.size > 0 || !this.link.open) return void (this.why ??= why);
    if (why ?? this.closing) this.disconnect(why ?? 'closed');
    else this.expectSession();
  }

  private expectSession(): void {
    const { loginTimeout } = this.services.limits;
    this.setDeadline(loginTimeout * 1000, () => {
      const awaited = this.identity?.needsLinkCode ? 'link code' : this.identity ? 'session' : 'login';
      const why = `no ${awaited} within ${count(loginTimeout, 'second')}`;
      this.disconnect(why, `Closed: ${why}.`);
    });
  }

  private setDeadline(ms: number, work: () => void): void {
    this.cancelDeadline?.();
    if (this.link.open) this.cancelDeadline = this.services.arcade.clock.after(ms, work);
  }

  private async finish(): Promise<void> {
    this.cancelDeadline?.();
    await Promise.all([...this.sessions].map((session) => session.over));
    const unknown = this.services.authorized ? 'no authorized key' : 'it left without logging in';
    if (this.identity) this.log(`closed: ${this.why ?? 'it left'}`);
    else if (!this.refusal) this.log(`refused: ${this.why ?? unknown}`);
  }
}
