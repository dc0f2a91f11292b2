import { cancelAll, type Cancel } from '../../engine/clock';
import type { Front } from '../../engine/front';
import type { Seat } from '../../engine/match/match';
import type { PacedGame } from '../../engine/match/paced-game';
import type { Menu, Shortcut } from '../../engine/menu';
import type { RoomPresence } from '../../engine/session';
import { clockText } from '../../engine/standings';
import type { Member } from '../../storage/rooms';
import { ordinal } from '../../text/format';
import { CHEERS } from './cheers';
import { roomMenu, type Visit } from './menu';
import type { Room } from './room';

/** The seconds left at which plain mode tells the time unasked. */
const TIMES_TOLD = [60, 15];
/** For how long after a round's end a player may still be typing for the game. */
const TYPING_ON_MS = 5000;

/** One terminal in a room. It takes the terminal from screen to screen as the rounds go. */
export class Attendance implements RoomPresence, Visit {
  status = '';
  cheer: string | undefined;
  private readonly stopListening: Cancel;
  private knownName: string;
  private toldAt: number | null = null;
  private wasOwner: boolean;
  /** The seat that was taken in the countdown's last second. */
  private readySeat: Seat | undefined = undefined;
  private interruptedAt = -Infinity;

  private constructor(
    readonly front: Front,
    readonly room: Room,
    readonly member: Member,
  ) {
    const { session, can } = front;
    const tell = (text: string): void => void (can.redraw || session.notify(text));
    this.knownName = session.name;
    this.wasOwner = room.roster.owner === member;
    this.stopListening = cancelAll(
      room.watch(() => this.update()),
      session.bus.listen('name', () => this.followName()),
      room.bus.listen('ready', () => this.getReady()),
      room.bus.listen('phase', () => this.follow()),
      room.bus.listen('news', (text, about) => about !== member && !session.ownSeat && tell(text)),
      room.bus.listen('cheer', (text) => member.muted || tell(text)),
      room.bus.listen('displaced', (whom, why) => whom === member && this.sendAway(why)),
    );
  }

  static async begin(front: Front, room: Room, ticket?: string): Promise<void> {
    const { session } = front;
    const attendance = new Attendance(front, room, room.join(session.player, session.name, ticket));
    session.room = attendance;
    session.bus.emit('room');
    await front.home();
    if (room.phase !== 'playing' || session.room !== attendance || session.ownSeat) return;
    // A latecomer goes past the page that shows this.
    if (attendance.comeBack && !ticket) session.notify(attendance.comeBack);
    attendance.play();
  }

  /** What a guest must note down. */
  get comeBack(): string | undefined {
    return this.front.session.player.guest ? `Your way back: ${this.returnCommand}` : undefined;
  }

  get justInterrupted(): boolean {
    return this.front.session.clock.now() - this.interruptedAt < TYPING_ON_MS;
  }

  get shortcuts(): Shortcut[] {
    const { room, member, front } = this;
    const mute = (): void => {
      member.muted = !member.muted;
      room.edited();
      if (!front.can.redraw)
        front.session.notify(member.muted ? 'Cheers are muted.' : 'Cheers are on again.');
    };
    return [
      ...Object.entries(CHEERS).map(([key, label]) => ({
        key,
        label,
        hidden: true,
        run: () => room.cheer(member, label),
      })),
      { key: 'z', label: member.muted ? 'unmute' : 'mute', hidden: true, run: mute },
    ];
  }

  isPlaying(game: PacedGame): boolean {
    return this.room.running && this.room.round?.has(game) === true;
  }

  menu(): Menu {
    return roomMenu(this);
  }

  play(): void {
    const ownSeat = this.sit();
    if (ownSeat) this.show(ownSeat);
  }

  async leave(): Promise<void> {
    if (this.front.session.room !== this) return;
    this.detach();
    this.room.leave(this.member);
    await this.front.home();
  }

  /** The connection has gone. Returns how to get the seat back. */
  drop(): string {
    this.detach();
    this.room.drop(this.member);
    return `Your seat is kept: ${this.returnCommand}`;
  }

