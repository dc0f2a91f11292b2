import { Batch } from '../../engine/batch';
import { Bus } from '../../engine/bus';
import { guardedClock, type Cancel } from '../../engine/clock';
import type { LiveStandings, Standings } from '../../engine/standings';
import type { Player } from '../../storage/player';
import type { Member, RoomState, Terms } from '../../storage/rooms';
import { UserError } from '../../text/errors';
import { Cheers } from './cheers';
import { Claims } from './claims';
import { newCode } from './codes';
import { Dealer } from './dealer';
import { gameFor, type RoundGame } from './games';
import type { MatchServices, Part } from './matches';
import * as members from './members';
import { Presence, Roster } from './roster';
import { Round, type RoundView } from './round';
import { standingsOf } from './standings';

export const MOST_ROUNDS = 100;
// Each arrival redraws everyone's screen and is stored, so a larger room takes arrivals in batches.
const ARRIVALS = { fewPeople: 10, batchMs: 250 };

interface RoomEvents {
  /** `state` has changed. Only moves and the clock are `routine`. */
  state: [routine: boolean];
  /** The list of members is another. Sent before `state`. */
  members: [];
  /** `standings()` has changed. */
  change: [];
  phase: [];
  /** The countdown's last second has begun, and the players have their games. */
  ready: [];
  /** Someone has come or gone, in a sentence for readers who have no table to look at. */
  news: [text: string, member: number];
  cheer: [text: string];
  /** For one member, wherever in the room they are. */
  notice: [member: number, text: string];
  /** The member's terminal must leave the room. */
  displaced: [member: number, why: string];
}

export interface RoomOptions extends Omit<MatchServices, 'roster'> {
  /** The command that joins. */
  join(): string;
  log(line: string): void;
}

/**
 * One room. Its state is read-only to everyone else, and every change passes through `update`, so a listener to
 * `state` misses nothing. It knows no terminal and no file.
 */
export class Room implements LiveStandings {
  readonly bus = new Bus<RoomEvents>();
  readonly roster: Roster;
  readonly cheers: Cheers;
  readonly claims = new Claims(() => this.changed());

  private life: 'open' | 'halted' | 'closed' = 'open';
  private latestRound: Round | undefined = undefined;
  private savingProblem: string | undefined = undefined;
  private shown: Standings | undefined = undefined;
  private readonly presence: Presence;
  private readonly dealer: Dealer;
  private readonly changes: Batch;
  private readonly arrivals: Batch;

  constructor(
    private current: RoomState,
    readonly options: RoomOptions,
  ) {
    const clock = guardedClock(options.arcade.clock, options.fault);
    this.presence = new Presence(clock);
    this.roster = new Roster(this, this.presence);
    this.dealer = new Dealer(options.arcade, clock);
    this.cheers = new Cheers(clock, () => this.changed());
    this.changes = new Batch(clock, () => this.bus.emit('change'));
    this.arrivals = new Batch(clock, () => this.publish());
  }

  get state(): RoomState {
    return this.current;
  }

  get round(): RoundView | undefined {
    return this.latestRound;
  }

  get phase(): Standings['phase'] {
    return this.round?.phase ?? (this.state.results.length > 0 ? 'over' : 'waiting');
  }

  get running(): boolean {
    return this.phase === 'countdown' || this.phase === 'playing';
  }

  get closed(): boolean {
    return this.life === 'closed';
  }

  /** Why the latest state could not be stored, if it could not. */
  get unsaved(): string | undefined {
    return this.savingProblem;
  }

  /** The game of the next round. */
  get nextGame(): RoundGame {
    return gameFor(this.options.arcade.games, this.state.terms);
  }

  partOf(member: number): Part | undefined {
    return this.round?.matches?.partOf(member);
  }

  standings(): Standings {
    return (this.shown ??= standingsOf(this));
  }

  watch(changed: () => void): Cancel {
    return this.bus.listen('change', changed);
  }

  // What any member does.

