import type { Arcade } from '../../engine/arcade';
import { Bus } from '../../engine/bus';
import { SeededDice } from '../../engine/dice';
import { Match } from '../../engine/match/match';
import { IN_A_ROOM } from '../../engine/match/paced-game';
import type { MatchPolicy } from '../../engine/match/policy';
import type { GameRecord, Replay } from '../../storage/formats/games';
import type { Member, Placing, RoundGameState, RoundState } from '../../storage/rooms';
import type { Deal } from './dealer';
import type { RoundGame } from './games';
import { hasTried, isComputer, occupantOf } from './members';
import { placings } from './places';
import { RoundStore } from './round-store';

export interface MatchEvents {
  /** A match has a new choice, which is in `stored`. */
  progress: [];
  /** Something that the table shows may have changed. */
  moved: [];
  /** A match has shown its last step. */
  finished: [];
}

export interface MatchServices {
  readonly arcade: Pick<Arcade, 'games' | 'clock' | 'workers'>;
  readonly roster: { withId(id: number): Member | undefined };
  fault(error: unknown): void;
}

/** A member's place in a game of the round. */
export interface Part {
  readonly member: number;
  readonly match: Match;
  readonly seat: number;
  /** The second of the round at which the member made each choice by a key press. */
  readonly seconds: readonly number[];
}

interface OwnPart extends Part {
  readonly seconds: number[];
}

/** The matches of one round: one for all, or one for each player. The `Round` decides when anything happens to them. */
export class RoundMatches {
  /** What the room's file holds of each match. */
  stored: readonly RoundGameState[] = [];
  private readonly stores = new Map<Match, RoundStore>();
  private readonly parts = new Map<number, OwnPart>();
  private readonly nextMoves = new Map<Part, { choice: unknown; at: number }>();

  /** Plays the round's stored choices again. */
  constructor(
    private readonly round: Omit<RoundState, 'elapsedMs'>,
    private readonly game: RoundGame,
    private readonly deal: Deal,
    private readonly services: MatchServices,
    private readonly elapsedSeconds: () => number = () => 0,
    private readonly bus: Pick<Bus<MatchEvents>, 'emit'> = new Bus<MatchEvents>(),
  ) {
    for (const stored of round.games) this.open(stored);
  }

  get all(): Match[] {
    return [...this.stores.keys()];
  }

  get board(): Match | undefined {
    return this.game.round.shared ? this.all[0] : undefined;
  }

  get everyPart(): Part[] {
    return [...this.parts.values()];
  }

  partOf(member: number): Part | undefined {
    return this.parts.get(member);
  }

  /** Gives these members a game, unless they have one, have tried its puzzle, or the shared game has been made. */
  admit(members: readonly Member[]): void {
    const fresh = members.filter((each) => !this.parts.has(each.id) && !hasTried(each, this.round.terms));
    if (this.board || fresh.length === 0) return;
    for (const group of this.game.round.shared ? [fresh] : fresh.map((member) => [member]))
      this.open({ seats: group.map(({ id }) => ({ member: id, seconds: [] })), choices: [] });
    this.bus.emit('progress');
  }

  /** Gives each seat its member's present name. */
  followNames(): void {
    for (const { member, match, seat } of this.parts.values())
      match.rename(seat, occupantOf(this.services.roster.withId(member)).name);
  }

  /** In a shared game, has the removed members sit out, and all others play. */
  followRemovals(): void {
    const { board, game } = this;
    if (!board || board.over) return;
    const seats = this.everyPart.flatMap((part) => (this.memberAt(part) ? [] : part.seat));
    const choice = game.round.sitOut?.(board.checkpoint().position, seats);
    if (choice !== undefined) board.intervene(choice);
  }

  /** Makes every choice that a computer player with a game of its own has thought out by this second. */
  playComputers(until: number): void {
    if (this.game.round.shared) return;
    for (const part of this.parts.values()) {
      const { match, seconds } = part;
      if (!this.isComputerAt(part)) continue;
      if (match.step.due.length === 0) match.playAtOnce();
      for (let next = this.nextMove(part); next && next.at <= until; next = this.nextMove(part)) {
        this.nextMoves.delete(part);
        if (!match.playAtOnce({ seat: 0, choice: next.choice }))
          throw new RangeError(`a computer player of ${this.game.name} made an impossible choice`);
        seconds.push(next.at);
        this.record(match);
      }
    }
  }

  /** Stops every game where it stands. What a choice has set going is played out, so a last try still counts. */
  conclude(endedAt: string): void {
    const { lastChoice } = this.game.round;
    for (const [match, store] of this.stores) {
      const ends = lastChoice !== undefined && match.choices.length > 0;
      match.playAtOnce(ends ? { seat: 0, choice: lastChoice } : undefined);
      this.record(match);
      store.reveal(endedAt);
    }
  }

  close(why: string): void {
    for (const match of this.all) match.close(why);
  }

