// A round's life, in order: it starts or is restored, is dealt, counts down, is played, and ends or is called off.
import type { Arcade } from '../../engine/arcade';
import { Bus } from '../../engine/bus';
import { guardedClock, type Cancel, type Clock } from '../../engine/clock';
import type { Match } from '../../engine/match/match';
import { randomHex } from '../../storage/random';
import type { Member, RoundResults, RoundState, Terms } from '../../storage/rooms';
import { UserError } from '../../text/errors';
import { deal, type Deal } from './dealer';
import { gameOf, titleOf, type RoundGame } from './games';
import { RoundMatches, type MatchEvents, type MatchServices } from './matches';
import { isComputer, MOST_PLAYERS } from './members';
import type { Roster } from './roster';

export const COUNTDOWN_SECONDS = 3;
/** How long those who have finished wait for someone whose connection is lost. */
export const GRACE_SECONDS = 45;
/** The wait is longer after a restart, because everyone has to connect again. */
export const RESTART_GRACE_SECONDS = 120;
// The clock of a round in which nobody moves is stored this often.
const CLOCK_STORED_SECONDS = 5;
const COUNTDOWN = Symbol('the countdown is running');
const PAUSE = Symbol('the owner has paused the round');
const MOST_MINUTES = 60;
export const OVER = 'The round is over.';

interface RoundEvents extends MatchEvents {
  /** A second has passed, or a game has ended. */
  tick: [];
  /** The countdown's last second has begun, and the players have their games. */
  ready: [];
  began: [];
  /** The round is paused, or goes on. */
  paused: [];
  ended: [RoundResults];
  calledOff: [];
}

export interface RoundServices extends MatchServices {
  readonly arcade: Pick<Arcade, 'games' | 'clock' | 'workers' | 'calendar'>;
  readonly roster: Roster;
}

/** What anyone but the room may use of a round. */
export type RoundView = Readonly<
  Pick<Round, 'game' | 'phase' | 'state' | 'ticking' | 'elapsedMs' | 'ready' | 'games' | 'board'>
> & {
  readonly matches?: Pick<RoundMatches, 'partOf' | 'everyPart' | 'placings' | 'memberAt' | 'replayOf'>;
};

export function newRound(
  { rules }: RoundGame,
  terms: Terms,
  seed: string,
  { arcade }: RoundServices,
): RoundState {
  const dates = { startedAt: new Date(arcade.clock.now()).toISOString(), day: arcade.calendar.today };
  return { id: randomHex(8), terms, rules, seed, elapsedMs: 0, games: [], filed: false, ...dates };
}

export class Round {
  readonly bus = new Bus<RoundEvents>();
  phase: 'countdown' | 'playing' | 'over' = 'countdown';
  /** Undefined until the round is dealt. */
  matches: RoundMatches | undefined = undefined;

  protected readonly clock: Clock;
  /** When the round's clock read 0. Undefined while the clock stands still, at `base.elapsedMs`. */
  private startedAt: number | undefined = undefined;
  private cancelTick: Cancel | undefined = undefined;
  /** After a restart: the time until which absent players are waited for in any case. */
  private graceUntil = 0;
  private halted = false;

  protected constructor(
    /** The stored state, whose clock and games `state` brings up to date. */
    protected base: RoundState,
    readonly game: RoundGame,
    private readonly services: RoundServices,
  ) {
    this.clock = guardedClock(services.arcade.clock, services.fault);
    // Not at once: the player's own screen has yet to hear that the game has ended.
    this.bus.listen('finished', () => this.clock.soon(() => this.tick()));
  }

  /** The round as it is to be stored now. */
  get state(): RoundState {
    const { id, terms, rules, seed, paused, games, startedAt, day, deadline, endedAt, filed } = this.base;
    return {
      id,
      terms,
      rules,
      seed,
      elapsedMs: this.elapsedMs,
      paused,
      games: this.matches?.stored ?? games,
      startedAt,
      day,
      deadline,
      endedAt,
      filed,
    };
  }

  /** Negative during the countdown. */
  get elapsedMs(): number {
    return this.startedAt === undefined ? this.base.elapsedMs : this.clock.now() - this.startedAt;
  }

  get ticking(): boolean {
    return this.startedAt !== undefined;
  }

  get ready(): boolean {
    return this.matches !== undefined;
  }

  get games(): Match[] {
    return this.matches?.all ?? [];
  }

  /** The one game of a round in which all share a board. */
  get board(): Match | undefined {
    return this.matches?.board;
  }