  /** Returns the member's id. `ticket` is a guest's return code, and `login` comes from `Rooms.loginOf`. */
  join(player: Player, name: string, ticket?: string, login?: string): number {
    const { roster, presence } = this;
    if (this.closed) throw new UserError(`Room ${this.state.code} has closed.`);
    const known = roster.find(player, ticket);
    roster.expectWelcome(known);
    let state = !known || (known.status === 'left' && known.plays) ? this.withFreeSeat() : this.state;
    if (!known) state = members.withNewMember(state, player.id, name);
    const id = (known ?? state.members.at(-1)!).id;
    const own = player.guest ? (known?.ticket ?? this.newTicket()) : undefined;
    this.bus.emit('displaced', id, `You went on in room ${state.code} at another terminal.`);
    presence.connected.add(id);
    this.claims.refuseUnless(({ member }) => member !== id);
    const isCrowded = presence.connected.size > ARRIVALS.fewPeople;
    if (isCrowded) this.arrivals.request(ARRIVALS.batchMs);
    this.update(
      members.withMember(state, id, { player: player.id, name, ticket: own, login, status: 'in' }),
      isCrowded,
    );
    this.latestRound?.welcome(roster.withId(id)!);
    this.tell(id, 'has come');
    return id;
  }

  /** The member's terminal has gone, and the seat is kept. */
  drop(id: number): void {
    this.presence.disconnect(id);
    this.tell(id, 'is away');
    this.changed();
  }

  /** Gives up the seat. An owner must first hand the room over. */
  leave(id: number): void {
    if (id === this.state.owner) throw new UserError('Hand the room over first, or close it.');
    this.presence.disconnect(id);
    this.update(members.withMember(this.state, id, { status: 'left' }));
    this.tell(id, 'has left');
  }

  setPlays(id: number, plays: boolean): void {
    const takesSeat = plays && !this.roster.withId(id)?.plays;
    this.update(members.withMember(takesSeat ? this.withFreeSeat() : this.state, id, { plays }));
  }

  setMuted(id: number, muted: boolean): void {
    this.update(members.withMember(this.state, id, { muted }));
  }

  cheer(member: Member, text: string): void {
    const cheer = this.cheers.add(member, text);
    if (cheer) this.bus.emit('cheer', cheer);
  }

  /** For the owner, or whoever stands in. */
  start(by: number): void {
    const { state, nextGame, roster } = this;
    if (this.running || this.life !== 'open') return;
    if (roster.starter?.id !== by) throw new UserError("The room's owner starts the next round.");
    if (roster.players.length < 2)
      throw new UserError('A round needs two players. Wait for someone, or add a computer player.');
    if (state.results.length >= MOST_ROUNDS)
      throw new UserError(`A room plays ${MOST_ROUNDS} rounds at most. Open another.`);
    const terms = { ...state.terms, game: nextGame.name };
    const dealing = this.dealer.take(nextGame, terms);
    this.enter(this.follow(Round.start(nextGame, terms, dealing, { ...this.options, roster })));
  }

  // What only the owner or the host does. Menus reach these through `asOwner`.

  end(): void {
    this.latestRound?.end();
  }

  setTerms(changes: Partial<Terms>): void {
    this.update({ ...this.state, terms: { ...this.state.terms, ...changes } });
  }

  setAdmission(admission: RoomState['admission']): void {
    this.update({ ...this.state, admission });
  }

  setComputers(wanted: number): void {
    this.update(members.withComputers(this.state, wanted));
  }

  remove(id: number): void {
    const { code, owner } = this.state;
    if (id === owner) throw new UserError('The owner of a room cannot be removed.');
    this.log('removed', this.nameOf(id));
    this.sendAway(id, `You were removed from room ${code}.`);
    this.update(members.withMember(this.state, id, { status: 'removed' }));
    this.tell(id, 'was removed');
  }

  /** Undoes `remove`. The member gets a seat again if the room has one free. */
  readmit(id: number): void {
    const { state } = this;
    const member = this.roster.withId(id);
    if (member?.status !== 'removed' || members.isForgotten(member)) return;
    this.log('undid the removal of', member.name);
    const status = members.seated(state).length < members.MOST_PLAYERS ? 'in' : 'left';
    this.update(members.withMember(state, id, { status }));
  }

  handOver(player: string, name: string): void {
    this.update(members.withOwner(this.state, player, name));
    this.options.log(`room ${this.state.code} now belongs to ${JSON.stringify(name)}`);
  }

  /** Logs what the owner did to someone. Names are quoted, so that `host forget` finds them in a log. */
  log(did: string, ...names: (string | undefined)[]): void {
    const [owner, ...others] = [this.roster.owner?.name, ...names].map((name) => JSON.stringify(name));
    this.options.log(`room ${this.state.code}: ${owner} ${did} ${others.join(' to ')}`);
  }

