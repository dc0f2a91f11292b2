import type { Arcade } from '../../engine/arcade';
import { Batch } from '../../engine/batch';
import { Bus } from '../../engine/bus';
import { guardedClock, type Cancel } from '../../engine/clock';
import type { LiveStandings, Standings } from '../../engine/standings';
import type { Member, RoomState, RoundResults, Terms } from '../../storage/rooms';
import { UserError } from '../../text/errors';
import { grouped } from '../../text/format';
import { withAliases } from './aliases';
import { Cheers } from './cheers';
import { Claims } from './claims';
import { Dealer } from './dealer';
import { gameFor, termsAfter, type RoundGame } from './games';
import { Homework } from './homework';
import type { MatchServices, Part } from './matches';
import * as members from './members';
import type { RoomEvents } from './room-events';
import { Presence, Roster } from './roster';
import { Round, type RoundView } from './round';
import { Seating } from './seating';
import { Stage } from './stage';
import { standingsOf } from './standings';

export const MOST_ROUNDS = { kept: 1000, other: 100 };
const BATCH_MS = 250;

export interface RoomOptions extends Omit<MatchServices, 'roster'> {
  readonly arcade: Pick<Arcade, 'games' | 'clock' | 'workers' | 'calendar'>;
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
  readonly seating: Seating;
  readonly homework: Homework;
  readonly cheers: Cheers;
  readonly claims = new Claims(() => this.changed());
  readonly stage = new Stage(() => {
    this.changed();
    this.bus.emit('stage');
  });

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
    this.seating = new Seating(this, this.presence, {
      update: (next, batched) => this.update(next, batched),
      welcome: (member) => this.latestRound?.welcome(member),
      changed: () => this.changed(),
    });
    this.homework = new Homework(this, this.dealer, {
      update: (next) => this.update(next),
      progress: (next) => {
        this.progress(next);
        this.changed();
      },
      ended: (round, result) => this.takeHomework(round, result),
    });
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

  /** Whether the lobby shows the room to strangers. A pupil who does homework alone must not open the class to them. */
  get listed(): boolean {
    const { state, roster } = this;
    const isLively = state.kept ? roster.starter !== undefined : roster.people.length > 0;
    return state.admission === 'listed' && isLively;
  }

  /** Whether a screen or a menu shows the room, even if it has nobody in it. */
  get watched(): boolean {
    return this.bus.listenerCount('change') > 0;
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
    this.expectSpaceForRound();
    this.homework.expectOtherPuzzle(state.terms);
    const terms = { ...state.terms, game: nextGame.name };
    const dealing = this.dealer.take(nextGame, terms);
    this.enter(this.follow(Round.start(nextGame, terms, dealing, { ...this.options, roster })));
  }

  expectSpaceForRound(): void {
    const most = MOST_ROUNDS[this.state.kept ? 'kept' : 'other'];
    if (this.state.results.length + Number(this.running) + Number(this.homework.isOpen) >= most)
      throw new UserError(`This room plays ${grouped(most)} rounds at most. Open another.`);
  }

  // What only the owner or the host does. Menus reach these through `asOwner`.

  end(): void {
    this.latestRound?.end();
  }

  setPaused(paused: boolean): void {
    this.latestRound?.setPaused(paused);
  }