  private get returnCommand(): string {
    const join = this.room.options.join();
    return this.front.session.player.guest ? `${join}-${this.member.ticket}` : join;
  }

  /** Takes up a name that the player or the host has changed. */
  private followName(): void {
    const { name } = this.front.session;
    if (name === this.knownName) return;
    this.room.roster.rename(this.member, (this.knownName = name));
    this.room.edited();
  }

  private detach(): void {
    const { session } = this.front;
    this.stopListening();
    session.room = undefined;
    session.bus.emit('room');
  }

  private sendAway(why: string): void {
    this.detach();
    this.front.session.notify(why);
    this.goHome();
  }

  private goHome(): void {
    const { front } = this;
    front.home().catch((error: unknown) => front.session.report(error));
  }

  private getReady(): void {
    const { front } = this;
    if (!front.playUnseen || this.readySeat) return;
    this.guarded(() => {
      const ownSeat = (this.readySeat = this.sit());
      if (!ownSeat) return;
      // The first choice is then there at the start.
      if (ownSeat.match.policy.mayPause) ownSeat.match.bus.emit('command', { type: 'hurry' });
      this.showSoon(ownSeat);
    });
  }

  private follow(): void {
    const { room, front, readySeat } = this;
    this.readySeat = undefined;
    if (room.phase === 'playing' && readySeat && readySeat === front.session.ownSeat) return front.reveal?.();
    if (room.phase === 'over' && front.session.ownSeat) this.interruptedAt = front.session.clock.now();
    if (room.phase !== 'playing' || !room.partOf(this.member)) return this.goHome();
    this.guarded(() => {
      const ownSeat = this.sit();
      if (!ownSeat) return;
      if (front.can.redraw) this.showSoon(ownSeat);
      else front.play(ownSeat);
    });
  }

  /** Forty screens take a while to make, and other rooms' keys are read in between. */
  private showSoon(ownSeat: Seat): void {
    this.front.session.clock.soon(() => this.guarded(() => this.show(ownSeat)));
  }

  /** One terminal's fault must not keep the others from their games. */
  private guarded(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.front.session.report(error);
    }
  }

  private sit(): Seat | undefined {
    const {
      room,
      front: { session },
    } = this;
    const part = room.partOf(this.member);
    if (!part || part.match.ended || !room.running) return undefined;
    const { match, seat } = part;
    void session.leaveMatch();
    if (!room.round?.board) match.delay = session.delayFor(match.definition);
    const ownSeat = session.sit(match, seat);
    this.update();
    return ownSeat;
  }

  private show(ownSeat: Seat): void {
    const { room, front } = this;
    if (front.session.ownSeat !== ownSeat) return;
    if (this.readySeat === ownSeat) front.playUnseen?.(ownSeat);
    else front.play(ownSeat);
    // Plain mode goes back to the room by itself.
    if (!front.can.redraw) return;
    const stop = cancelAll(
      ownSeat.match.bus.listen('end', () => room.round?.board || this.goHome()),
      front.session.bus.listen('seat', () => stop()),
    );
  }

  private update(): void {
    const { room, member, front } = this;
    const { players, secondsLeft, cheers, phase, code } = room.standings();
    const place = players.find(({ name }) => name === member.name)?.place;
    const where = place ? `${ordinal(place)} of ${players.length}` : 'no place yet';
    // A screen that freezes in a game must still show a guest the way back.
    const seat = front.can.redraw && front.session.player.guest ? `${code}-${member.ticket}` : `Room ${code}`;
    const left = phase === 'countdown' ? room.state.round?.terms.seconds : secondsLeft;
    this.status = `${seat} · ${clockText(left ?? 0)} left · ${where}`;
    this.cheer = member.muted ? undefined : cheers.at(-1);
    const isOwner = room.roster.owner === member;
    if (isOwner && !this.wasOwner && !front.can.redraw) front.session.notify('You now run this room.');
    this.wasOwner = isOwner;
    const told = phase === 'playing' && secondsLeft !== this.toldAt && TIMES_TOLD.includes(secondsLeft ?? 0);
    if (told && !front.can.redraw) front.session.notify(`${this.status}.`);
    this.toldAt = secondsLeft;
    front.session.bus.emit('room');
  }
}
