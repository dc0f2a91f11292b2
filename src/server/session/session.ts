import { cancelAll, type Cancel } from '../../engine/clock';
import { GOODBYE, type Departure, type Frontend } from '../../engine/front';
import type { Match } from '../../engine/match/match';
import { pendingNote } from '../../engine/saving/unsaved';
import { InputDecoder } from '../../screen/terminal/input-decoder';
import { toAscii } from '../../text/ascii';
import { UserError } from '../../text/errors';
import { count } from '../../text/format';
import type { SessionClock } from '../frame-scheduler';
import type { Identity } from '../login';
import { tooMuchInput, type EndReason } from '../open-connection';
import { rateLimiter } from '../rate-limiter';
import type { ServerServices } from '../services';
import { answerTo } from './commands';
import { attachFront, hasScreen, wantsAscii, withLineEnds, type Attached, type Display } from './fronts';
import { idleTimer } from './idle';
import type { Opening } from './opening';
import { SessionOutput } from './output';
import { openVisit } from './visit';

const INPUT_BURST_SECONDS = 16;

/** Runs the arcade, or a single command, on one visitor's terminal. */
export class TerminalSession {
  /** Resolves once the terminal is closed and the game is saved, to the reason if the server ended the session. */
  readonly over: Promise<string | undefined>;
  front: Frontend | undefined = undefined;
  private readonly output: SessionOutput;
  private running: Promise<void> | undefined = undefined;
  private reason: EndReason | undefined = undefined;
  /** The game that was being played when the session ended. */
  private interrupted: Match | undefined = undefined;
  /** How to get back into the room that was left by disconnecting. */
  private wayBack: string | undefined = undefined;
  private ending = false;
  /** Set while the session is changing to another player. */
  private next: { identity: Identity; note: string } | undefined = undefined;
  private cancelWait: Cancel | undefined = undefined;

  constructor(
    private readonly services: ServerServices,
    private readonly display: Display,
    private readonly address: string,
    /** Called when the client has stopped reading. */
    private readonly stalled: () => void,
  ) {
    const { terminal } = display;
    this.output = new SessionOutput(terminal, services.arcade.clock, services.limits.stallTimeout * 1000, {
      drained: () => this.guarded(() => this.front?.drained()),
      stalled,
    });
    terminal.input.on('error', () => this.end());
    this.over = terminal.closed.then(async () => {
      this.output.close();
      this.end();
      await this.running;
      this.cancelWait?.();
      return this.reason?.why;
    });
  }

  start(identity: Identity): void {
    this.running = this.runAndRestart(identity).then(
      (status) => this.closeTerminal(status),
      (error: unknown) => {
        if (error instanceof UserError) this.printError(error.message);
        else this.fail(error);
        this.closeTerminal(error instanceof UserError ? error.exitCode : 1);
      },
    );
  }

  /** Saves the game, restores the terminal, says why and closes. */
  end(reason?: EndReason): void {
    if (this.ending) return;
    this.ending = true;
    this.reason = reason;
    this.interrupted = this.front?.session.ownSeat?.match;
    if (this.running) this.guarded(() => this.front?.stop());
    else this.closeTerminal(1);
  }

  /** Starts again as another player. Resolves when the previous player's game is saved. */
  async restart(identity: Identity, note: string): Promise<void> {
    const { front } = this;
    this.next = { identity, note };
    this.guarded(() => front?.stop());
    await front?.done;
  }

  private async runAndRestart(first: Identity): Promise<number> {
    let identity = first;
    let status = await this.run(identity);
    while (this.next && this.front && !this.ending) {
      // A visitor who was still at the welcome has not had their command carried out.
      const wasInside = this.front.session.name && !identity.needsLinkCode;
      identity = this.next.identity;
      status = await (wasInside ? this.play(identity) : this.run(identity));
    }
    return status;
  }

  private async run(identity: Identity): Promise<number> {
    const { display, address } = this;
    const { command, opening } = display.request;
    // Even a command's refusal would tell a stranger which rooms are open.
    if (identity.needsLinkCode) return this.play(identity);
    if (command === undefined) return this.play(identity, opening);
    const answer = await answerTo(command, this.services, {
      player: identity.player,
      address,
      inBrowser: identity.inBrowser,
      display,
      warn: (message) => this.printError(message),
      fail: (error) => this.fail(error),
    });
    if (typeof answer === 'string') {
      this.print(answer);
      display.terminal.tell?.('This text does not change by itself. Come back for the latest.');
      return 0;
    }
    if (!display.terminal.size && !identity.inBrowser)
      this.print('This is plain mode. For the full screen, connect with ssh -t.');
    return this.play(identity, { ...opening, ...answer });
  }

