import type { Socket } from 'node:net';
import type { ServerChannel } from 'ssh2';
import { playCode, todaysDaily } from '../../app/play-code';
import { cancelAll, type Cancel } from '../../engine/clock';
import { GOODBYE, type Departure, type Frontend } from '../../engine/front';
import type { Match } from '../../engine/match/match';
import { Session } from '../../engine/session';
import { pendingNote } from '../../engine/unsaved';
import { toAscii } from '../../text/ascii';
import { UserError } from '../../text/errors';
import { count, listed } from '../../text/format';
import { printable } from '../../text/printable';
import { plainAddress } from '../connection-limiter';
import type { SessionClock } from '../frame-scheduler';
import type { Identity } from '../login';
import type { EndReason } from '../open-connection';
import { rateLimiter } from '../rate-limiter';
import { roomOpening, standingsAnswer } from '../rooms/commands';
import type { ServerServices } from '../services';
import { answer, codeIn, NO_SUCH_COMMAND } from './commands';
import { attachFront, hasScreen, wantsAscii, withLineEnds, type Attached, type ClientIo } from './fronts';
import { expectOptions, helpFor } from './help';
import { hostPlayer } from './hosted-player';
import { idleTimer } from './idle';
import type { Ping } from '../ssh2-fixes';
import type { Opening } from './opening';
import { SessionOutput } from './output';
import type { Request } from './request';

interface SessionIo {
  readonly socket: Socket;
  readonly channel: ServerChannel;
  readonly ping: Ping;
  readonly request: Request;
  /** Resolves when the client closes the channel, or the connection is lost. */
  readonly closed: Promise<void>;
}

const INPUT_BURST_SECONDS = 16;

/** One SSH session, which runs either the arcade or a single command. */
export class SshSession {
  /** Resolves once the channel is closed and the game is saved. If the server ended it, gives the reason. */
  readonly over: Promise<string | undefined>;
  front: Frontend | undefined = undefined;
  private readonly output: SessionOutput;
  private running: Promise<void> | undefined = undefined;
  private reason: EndReason | undefined = undefined;
  /** The game that was being played when the session ended. */
  private interrupted: Match | undefined = undefined;
  /** How to get back into the room that was left by disconnecting. */
  private wayBack: string | undefined = undefined;
  private readonly address: string;
  private ending = false;
  /** Set while the session is changing to another player. */
  private next: { identity: Identity; note: string } | undefined = undefined;
  private cancelWait: Cancel | undefined = undefined;

  constructor(
    private readonly services: ServerServices,
    private readonly io: SessionIo,
    private readonly stalled: () => void,
  ) {
    this.address = plainAddress(io.socket.remoteAddress ?? 'unknown');
    this.output = new SessionOutput(io, services.arcade.clock, services.limits.stallTimeout * 1000, {
      drained: () => this.guarded(() => this.front?.drained()),
      stalled,
    });
    io.channel.on('error', () => this.end());
    this.over = io.closed.then(async () => {
      this.output.close();
      this.end();
      await this.running;
      this.cancelWait?.();
      return this.reason?.why;
    });
  }