  // 1. The round starts, or is restored after a restart, and is dealt.

  /** Starts the countdown, which goes on past 0 if the deal takes longer. */
  static start(
    game: RoundGame,
    terms: Terms,
    { seed, dealt }: { seed: string; dealt: Promise<Deal> },
    services: RoundServices,
  ): Round {
    const state = { ...newRound(game, terms, seed, services), elapsedMs: -COUNTDOWN_SECONDS * 1000 };
    const round = new Round(state, game, services);
    round.runClock();
    dealt
      .then((made) => round.takeDeal(made))
      .catch((error: unknown) => {
        // A stopping server closes its workers. The round is stored, and is dealt again at the next start.
        if (!round.ticking) return;
        services.fault(error);
        round.callOff();
      });
    return round;
  }

  /** Deals a stored round again, under the rules that it began with. Its clock stands still until `welcome`. */
  static async restore(state: RoundState, services: RoundServices): Promise<Round> {
    const { arcade } = services;
    const game = gameOf(arcade.games, state);
    // A countdown starts again, without the games that its last second made.
    const counting = !state.endedAt && (state.games.length === 0 || state.elapsedMs < 0);
    const resumed = counting ? { ...state, elapsedMs: -COUNTDOWN_SECONDS * 1000, games: [] } : state;
    const round = new Round(resumed, game, services);
    if (!counting) round.phase = 'playing';
    round.takeDeal(await deal(arcade, game, state.terms, state.seed));
    if (state.endedAt) {
      round.conclude(state.endedAt);
      round.matches?.close(OVER);
    }
    return round;
  }

  protected takeDeal(dealt: Deal): void {
    const elapsedSeconds = (): number => this.elapsedMs / 1000;
    this.matches = new RoundMatches(this.base, this.game, dealt, this.services, elapsedSeconds, this.bus);
    if (this.base.paused) for (const match of this.games) match.hold(PAUSE, true);
    if (this.elapsedMs >= 0) this.tick();
  }

  // 2. The clock ticks once a second, and drives all that follows.

  protected runClock(): void {
    this.startedAt = this.clock.now() - this.elapsedMs;
    this.awaitTick();
  }

  private stopClock(): void {
    this.base = this.state;
    this.startedAt = undefined;
    this.cancelTick?.();
  }

  private awaitTick(): void {
    this.cancelTick?.();
    this.cancelTick = this.clock.after(this.untilTickMs(), () => this.tick());
  }

  protected untilTickMs(): number {
    return 1000 - (((this.elapsedMs % 1000) + 1000) % 1000);
  }

  protected tick(): void {
    if (!this.ticking) return;
    const { matches } = this;
    const seconds = this.elapsedMs / 1000;
    this.awaitTick();
    this.bus.emit('tick');
    if (!matches) return;
    if (this.phase === 'playing') this.play(matches, seconds);
    else if (seconds >= 0) this.begin(matches);
    // Not at once: the countdown's last figure is drawn first.
    else if (seconds >= -1) this.clock.soon(() => this.getReady(matches));
  }

  // 3. The countdown ends.

  /** Forty screens take a while to make, so they are made in the last second and everyone starts together. */
  private getReady(matches: RoundMatches): void {
    const { players } = this.services.roster;
    if (this.phase !== 'countdown' || !this.ticking || players.length < 2) return;
    matches.admit(players);
    matches.board?.hold(COUNTDOWN, true);
    this.bus.emit('ready');
  }

  private begin(matches: RoundMatches): void {
    const { players } = this.services.roster;
    if (this.game.round.shared && players.length < 2) {
      // After a restart the countdown waits for a second runner.
      if (this.clock.now() >= this.graceUntil) this.callOff();
      return;
    }
    this.startedAt = this.clock.now();
    this.awaitTick();
    matches.admit(players);
    this.phase = 'playing';
    this.bus.emit('began');
    matches.board?.hold(COUNTDOWN, false);
    matches.board?.start();
  }

  // 4. The round is played, while people come and go.

  /** Gives a latecomer a game. After a restart, the first player who is back sets the clock going. */
  welcome(member: Member): void {
    if (this.phase === 'over' || this.halted) return;
    if (this.phase === 'playing' && member.plays && this.hasSpace()) this.matches?.admit([member]);
    const part = this.matches?.partOf(member.id);
    if (this.base.paused) return part?.match.hold(PAUSE, true);
    if (!this.ticking && (this.phase === 'countdown' ? member.plays : part)) {
      this.graceUntil = this.clock.now() + RESTART_GRACE_SECONDS * 1000;
      this.runClock();
    }
    this.followMembers();
    part?.match.start();
  }