  addMinute(): void {
    this.latestRound?.addMinute();
    if (this.phase === 'playing') this.update({ ...this.state, round: this.latestRound?.state });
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

  /** Logs what the owner did to someone. Names are quoted, so that `host forget` finds them in a log. */
  log(did: string, ...names: (string | undefined)[]): void {
    const [owner, ...others] = [this.roster.owner?.name, ...names].map((name) => JSON.stringify(name));
    this.options.log(`room ${this.state.code}: ${owner} ${did} ${others.join(' to ')}`);
  }

  /** Ends a running round, and sends everyone away. */
  close(): void {
    if (this.closed) return;
    this.end();
    this.homework.end();
    this.halt();
    this.life = 'closed';
    for (const { id } of this.roster.people) this.seating.sendAway(id, `Room ${this.state.code} has closed.`);
    this.update(this.state);
    this.options.log(`room ${this.state.code} closed`);
  }

  // What the server does.

  /** Takes up the stored round. Rejects, with nothing changed, if this release cannot play it. */
  async restore(): Promise<void> {
    const { round } = this.state;
    if (round)
      this.latestRound = this.follow(await Round.restore(round, { ...this.options, roster: this.roster }));
    await this.homework.restore();
  }

  /** Applies a change from `members.ts`, for a rename or a host's command. */
  amend(change: (state: RoomState) => RoomState): void {
    const next = change(this.state);
    if (next === this.state) return;
    for (const { id, status } of next.members)
      if (status !== 'in') this.seating.sendAway(id, `The host took you out of room ${next.code}.`);
    this.update(next);
  }

  /** Notes that a round's finished games have reached their players' replays. */
  markCopied(id: string): void {
    const { round, homework } = this.state;
    if (homework?.round.id === id) this.homework.dismiss();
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
    this.homework.halt();
    this.stage.clear();
    this.cheers.stop();
    this.dealer.stop();
    this.arrivals.cancel();
  }

  /** The one way in which the state changes, but for `progress`. A `batched` change is published later. */
  private update(wanted: RoomState, batched = false): void {
    const next = withAliases(wanted);
    const membersChanged = next.members !== this.current.members;
    const heir = [...this.presence.connected][0];
    this.current = members.withHeir(membersChanged ? members.withDistinctNames(next) : next, heir);
    this.shown = undefined;
    if (membersChanged) this.bus.emit('members');
    const claimable = (id: number): boolean => this.roster.guests.some((guest) => guest.id === id);
    this.claims.refuseUnless(
      ({ member, newcomer }) => !this.closed && (newcomer !== undefined || claimable(member)),
    );
    if (batched) this.arrivals.request(BATCH_MS);
    else this.publish();
  }

  /** A move, or the clock. */
  private progress(next: RoomState): void {
    this.current = next;
    this.bus.emit('state', true);
  }

  private publish(): void {
    this.latestRound?.followMembers();
    this.homework.followMembers();
    if (!this.running && this.life === 'open' && this.roster.players.length >= 2)
      this.dealer.expect(this.nextGame, this.state.terms);
    this.bus.emit('state', false);
    this.changed();
  }

  private follow(round: Round): Round {
    round.bus.listen('progress', () => this.progress({ ...this.current, round: round.state }));
    round.bus.listen('moved', () => (this.shown = undefined));
    round.bus.listen('tick', () => this.changed());
    round.bus.listen('ready', () => this.bus.emit('ready'));
    round.bus.listen('began', () =>
      this.enter(round, { terms: termsAfter(this.state.terms, round.state.terms) }),
    );
    round.bus.listen('paused', () => this.enter(round));
    round.bus.listen('ended', (result) => this.enter(round, { results: [...this.state.results, result] }));
    round.bus.listen('calledOff', () => this.enter(undefined));
    return round;
  }

  /** Homework that has ended is the latest round, unless a live round is running. */
  private takeHomework(round: Round, result: RoundResults): void {
    const { state } = this;
    const results = [...state.results, result];
    if (this.running)
      this.update({ ...state, results, homework: { ...state.homework!, round: round.state } });
    else this.enter(round, { results, homework: undefined });
  }

  /** A new phase has begun. */
  private enter(round: Round | undefined, changes: Partial<RoomState> = {}): void {
    this.stage.clear();
    this.latestRound = round;
    this.update({ ...this.state, ...changes, round: round?.state });
    this.bus.emit('phase');
  }

  private changed(): void {
    this.shown = undefined;
    this.changes.request();
  }
}