  /** Places those who have taken part and are not removed. */
  placings(over: boolean): Placing[] {
    const entrants = this.everyPart.flatMap((part) => {
      const { member, match, seat, seconds } = part;
      const { record, solution, choices } = match;
      // In a shared game the match moves for a computer player, as it does for an absent person.
      const tookPart = seconds.length > 0 || (choices.length > 0 && this.isComputerAt(part));
      if (!tookPart || !this.memberAt(part)) return [];
      // While the round runs, the table must not tell a result before the player's own screen does.
      const { position } = over ? match.step : match.scene;
      const result = this.game.round.result({ position, solution, seat, choices, ...record }, over);
      return result ? { member, ...result } : [];
    });
    return placings(entrants);
  }

  /** A game as far as it went, with each seat's present player. */
  replayOf(match: Match, endedAt: string): Replay {
    const owners = this.everyPart.flatMap((part) =>
      part.match === match ? occupantOf(this.memberAt(part)).owner : [],
    );
    return { ...match.replay(endedAt), owners, cutShort: match.over ? undefined : true };
  }

  /** Undefined for a removed member. */
  memberAt({ member }: Part): Member | undefined {
    const found = this.services.roster.withId(member);
    return found?.status === 'removed' ? undefined : found;
  }

  private isComputerAt(part: Part): boolean {
    return this.memberAt(part)?.player === null;
  }

  private nextMove(part: Part): { choice: unknown; at: number } | undefined {
    const { match, member, seconds } = part;
    if (match.over || this.nextMoves.has(part)) return this.nextMoves.get(part);
    const { record, step, solution } = match;
    const dice = new SeededDice(record.seed, `computer ${member} ${seconds.length}`);
    const turn = { setup: record.setup, position: step.position, solution, seat: 0 };
    const move = this.game.round.computer?.(turn, dice) ?? {
      choice: this.game.autoChoice?.(step.position, 0, solution),
      seconds: 0,
    };
    this.nextMoves.set(part, { choice: move.choice, at: (seconds.at(-1) ?? 0) + move.seconds });
    return this.nextMoves.get(part);
  }

  private record(match: Match): void {
    const index = this.all.indexOf(match);
    const before = this.stored[index]!;
    if (match.choices.length <= before.choices.length) return;
    const { choices, choosers } = match.checkpoint();
    const seats = before.seats.map(({ member }) => ({
      member,
      seconds: [...this.parts.get(member)!.seconds],
    }));
    this.stored = this.stored.with(index, { seats, choices, choosers });
    this.bus.emit('progress');
  }

  private open(stored: RoundGameState): void {
    const { game, services, bus } = this;
    const match = new Match(this.recordFor(stored), {
      definition: game,
      clock: services.arcade.clock,
      workers: services.arcade.workers,
      solution: this.deal.solution,
      delay: game.delay.seconds,
      animated: true,
      unranked: IN_A_ROOM,
      policy: this.policy,
      store: (made) => {
        const store = new RoundStore(made, () => this.record(made));
        this.stores.set(made, store);
        return store;
      },
      fail: services.fault,
    });
    this.stored = [...this.stored, stored];
    const parts = stored.seats.map(({ member, seconds }, seat) => ({
      member,
      match,
      seat,
      seconds: [...seconds],
    }));
    for (const part of parts) this.parts.set(part.member, part);
    stored.choices.every((choice, index) =>
      match.playAtOnce({ seat: stored.choosers?.[index] ?? 0, choice }),
    );
    match.bus.listen('chosen', ({ seat, unprompted }) => {
      if (!unprompted) parts[seat]?.seconds.push(this.elapsedSeconds());
    });
    match.bus.listen('change', () => bus.emit('moved'));
    match.bus.listen('end', () => bus.emit('finished'));
  }

  private get policy(): MatchPolicy {
    const { shared } = this.game.round;
    return {
      mayPause: !shared,
      mayHint: false,
      // Where the only choice is when to throw, automatic play gives nobody an edge.
      mayAutoplay: this.game.waitsFor !== undefined,
      turnSeconds: shared ? this.round.terms.turnSeconds : undefined,
      staysOpen: true,
    };
  }

  private recordFor({ seats }: RoundGameState): GameRecord {
    const { round, game } = this;
    const members = seats.map(({ member }) => this.services.roster.withId(member));
    const players = members.map((member) => ({
      name: occupantOf(member).name,
      computer: member !== undefined && isComputer(member),
    }));
    // A board takes a while to lay out, and every player's is the same.
    const [first] = this.all;
    return {
      game: game.name,
      id: `${round.id}-${this.stored.length}`,
      rules: round.rules,
      seed: round.seed,
      owners: members.map((member) => occupantOf(member).owner),
      setup: first ? game.renamed(first.record.setup, 0, players[0]!.name) : this.deal.setupFor(players),
    };
  }
}
