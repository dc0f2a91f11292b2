import { Bus } from '../../engine/bus';
import { guardedClock, type Cancel, type Clock } from '../../engine/clock';
import type { LiveStandings, Standings } from '../../engine/standings';
import type { Player } from '../../storage/player';
import { randomHex } from '../../storage/random';
import type { Member, RoomState, RoundState, Terms } from '../../storage/rooms';
import { UserError } from '../../text/errors';
import { Cheers } from './cheers';
import { Dealer } from './dealer';
import { pointsOf } from './places';
import { isComputer, Roster } from './roster';
import { Round, roundGames, titleOf, type Part, type RoundGame, type Surroundings } from './round';
import { standingsOf } from './standings';

export const COUNTDOWN_SECONDS = 3;
/** How long those who have finished wait for someone whose connection is lost. */
export const GRACE_SECONDS = 45;
/** After a restart everyone has to connect again. */
export const RESTART_GRACE_SECONDS = 120;
export const MOST_ROUNDS = 100;
// Each arrival redraws everyone's screen and is stored, so those to a larger room are taken in batches.
const ARRIVALS = { fewPeople: 10, batchMs: 250 };
const TURN_SECONDS = 5;
const COUNTDOWN = Symbol('the countdown is running');
const OVER = 'The round is over.';
// The clock of a round in which nobody moves is stored this often.
const CLOCK_STORED_SECONDS = 5;

interface RoomEvents {
  /** The standings have changed. */
  change: [];
  phase: [];
  /** The countdown's last second has begun, and its players have their games. */
  ready: [];
  /** The state has changed. A `lasting` change is more than a move. */
  unsaved: [lasting: boolean];
  /** A sentence about someone, for readers who have no table to look at. */
  news: [text: string, about: Member];
  cheer: [text: string];
  /** The member's terminal must leave the room. */
  displaced: [member: Member, why: string];
}

export interface RoomOptions {
  readonly arcade: Surroundings;
  /** The command that joins. */
  join(): string;
  fault(error: unknown): void;
}

export function termsFor({ name, round }: RoundGame): Terms {
  return { game: name, level: round.levels[0], seconds: round.minutes * 60, turnSeconds: TURN_SECONDS };
}

/** One room: its people, its rounds and their clock. It knows no terminal and no file. */
export class Room implements LiveStandings {
  readonly bus = new Bus<RoomEvents>();
  readonly roster: Roster;
  readonly cheers: Cheers;
  phase: Standings['phase'] = 'waiting';
  round: Round | undefined = undefined;
  closed = false;

  private readonly clock: Clock;
  private readonly dealer: Dealer;
  /** When the round's clock read 0. Undefined while it stands still. */
  private startedAt: number | undefined = undefined;
  private halted = false;
  private shown: Standings | undefined = undefined;
  private cancelTick: Cancel | undefined = undefined;
  private cancelArrivals: Cancel | undefined = undefined;
  private cancelChange: Cancel | undefined = undefined;

  constructor(
    readonly state: RoomState,
    readonly options: RoomOptions,
  ) {
    this.clock = guardedClock(options.arcade.clock, options.fault);
    this.roster = new Roster(state, this.clock, {
      now: (member) => this.running && this.partOf(member) !== undefined,
      ever: (member) => pointsOf(state).has(member.id) || this.partOf(member) !== undefined,
    });
    this.dealer = new Dealer(options.arcade, this.clock);
    this.cheers = new Cheers(this.clock, () => this.changed());
  }

  get running(): boolean {
    return this.phase === 'countdown' || this.phase === 'playing';
  }

  get ticking(): boolean {
    return this.startedAt !== undefined;
  }

  /** The game of the next round. */
  get nextGame(): RoundGame {
    return this.gameNamed(this.state.terms.game) ?? roundGames(this.options.arcade.games)[0]!;
  }

  get elapsedMs(): number {
    return this.startedAt === undefined
      ? (this.state.round?.elapsedMs ?? 0)
      : this.clock.now() - this.startedAt;
  }

  partOf(member: Member): Part | undefined {
    return this.round?.parts.get(member);
  }

  standings(): Standings {
    return (this.shown ??= standingsOf(this));
  }

  watch(changed: () => void): Cancel {
    return this.bus.listen('change', changed);
  }

  /** The state as it is to be stored now. */
  stored(): RoomState {
    if (this.state.round) this.state.round.elapsedMs = this.elapsedMs;
    if (this.round?.ready) this.round.record();
    return this.state;
  }