  /** Ends a running round, and sends everyone away. */
  close(): void {
    if (this.closed) return;
    this.end();
    this.halt();
    this.life = 'closed';
    for (const { id } of this.roster.people) this.sendAway(id, `Room ${this.state.code} has closed.`);
    this.update(this.state);
    this.options.log(`room ${this.state.code} closed`);
  }

  // What the server does.

  /** Takes up the stored round. Rejects, with nothing changed, if this release cannot play it. */
  async restore(): Promise<void> {
    const { round } = this.state;
    if (round)
      this.latestRound = this.follow(await Round.restore(round, { ...this.options, roster: this.roster }));
  }

  /** Applies a change from `members.ts`, for a rename or a host's command. */
  amend(change: (state: RoomState) => RoomState): void {
    const next = change(this.state);
    if (next === this.state) return;
    for (const { id, status } of next.members)
      if (status !== 'in') this.sendAway(id, `The host took you out of room ${next.code}.`);
    this.update(next);
  }

  /** Notes that a round's finished games have reached their players' replays. */
  markCopied(id: string): void {
    const { round } = this.state;
    if (round?.id === id) this.update({ ...this.state, round: { ...round, filed: true } });
  }

  setUnsaved(cause: string | undefined): void {
    if (cause === this.savingProblem) return;
    this.savingProblem = cause;
    this.changed();
  }

  /** Stops every clock, for the server's stop. */
  halt(): void {
    if (this.life === 'open') this.life = 'halted';
    this.latestRound?.halt();
    this.cheers.stop();
    this.dealer.stop();
    this.arrivals.cancel();
  }

  /** The one way in which the state changes, but for a round's `progress`. A `batched` change is published later. */
  private update(next: RoomState, batched = false): void {
    const membersChanged = next.members !== this.current.members;
    const heir = [...this.presence.connected][0];
    this.current = members.withHeir(membersChanged ? members.withDistinctNames(next) : next, heir);
    this.shown = undefined;
    if (membersChanged) this.bus.emit('members');
    const claimable = (id: number): boolean => this.roster.guests.some((guest) => guest.id === id);
    this.claims.refuseUnless(
      ({ member, newcomer }) => !this.closed && (newcomer !== undefined || claimable(member)),
    );
    if (!batched) this.publish();
  }

  private publish(): void {
    this.latestRound?.followMembers();
    if (!this.running && this.life === 'open' && this.roster.players.length >= 2)
      this.dealer.expect(this.nextGame, this.state.terms);
    this.bus.emit('state', false);
    this.changed();
  }

  private follow(round: Round): Round {
    round.bus.listen('progress', () => {
      this.current = { ...this.current, round: round.state };
      this.bus.emit('state', true);
    });
    round.bus.listen('moved', () => (this.shown = undefined));
    round.bus.listen('tick', () => this.changed());
    round.bus.listen('ready', () => this.bus.emit('ready'));
    round.bus.listen('began', () => this.enter(round));
    round.bus.listen('ended', (result) => this.enter(round, [...this.state.results, result]));
    round.bus.listen('calledOff', () => this.enter(undefined));
    return round;
  }

  /** A new phase has begun. */
  private enter(round: Round | undefined, results = this.state.results): void {
    this.latestRound = round;
    this.update({ ...this.state, results, round: round?.state });
    this.bus.emit('phase');
  }

  private changed(): void {
    this.shown = undefined;
    this.changes.request();
  }

  private sendAway(id: number, why: string): void {
    if (!this.presence.connected.has(id)) return;
    this.presence.disconnect(id);
    this.bus.emit('displaced', id, why);
  }

  private tell(id: number, what: string): void {
    this.bus.emit('news', `${this.nameOf(id)} ${what}.`, id);
  }

  private nameOf(id: number): string | undefined {
    return this.roster.withId(id)?.name;
  }

  private withFreeSeat(): RoomState {
    return this.roster.withFreeSeat(({ id }) => this.running && this.partOf(id) !== undefined);
  }

  private newTicket(): string {
    const ticket = newCode();
    return this.state.members.some((member) => member.ticket === ticket) ? this.newTicket() : ticket;
  }
}