  /** Stops the clock and every game, or sets them going again. */
  setPaused(paused: boolean): void {
    if (this.phase !== 'playing' || this.halted || paused === (this.base.paused ?? false)) return;
    this.stopClock();
    this.base = { ...this.base, paused };
    if (!paused) {
      // A pause does not use up the wait for someone whose connection is lost.
      this.graceUntil = Math.max(this.graceUntil, this.clock.now() + GRACE_SECONDS * 1000);
      this.runClock();
    }
    // The games stand still while their players leave them and come back, or an empty seat would be played for.
    for (const match of this.games) match.hold(PAUSE, true);
    this.bus.emit('paused');
    for (const match of paused ? [] : this.games) {
      match.restartTurn();
      match.hold(PAUSE, false);
    }
  }

  addMinute(): void {
    const { terms } = this.base;
    if (this.phase !== 'playing') return;
    if (terms.seconds >= MOST_MINUTES * 60)
      throw new UserError(`A round lasts ${MOST_MINUTES} minutes at most.`);
    this.base = { ...this.base, terms: { ...terms, seconds: terms.seconds + 60 } };
  }

  /** More than a round takes can be present in a kept room. */
  private hasSpace(): boolean {
    const { roster } = this.services;
    const parts = this.matches?.everyPart ?? [];
    return parts.filter(({ member }) => roster.withId(member)?.status === 'in').length < MOST_PLAYERS;
  }

  /** Shows renames and removals in the games. */
  followMembers(): void {
    this.matches?.followNames();
    if (this.phase === 'playing' && this.ticking) this.matches?.followRemovals();
  }

  protected play(matches: RoundMatches, seconds: number): void {
    const limit = this.base.terms.seconds;
    const finished = this.peopleHaveFinished(matches);
    // Nobody waits for the computer players: they get the time that is left, all at once.
    matches.playComputers(finished ? limit : Math.min(seconds, limit));
    if (finished || seconds >= limit || matches.all.every(({ ended }) => ended)) this.end();
    else if (Math.floor(seconds) % CLOCK_STORED_SECONDS === 0) this.bus.emit('progress');
  }

  private peopleHaveFinished(matches: RoundMatches): boolean {
    if (matches.board) return matches.board.ended;
    const { roster } = this.services;
    const people = matches.everyPart.flatMap(({ member: id, match: { ended } }) => {
      const member = roster.withId(id);
      return member && !isComputer(member) ? { member, ended } : [];
    });
    const missing = people.filter(({ member, ended }) => !ended && member.status === 'in');
    if (missing.length === 0) return people.length > 0;
    // When the whole class's network fails, nobody is kept waiting, and the round must not end.
    const someoneWaits = people.some(({ member, ended }) => ended && roster.isHere(member));
    const graceIsOver = missing.every(({ member }) => roster.absenceMs(member) >= GRACE_SECONDS * 1000);
    return someoneWaits && graceIsOver && this.clock.now() >= this.graceUntil;
  }

  // 5. The round ends, is called off, or is halted by the server's stop.

  /** Places everyone as they stand. During the countdown the round is called off. */
  end(at = this.clock.now()): void {
    const { matches, game, base } = this;
    if (this.phase === 'countdown') return this.callOff();
    if (this.phase === 'over' || !matches) return;
    this.conclude(new Date(at).toISOString());
    this.bus.emit('ended', {
      id: base.id,
      game: game.round.word,
      title: titleOf(game.round, base.terms),
      headings: game.round.headings(true),
      placings: matches.placings(true),
      startedAt: base.startedAt,
      day: base.day,
      deadline: base.deadline,
      practice: base.terms.practice,
      code: base.terms.puzzle?.code,
    });
    // Last, so that the players have left their games for the podium, and hear of no interruption.
    matches.close(OVER);
  }

  protected conclude(endedAt: string): void {
    this.stopClock();
    this.matches?.conclude(endedAt);
    this.base = { ...this.base, endedAt, paused: undefined };
    this.phase = 'over';
  }

  private callOff(): void {
    this.stopClock();
    this.bus.emit('calledOff');
    this.matches?.close(OVER);
  }

  halt(): void {
    this.halted = true;
    this.stopClock();
    for (const match of this.games) match.hold(this, true);
    if (this.phase !== 'over') this.bus.emit('progress');
  }
}
