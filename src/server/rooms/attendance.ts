import { addressFor } from '../../engine/addresses';
import { cancelAll, type Cancel } from '../../engine/clock';
import type { Front } from '../../engine/front';
import type { Seat } from '../../engine/match/match';
import type { PacedGame } from '../../engine/match/paced-game';
import type { Menu, Shortcut } from '../../engine/menu';
import { ANNOUNCEMENT_MS, type RoomPresence } from '../../engine/session';
import { clockText, NOT_SAVED } from '../../engine/standings';
import type { Member } from '../../storage/rooms';
import { ordinal } from '../../text/format';
import { shownName } from './aliases';
import { CHEERS } from './cheers';
import type { Claim } from './claims';
import { timeLeft } from './deadline';
import { followDebrief } from './debriefs';
import { openHomework } from './homework';
import type { Part } from './matches';
import { roomMenu } from './menu';
import type { Room } from './room';
import type { Rooms } from './rooms';
import { beginTrial } from './trial';
import type { Visit } from './visit';

/** The seconds left at which the time is told to a reader who has no clock on screen. */
const TIMES_TOLD = [60, 15];
/** For how long after a round's end a player may still be typing for the game. */
const TYPING_ON_MS = 5000;

/** Takes one member's terminal from screen to screen as the rounds go. */
export class Attendance implements RoomPresence, Visit {
  status = '';
  cheer: string | undefined;
  private readonly stopListening: Cancel;
  private toldAt: number | null = null;
  /** What this terminal has been told. */
  private known: { isOwner: boolean; alias?: string; unsaved?: string; requests: readonly string[] };
  /** The seat that was taken in the countdown's last second. */
  private readySeat: Seat | undefined = undefined;
  private retractAlias: Cancel | undefined = undefined;
  private interruptedAt = -Infinity;

  private constructor(
    readonly front: Front,
    readonly rooms: Rooms,
    readonly room: Room,
    private readonly id: number,
  ) {
    const { session, can } = front;
    const tell = (text: string): void => void (can.redraw || session.notify(text));
    this.known = { isOwner: this.isOwner, requests: [] };
    this.stopListening = cancelAll(
      room.watch(() => this.update()),
      room.bus.listen('ready', () => this.getReady()),
      room.bus.listen('phase', () => this.follow()),
      room.bus.listen('stage', () => this.followStage()),
      room.bus.listen('news', (text, about) => about !== id && !session.ownSeat && tell(text)),
      room.bus.listen('cheer', (text) => this.member.muted || tell(text)),
      room.bus.listen('notice', (whom, text) => whom === id && session.announce(text)),
      room.bus.listen('displaced', (whom, why) => whom === id && this.sendAway(why)),
    );
  }

  static async begin(front: Front, rooms: Rooms, room: Room, ticket?: string): Promise<void> {
    const { session } = front;
    const id = room.seating.join(session.player, session.name, ticket, rooms.loginOf(session.player, room));
    const attendance = new Attendance(front, rooms, room, id);
    session.room = attendance;
    session.bus.emit('room');
    await front.home();
    if (session.room !== attendance) return;
    await followDebrief(attendance);
    if (room.phase !== 'playing' || session.ownSeat) return;
    // A latecomer skips the room's page, which shows the way back.
    if (attendance.comeBack && !ticket) session.notify(attendance.comeBack);
    attendance.play();
  }

  get member(): Member {
    return this.room.roster.withId(this.id)!;
  }

  get isOwner(): boolean {
    return this.room.state.owner === this.id;
  }