  /** Takes up a stored round. Its clock stands still until one of its players is back. */
  async restore(): Promise<void> {
    const { round, results } = this.state;
    const game = round && this.gameNamed(round.terms.game);
    if (results.length > 0) this.phase = 'over';
    if (!round || game?.rules !== round.rules) return void (this.state.round = undefined);
    if (!round.endedAt) this.phase = round.games.length > 0 ? 'playing' : 'countdown';
    round.elapsedMs = this.phase === 'countdown' ? -COUNTDOWN_SECONDS * 1000 : Math.max(0, round.elapsedMs);
    await this.deal(round, game);
    if (!round.endedAt || this.state.round !== round) return;
    this.round?.conclude(round.endedAt);
    this.round?.close(OVER);
  }

  join(player: Player, name: string, ticket?: string): Member {
    if (this.closed) throw new UserError(`Room ${this.state.code} has closed.`);
    const member = this.roster.join(player, name, ticket);
    this.bus.emit('displaced', member, `You went on in room ${this.state.code} at another terminal.`);
    if (this.phase === 'playing' && member.plays) this.round?.admit([member]);
    const plays = this.phase === 'countdown' ? member.plays : this.partOf(member) !== undefined;
    if (this.running && plays && !this.ticking && !this.halted) {
      this.roster.restartAbsences((RESTART_GRACE_SECONDS - GRACE_SECONDS) * 1000);
      this.runClock();
    }
    // After a restart, a game for all waits for the first of its players.
    this.partOf(member)?.match.start();
    this.bus.emit('news', `${member.name} has come.`, member);
    this.shown = undefined;
    if (this.roster.people.length <= ARRIVALS.fewPeople) this.edited();
    else
      this.cancelArrivals ??= this.clock.after(ARRIVALS.batchMs, () => {
        this.cancelArrivals = undefined;
        this.edited();
      });
    return member;
  }

  drop(member: Member): void {
    this.roster.drop(member);
    this.bus.emit('news', `${member.name} is away.`, member);
    this.changed();
  }

  leave(member: Member): void {
    this.roster.release(member, 'left');
    this.bus.emit('news', `${member.name} has left.`, member);
    this.edited();
  }

  remove(member: Member): void {
    if (member.id === this.state.owner) throw new UserError(`${member.name} owns this room.`);
    this.roster.release(member, 'removed');
    this.bus.emit('displaced', member, `You were removed from room ${this.state.code}.`);
    this.bus.emit('news', `${member.name} was removed.`, member);
    this.edited();
  }

  cheer(member: Member, text: string): void {
    const cheer = this.cheers.add(member, text);
    if (cheer) this.bus.emit('cheer', cheer);
  }

  /** Call after a change to the terms, the admission or the roster. */
  edited(): void {
    this.round?.followNames();
    if (!this.running && !this.halted && this.roster.players.length >= 2)
      this.dealer.expect(this.nextGame, this.state.terms.level);
    this.bus.emit('unsaved', true);
    this.changed();
  }

  start(): void {
    const { state, nextGame } = this;
    if (this.running) return;
    if (this.roster.players.length < 2)
      throw new UserError('A round needs two players. Wait for someone, or add a computer player.');
    if (state.results.length >= MOST_ROUNDS)
      throw new UserError(`A room plays ${MOST_ROUNDS} rounds at most. Open another.`);
    state.round = {
      id: randomHex(8),
      terms: { ...state.terms, game: nextGame.name },
      rules: nextGame.rules,
      seed: this.dealer.seedFor(nextGame, state.terms.level),
      elapsedMs: -COUNTDOWN_SECONDS * 1000,
      games: [],
      filed: false,
    };
    void this.deal(state.round, nextGame);
    this.runClock();
    this.enter('countdown');
  }

  /** Ends the round as it stands. During the countdown, it is called off. */
  end(): void {
    const { state, round } = this;
    if (this.phase === 'countdown') return this.callOff();
    if (this.phase !== 'playing' || !round || !state.round) return;
    this.stopClock();
    state.round.endedAt = new Date(this.clock.now()).toISOString();
    round.conclude(state.round.endedAt);
    const { rules } = round;
    const title = titleOf(rules, state.round.terms);
    const headings = [...rules.headings(true)];
    state.results.push({ game: rules.word, title, headings, placings: round.placings(true) });
    this.enter('over');
    round.close(OVER);
  }

  /** Stops the clock and the games, for the server's stop. */
  halt(): void {
    this.halted = true;
    this.stopClock();
    this.cheers.stop();
    this.dealer.stop();
    this.cancelArrivals?.();
    for (const { match } of this.round?.parts.values() ?? []) match.hold(this, true);
  }