  private async play(identity: Identity, opening?: Opening): Promise<number> {
    const scheduler = this.services.frames.forSession(
      () => this.front?.busy === true && !this.front.passingTime,
    );
    const visit = await openVisit(this.services, identity, this.address, {
      clock: scheduler.clock,
      fail: (error) => this.fail(error),
    });
    const write = (text: string): boolean => this.output.write(text);
    let stopListening: Cancel | undefined;
    let stopFollowing: Cancel | undefined;
    let departure: Departure = 'stopped';
    try {
      if (this.ending) return 1;
      const attached = attachFront(visit.session, this.display, write, this.services.app);
      this.front = attached.front;
      stopFollowing = this.display.terminal.follow?.(visit.session);
      visit.begin(attached.front, opening);
      stopListening = this.listen(attached, scheduler);
      this.finishRestart(identity, attached.front);
      departure = await attached.front.done;
    } finally {
      stopListening?.();
      stopFollowing?.();
      this.wayBack = visit.end();
    }
    // A page has a button that copies the line, and shows these last words as one notice.
    const keepsLines = hasScreen(this.display) && !identity.inBrowser;
    for (const line of keepsLines ? visit.session.linesToShare : [])
      this.tell(wantsAscii(this.display) ? toAscii(line) : line);
    if (departure === 'exit') this.tell(GOODBYE);
    if (this.wayBack && !this.reason) this.tell(this.wayBack);
    return departure === 'interrupt' ? 130 : 0;
  }

  private finishRestart(identity: Identity, front: Frontend): void {
    if (!this.next) return;
    // The key was linked at another terminal while this terminal was opening.
    if (this.next.identity !== identity) return front.stop();
    front.session.notify(this.next.note);
    this.next = undefined;
    if (this.display.terminal.input.resume().readableEnded) front.endInput();
  }

  private listen({ front, input, detach }: Attached, scheduler: SessionClock): Cancel {
    const { terminal } = this.display;
    const { idleTimeout, maxInput } = this.services.limits;
    const spend = rateLimiter(front.session.clock, maxInput, INPUT_BURST_SECONDS);
    const idle = idleTimer(front.session, idleTimeout * 1000, () => {
      const time = idleTimeout % 60 === 0 ? count(idleTimeout / 60, 'minute') : count(idleTimeout, 'second');
      const text = `Nothing has happened for ${time}, so the arcade let you go.`;
      this.end({ why: 'idle', text, status: 1 });
    });
    const decoder = new InputDecoder();
    const read = (bytes: Buffer): void => {
      idle.touch();
      scheduler.prioritize();
      if (spend(bytes.length) === 0) return this.guarded(() => input(decoder.decode(bytes)));
      this.end(tooMuchInput(this.services.limits));
    };
    const ended = (): void => this.guarded(() => front.endInput());
    terminal.input.on('data', read).on('end', ended);
    return cancelAll(idle.stop, detach, () => terminal.input.off('data', read).off('end', ended));
  }

  private guarded(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.fail(error);
    }
  }

  private fail(error: unknown): void {
    this.services.fault(error);
    const text = 'Something went wrong in the arcade. Please connect again.';
    this.end({ why: 'an error', text, status: 1 });
  }

  private print(text: string): void {
    this.output.write(withLineEnds(this.display.terminal, `${text}\n`));
  }

  private tell(text: string): void {
    const { terminal } = this.display;
    if (terminal.tell) terminal.tell(text);
    else this.print(text);
  }

  /** With a window or a front end this uses the output, so that the text follows the codes that restore the screen. */
  private printError(text: string): void {
    const { terminal } = this.display;
    if (terminal.size || this.front) this.tell(text);
    else terminal.writeError(`${text}\n`);
  }

  /** Call after the last save, which may have failed. */
  private savingNote(): string {
    const session = this.front?.session;
    if (this.wayBack && !this.reason?.final) return ` ${this.wayBack}`;
    if (session?.canContinue(this.interrupted))
      return ` Your game is saved${session.hosting?.inBrowser ? '' : ': choose Continue when you are back'}.`;
    const pending = session && pendingNote(session);
    return pending ? ` ${pending}` : '';
  }

  private closeTerminal(status: number): void {
    if (this.reason?.text) this.printError(this.reason.text + (this.reason.final ? '' : this.savingNote()));
    this.ending = true;
    this.display.terminal.close(this.reason?.status ?? status, this.reason);
    // A client that never closes its side would count against the limits for ever.
    const { arcade, limits } = this.services;
    this.cancelWait = arcade.clock.after(limits.stallTimeout * 1000, this.stalled);
  }
}