  get warning(): string | undefined {
    return this.room.unsaved && NOT_SAVED;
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
      room.setMuted(this.id, !this.member.muted);
      if (!front.can.redraw)
        front.session.notify(this.member.muted ? 'Cheers are muted.' : 'Cheers are on again.');
    };
    return [
      ...Object.entries(CHEERS).map(([key, label]) => ({
        key,
        label,
        hidden: true,
        run: () => room.cheer(this.member, label),
      })),
      { key: 'z', label: member.muted ? 'unmute' : 'mute', hidden: true, run: mute },
    ];
  }

  isPlaying(game: PacedGame): boolean {
    const { room } = this;
    return (
      (room.running && room.round?.games.some((match) => match === game) === true) || this.isHomework(game)
    );
  }

  isHomework(game: PacedGame | undefined): boolean {
    const { homework } = this.room;
    return homework.isOpen && game !== undefined && game === homework.round?.matches?.partOf(this.id)?.match;
  }

  menu(): Menu {
    return roomMenu(this);
  }

  play(): void {
    const ownSeat = this.sit();
    if (ownSeat) this.show(ownSeat);
  }

  playHomework(): void {
    const part = this.room.homework.partFor(this.member);
    if (part && !part.match.ended) this.show(this.sitAt(part));
  }

  async tryAgain(): Promise<void> {
    if (this.isOwner) await beginTrial(this);
  }

  async leave(): Promise<void> {
    if (this.front.session.room !== this) return;
    this.room.seating.leave(this.id);
    this.detach();
    await this.front.home();
  }

  async stepOut(): Promise<void> {
    if (this.front.session.room !== this) return;
    this.front.session.announce(this.drop());
    await this.front.home();
  }

  /** Leaves the room but not the seat. Returns how to get the seat back. */
  drop(): string {
    this.detach();
    const { room, returnCommand } = this;
    room.seating.drop(this.id);
    return room.unsaved
      ? `The room cannot be saved: ${room.unsaved}. Your seat and your latest moves may be lost. Try: ${returnCommand}`
      : `Your seat is kept: ${returnCommand}`;
  }

  private get returnCommand(): string {
    const { player, hosting } = this.front.session;
    const { code } = this.room.state;
    return addressFor(
      this.rooms.addresses.room(player.guest ? `${code}-${this.member.ticket}` : code),
      hosting?.inBrowser,
    );
  }

  private detach(): void {
    const { session } = this.front;
    this.stopListening();
    this.retractAlias?.();
    for (const notice of [this.comeBack ?? [], this.known.requests].flat()) session.retract(notice);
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
      // Hurrying puts the first choice on the screen at the very start.
      if (ownSeat.match.policy.mayPause) ownSeat.match.bus.emit('command', { type: 'hurry' });
      this.showSoon(ownSeat);
    });
  }

  private follow(): void {
    const { room, front, readySeat } = this;
    this.readySeat = undefined;
    if (room.phase === 'playing' && readySeat && readySeat === front.session.ownSeat) return front.reveal?.();
    if (front.session.ownSeat) this.interruptedAt = front.session.clock.now();
    if (room.phase !== 'playing' || room.state.round?.paused || !room.partOf(this.id)) return this.goHome();
    this.guarded(() => {
      const ownSeat = this.sit();
      if (!ownSeat) return;
      // Lines that were typed ahead are meant for the game, and must not reach the room's menu first.
      if (front.can.point) this.showSoon(ownSeat);
      else front.play(ownSeat);
    });
  }

  /** Forty screens take a while to make, so each terminal follows in a turn of its own. */
  private followStage(): void {
    const { session } = this.front;
    const { debrief } = this.room.stage;
    const follow = (): void => {
      if (session.room === this && debrief && !debrief.closed)
        followDebrief(this).catch((error: unknown) => session.report(error));
    };
    if (this.isOwner) follow();
    else session.clock.soon(follow);
  }

  /** Forty screens take a while to make, and other rooms' keystrokes are read in between. */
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
    const { room } = this;
    const part = room.partOf(this.id);
    if (!part || part.match.ended || !room.running || room.state.round?.paused) return undefined;
    return this.sitAt(part);
  }

  private sitAt({ match, seat }: Part): Seat {
    const { session } = this.front;
    void session.leaveMatch();
    if (match !== this.room.round?.board) match.delay = session.delayFor(match.definition);
    const ownSeat = session.sit(match, seat);
    this.update();
    return ownSeat;
  }

  private show(ownSeat: Seat): void {
    const { front } = this;
    if (front.session.ownSeat !== ownSeat) return;
    if (this.readySeat === ownSeat) front.playUnseen?.(ownSeat);
    else front.play(ownSeat);
  }

  private update(): void {
    const { room, member, front } = this;
    const { players, secondsLeft, cheers, phase, code, board } = room.standings();
    const place = players.find(({ name }) => name === shownName(member))?.place;
    const where = place ? `${ordinal(place)} of ${players.length}` : 'no place yet';
    // A screen that freezes in a game must still show a guest the way back.
    const seat = front.can.redraw && front.session.player.guest ? `${code}-${member.ticket}` : `Room ${code}`;
    const left = phase === 'countdown' ? room.state.round?.terms.seconds : secondsLeft;
    // A shared board shows the player's place itself, among all who are on that board.
    const live = [`${clockText(left ?? 0)} left`, board ? [] : where].flat();
    const due = this.isHomework(front.session.ownSeat?.match) && openHomework(room.state)?.round.deadline;
    this.status = [seat, ...(due ? ['homework', timeLeft(due, front.session.clock)] : live)].join(' · ');
    this.cheer = member.muted ? undefined : cheers.at(-1);
    this.tellNews();
    const told =
      !due && phase === 'playing' && secondsLeft !== this.toldAt && TIMES_TOLD.includes(secondsLeft ?? 0);
    if (told && !front.can.redraw) front.session.notify(`${this.status}.`);
    this.toldAt = secondsLeft;
    front.session.bus.emit('room');
  }

  /** Tells what a player in a game would otherwise miss. */
  private tellNews(): void {
    const { room, known, isOwner } = this;
    const { session } = this.front;
    const { unsaved } = room;
    const requests = isOwner ? room.claims.waiting.map((claim) => this.requestOf(claim)) : [];
    const { alias } = this.member;
    this.known = { isOwner, alias, unsaved, requests };
    if (alias && alias !== known.alias && !isOwner && (room.phase === 'playing' || session.ownSeat))
      this.tellAlias(alias);
    if (isOwner && !known.isOwner) session.notify('This room is now yours.');
    if (unsaved && !known.unsaved)
      session.notify(`Cannot save the room: ${unsaved}. Play goes on, and is saved as soon as it can be.`);
    if (!unsaved && known.unsaved) session.notify('The room is saved now.');
    for (const text of known.requests) if (!requests.includes(text)) session.retract(text);
    for (const text of requests.filter((each) => !known.requests.includes(each))) {
      // In a game the next keystroke would clear a mere notice unread.
      if (session.ownSeat) session.announce(text);
      else session.notify(text);
    }
  }

  /** For a player who is not at the room's page, which has the name. The notice lies over the game, so it goes by itself. */
  private tellAlias(alias: string): void {
    const { session } = this.front;
    const text = `In this room you go by ${alias}.`;
    this.retractAlias?.();
    session.announce(text);
    const retract = (): void => session.retract(text);
    this.retractAlias = cancelAll(session.clock.after(ANNOUNCEMENT_MS, retract), retract);
  }

  private requestOf({ member, newcomer }: Claim): string {
    const who = newcomer
      ? `${newcomer} asks to come in`
      : `Someone asks for the seat of ${this.room.roster.withId(member)?.name}`;
    return `${who}. Answer in the room's menu.`;
  }
}