  close(): void {
    if (this.running) this.end();
    this.closed = true;
    this.halt();
    this.edited();
  }

  private gameNamed(name: string): RoundGame | undefined {
    return roundGames(this.options.arcade.games).find((game) => game.name === name);
  }

  private async deal(state: RoundState, game: RoundGame): Promise<void> {
    const { arcade, fault } = this.options;
    const round = (this.round = new Round(state, game, arcade, {
      member: (id) => this.roster.withId(id),
      elapsedSeconds: () => this.elapsedMs / 1000,
      moved: () => (this.shown = undefined),
      chosen: () => this.bus.emit('unsaved', false),
      // Not at once: the player's own screen has yet to hear of the end.
      gameEnded: () => this.clock.soon(() => this.tick()),
      fail: fault,
    }));
    try {
      round.prepare(await this.dealer.take(game, state.terms.level, state.seed));
    } catch (error) {
      if (this.round !== round || this.closed) return;
      fault(error);
      return this.callOff();
    }
    if (this.round === round && this.elapsedMs >= 0) this.tick();
  }

  private callOff(): void {
    const { round } = this;
    this.stopClock();
    this.round = this.state.round = undefined;
    this.enter(this.state.results.length > 0 ? 'over' : 'waiting');
    round?.close(OVER);
  }

  private enter(phase: Standings['phase']): void {
    this.phase = phase;
    this.edited();
    this.bus.emit('phase');
  }

  private runClock(): void {
    this.startedAt = this.clock.now() - this.elapsedMs;
    this.awaitTick();
  }

  private stopClock(): void {
    if (this.state.round) this.state.round.elapsedMs = this.elapsedMs;
    this.startedAt = undefined;
    this.cancelTick?.();
  }

  private awaitTick(): void {
    this.cancelTick?.();
    const intoSecond = ((this.elapsedMs % 1000) + 1000) % 1000;
    this.cancelTick = this.clock.after(1000 - intoSecond, () => this.tick());
  }

  private tick(): void {
    const { round } = this;
    if (this.startedAt === undefined || !round || !this.state.round) return;
    const [seconds, limit] = [this.elapsedMs / 1000, this.state.round.terms.seconds];
    this.awaitTick();
    this.changed();
    if (this.phase === 'countdown') {
      if (round.ready && seconds >= 0) this.begin(round);
      // Not at once: the countdown's last figure is drawn first.
      else if (round.ready && seconds >= -1) this.clock.soon(() => this.getReady(round));
      return;
    }
    const finished = this.peopleHaveFinished(round);
    // Nobody waits for the computer players: they get the time that is left, all at once.
    round.playComputers(finished ? limit : Math.min(seconds, limit));
    if (finished || seconds >= limit || [...round.parts.values()].every(({ match }) => match.ended))
      this.end();
    else if (Math.floor(seconds) % CLOCK_STORED_SECONDS === 0) this.bus.emit('unsaved', false);
  }

  /** Making forty screens takes a while, so it is done before the start and nobody gets theirs later than another. */
  private getReady(round: Round): void {
    const { players } = this.roster;
    if (this.round !== round || this.phase !== 'countdown' || !this.ticking || players.length < 2) return;
    round.admit(players);
    round.board?.hold(COUNTDOWN, true);
    this.bus.emit('ready');
  }

  private begin(round: Round): void {
    const { players } = this.roster;
    if (round.rules.shared && players.length < 2) return this.callOff();
    this.startedAt = this.clock.now();
    this.awaitTick();
    round.admit(players);
    this.enter('playing');
    round.board?.hold(COUNTDOWN, false);
    round.board?.start();
  }

  private peopleHaveFinished(round: Round): boolean {
    if (round.board) return round.board.ended;
    const people = [...round.parts.values()].filter(({ member }) => !isComputer(member));
    const isDone = ({ member, match }: Part): boolean =>
      match.ended || this.roster.absenceMs(member) >= GRACE_SECONDS * 1000;
    // When the whole class's network fails, nobody is kept waiting, and the round must not end.
    const someoneWaits = people.some(({ member, match }) => match.ended && this.roster.isHere(member));
    const noneIsMissing = people.every(({ member, match }) => match.ended || member.status !== 'in');
    return people.length > 0 && (noneIsMissing || (someoneWaits && people.every(isDone)));
  }

  private changed(): void {
    this.shown = undefined;
    this.cancelChange ??= this.clock.soon(() => {
      this.cancelChange = undefined;
      this.bus.emit('change');
    });
  }
}