  start(identity: Identity): void {
    this.running = this.runAndRestart(identity).then(
      (status) => this.closeChannel(status),
      (error: unknown) => {
        if (error instanceof UserError) this.printError(error.message);
        else this.fail(error);
        this.closeChannel(error instanceof UserError ? error.exitCode : 1);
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
    else this.closeChannel(1);
  }

  /** Resolves when the game of the player until now is saved. */
  async restart(identity: Identity, note: string): Promise<void> {
    const { front } = this;
    this.next = { identity, note };
    this.guarded(() => front?.stop());
    await front?.done;
  }

  private async runAndRestart(first: Identity): Promise<number> {
    let status = await this.run(first);
    while (this.next && this.front && !this.ending) {
      const { identity } = this.next;
      // The command that was given is carried out only after the welcome.
      status = await (this.front.session.name ? this.play(identity) : this.run(identity));
    }
    return status;
  }

  private async run(identity: Identity): Promise<number> {
    const { command, window } = this.io.request;
    if (command === undefined) return this.play(identity);
    const opening = this.openingFor(command, identity);
    if (opening === undefined) return this.runCommand(identity, command);
    if (typeof opening === 'string') {
      this.print(opening);
      return 0;
    }
    if (!window) this.print('This is plain mode. For the full screen, connect with ssh -t.');
    return this.play(identity, opening);
  }

  /** A bad code is refused here, before the screen opens and before anyone is asked for a name. */
  private openingFor(command: string, { player }: Identity): Opening | string | undefined {
    const { arcade, rooms } = this.services;
    const { request } = this.io;
    const [verb = '', ...words] = printable(command).trim().split(' ');
    const roomGames = listed(
      rooms.games.map(({ round }) => round.word),
      'or',
    );
    const help = helpFor([verb, ...words], rooms.destination, roomGames);
    if (help) return help;
    const asker = { rooms, player, address: this.address };
    if (verb === 'room') return roomOpening(asker, words);
    if (verb === 'standings')
      return standingsAnswer(asker, words, hasScreen(request), wantsAscii(request) ? toAscii : String);
    const code = codeIn(command);
    if (code === undefined) return undefined;
    expectOptions(verb, words, []);
    todaysDaily(arcade.games.gameOfCode(code, ''), arcade.calendar.today);
    return { show: (front) => playCode(front, code) };
  }

  private async runCommand({ player }: Identity, command: string): Promise<number> {
    const session = await Session.open(this.services.arcade, { player, fail: (error) => this.fail(error) });
    const text = await answer(command, session, wantsAscii(this.io.request));
    if (text === undefined) this.printError(NO_SUCH_COMMAND);
    else this.print(text);
    return text === undefined ? 2 : 0;
  }

  private async play(identity: Identity, opening?: Opening): Promise<number> {
    const { channel, request } = this.io;
    const scheduler = this.services.frames.forSession(() => this.front?.busy === true);
    const hosted = await hostPlayer(this.services, identity, this.address, {
      clock: scheduler.clock,
      fail: (error) => this.fail(error),
    });
    const io: ClientIo = {
      write: (text) => this.output.write(text),
      pauseInput: (paused) => void (paused ? channel.pause() : channel.resume()),
    };
    let stopListening: Cancel | undefined;
    let departure: Departure = 'stopped';
    try {
      if (this.ending) return 1;
      const attached = attachFront(hosted.session, request, io, this.services.app);
      this.front = attached.front;
      hosted.begin(attached.front, opening);
      stopListening = this.listen(attached, scheduler);
      this.takeUpRestart(identity, attached.front);
      departure = await attached.front.done;
    } finally {
      stopListening?.();
      this.wayBack = hosted.end();
    }
    if (departure === 'exit') this.print(GOODBYE);
    if (this.wayBack && !this.reason) this.print(this.wayBack);
    return departure === 'interrupt' ? 130 : 0;
  }

  private takeUpRestart(identity: Identity, front: Frontend): void {
    if (!this.next) return;
    // The key was linked at another terminal while this one was opening.
    if (this.next.identity !== identity) return front.stop();
    front.session.notify(this.next.note);
    this.next = undefined;
    if (this.io.channel.resume().readableEnded) front.endInput();
  }

  private listen({ front, input }: Attached, scheduler: SessionClock): Cancel {
    const { channel } = this.io;
    const { idleTimeout, maxInput } = this.services.limits;
    const spend = rateLimiter(front.session.clock, maxInput, INPUT_BURST_SECONDS);
    const idle = idleTimer(front.session, idleTimeout * 1000, () => {
      const time = idleTimeout % 60 === 0 ? count(idleTimeout / 60, 'minute') : count(idleTimeout, 'second');
      const text = `Nothing has happened for ${time}, so the arcade let you go.`;
      this.end({ why: 'idle', text, status: 1 });
    });
    const read = (text: string): void => {
      idle.touch();
      scheduler.prioritize();
      if (spend(Buffer.byteLength(text)) === 0) return this.guarded(() => input(text));
      const limit = `Too much input: the arcade takes ${count(maxInput, 'byte')} a second.`;
      this.end({ why: 'too much input', text: limit, status: 1 });
    };
    // With an encoding, the stream joins a character that arrives in two packets.
    channel.setEncoding('utf8').on('data', read);
    channel.on('end', () => this.guarded(() => front.endInput()));
    return cancelAll(idle.stop, () => channel.off('data', read));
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
    this.output.write(withLineEnds(this.io.request, `${text}\n`));
  }

  /** Uses stdout with a terminal or a front end, so the text follows the codes that restore the screen. */
  private printError(text: string): void {
    const { request, channel } = this.io;
    if (request.window || this.front) this.print(text);
    else if (channel.stderr.writable) channel.stderr.write(`${text}\n`);
  }

  /** Asked after the last save, which may have failed. */
  private savingNote(): string {
    const session = this.front?.session;
    if (this.wayBack && !this.reason?.final) return ` ${this.wayBack}`;
    if (session?.canContinue(this.interrupted))
      return ' Your game is saved: choose Continue when you are back.';
    const pending = session && pendingNote(session);
    return pending ? ` ${pending}` : '';
  }

  private closeChannel(status: number): void {
    const { channel } = this.io;
    if (this.reason?.text) this.printError(this.reason.text + (this.reason.final ? '' : this.savingNote()));
    this.ending = true;
    channel.exit(this.reason?.status ?? status);
    channel.end();
    // A client that never closes its side would count against the limits for ever.
    const { arcade, limits } = this.services;
    this.cancelWait = arcade.clock.after(limits.stallTimeout * 1000, this.stalled);
  }
}
