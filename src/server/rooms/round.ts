import type { Arcade } from '../../engine/arcade';
import { SeededDice } from '../../engine/dice';
import type { GameList } from '../../engine/game-list';
import { Match } from '../../engine/match/match';
import { IN_A_ROOM, type PacedGame } from '../../engine/match/paced-game';
import type { RoundRules } from '../../engine/round';
import type { Member, Placing, RoundGameState, RoundState, Terms } from '../../storage/rooms';
import { capitalised } from '../../text/format';
import { FORMER_PLAYER } from '../former-player';
import type { Deal, RoundGame } from './dealer';
import { placings } from './places';
import { isComputer } from './roster';
import { RoundStore } from './round-store';

export type { RoundGame };

/** The usual one first. */
export function roundGames({ playable }: GameList): RoundGame[] {
  const games = playable.filter((game): game is RoundGame => game.round !== undefined);
  return games.sort((a, b) => Number(b.round.usual ?? 0) - Number(a.round.usual ?? 0));
}

export function titleOf(rules: RoundRules, { level }: Terms): string {
  return level ? `${rules.title} · ${capitalised(level)}` : rules.title;
}

export type Surroundings = Pick<Arcade, 'games' | 'clock' | 'workers'>;

interface RoundOwner {
  member(id: number): Member | undefined;
  elapsedSeconds(): number;
  /** Something that the table shows has changed. */
  moved(): void;
  /** There is a choice to store. */
  chosen(): void;
  gameEnded(): void;
  fail(error: unknown): void;
}

/** A member's place in a game of the round. */
export interface Part {
  readonly member: Member;
  readonly match: Match;
  readonly seat: number;
  readonly seconds: number[];
}

/** A member who has been removed is nobody in the games. */
export function occupantOf({ name, player, status }: Member): { name: string; owner: string } {
  return status === 'removed' ? FORMER_PLAYER : { name, owner: player ?? 'computer' };
}

/** The games of one round: one for all, or one for each player. */
export class Round {
  readonly rules: RoundRules;
  readonly parts = new Map<Member, Part>();
  private readonly matches = new Map<RoundGameState, Match>();
  private readonly stores = new Map<PacedGame, RoundStore>();
  private readonly nextMoves = new Map<Part, { choice: unknown; at: number }>();
  private dealt: Deal | undefined;

  constructor(
    private readonly state: RoundState,
    private readonly definition: RoundGame,
    private readonly arcade: Surroundings,
    private readonly room: RoundOwner,
  ) {
    this.rules = definition.round;
  }

  get ready(): boolean {
    return this.dealt !== undefined;
  }

  get games(): Match[] {
    return [...this.matches.values()];
  }

  get board(): Match | undefined {
    return this.rules.shared ? this.games[0] : undefined;
  }

  has(game: PacedGame): boolean {
    return this.stores.has(game);
  }

  /** Plays any stored choices again. */
  prepare(deal: Deal): void {
    this.dealt = deal;
    for (const game of this.state.games) this.open(game);
  }

  /** Gives these members a game, unless they have one or the one for all has begun. */
  admit(members: readonly Member[]): void {
    const fresh = members.filter((member) => !this.parts.has(member));
    if (this.board || fresh.length === 0) return;
    for (const group of this.rules.shared ? [fresh] : fresh.map((member) => [member])) {
      const game = { seats: group.map(({ id }) => ({ member: id, seconds: [] })), choices: [] };
      this.state.games.push(game);
      this.open(game);
    }
  }

  /** Gives every seat the name that its member has now. */
  followNames(): void {
    for (const { member, match, seat } of this.parts.values()) match.rename(seat, occupantOf(member).name);
  }

  /** Makes every choice that a computer player with a game of its own has thought out by this second. */
  playComputers(until: number): void {
    for (const part of this.parts.values()) {
      if (!isComputer(part.member) || this.rules.shared) continue;
      if (part.match.step.due.length === 0) part.match.playAtOnce();
      for (let next = this.nextMove(part); next && next.at <= until; next = this.nextMove(part)) {
        this.nextMoves.delete(part);
        if (!part.match.playAtOnce({ seat: 0, choice: next.choice }))
          throw new RangeError(`a computer player of ${this.definition.name} made an impossible choice`);
        part.seconds.push(next.at);
        this.room.chosen();
      }
    }
  }

  /** Stops every game where it stands. What a choice has set going is played out, so a last try still counts. */
  conclude(endedAt: string): void {
    const { lastChoice } = this.rules;
    for (const match of this.matches.values()) {
      const ends = lastChoice !== undefined && match.choices.length > 0;
      match.playAtOnce(ends ? { seat: 0, choice: lastChoice } : undefined);
      this.stores.get(match)?.reveal(endedAt);
    }
  }

  close(why: string): void {
    for (const match of this.matches.values()) match.close(why);
  }

  /** Of those who have taken part. */
  placings(over: boolean): Placing[] {
    const entrants = [...this.parts.values()].flatMap(({ member, match, seat, seconds }) => {
      const { record, solution, choices } = match;
      // A computer's moves in a shared game are made by the match, like those of an absent person.
      const tookPart = seconds.length > 0 || (isComputer(member) && choices.length > 0);
      if (!tookPart || member.status === 'removed') return [];
      // While the round runs, the table must not tell a result before the player's own screen does.
      const { position } = over ? match.step : match.scene;
      const played = { position, solution, seat, choices, seconds, ...record };
      const result = this.rules.result(played, over);
      return result ? { member: member.id, ...result } : [];
    });
    return placings(entrants);
  }

  /** Brings the stored choices up to date. */
  record(): void {
    for (const [game, match] of this.matches) {
      const { choices, choosers } = match.checkpoint();
      Object.assign(game, { choices, choosers });
    }
  }

  private nextMove(part: Part): { choice: unknown; at: number } | undefined {
    const { match, member, seconds } = part;
    if (match.over || this.nextMoves.has(part)) return this.nextMoves.get(part);
    const { record, step, solution } = match;
    const dice = new SeededDice(record.seed, `computer ${member.id} ${seconds.length}`);
    const turn = { setup: record.setup, position: step.position, solution, seat: 0 };
    const move = this.rules.computer?.(turn, dice) ?? {
      choice: this.definition.autoChoice?.(step.position, 0, solution),
      seconds: 0,
    };
    this.nextMoves.set(part, { choice: move.choice, at: (seconds.at(-1) ?? 0) + move.seconds });
    return this.nextMoves.get(part);
  }

  private open(game: RoundGameState): void {
    const { state, definition, rules, room } = this;
    const members = game.seats.map(({ member }) => room.member(member)!);
    const players = members.map((member) => ({
      name: occupantOf(member).name,
      computer: isComputer(member),
    }));
    // A board takes a while to lay out, and every player's is the same.
    const [first] = this.matches.values();
    const record = {
      game: definition.name,
      id: `${state.id}-${state.games.indexOf(game)}`,
      rules: state.rules,
      seed: state.seed,
      owners: members.map((member) => occupantOf(member).owner),
      setup: first
        ? definition.renamed(first.record.setup, 0, players[0]!.name)
        : rules.newGame(players, state.terms.level).setup(state.seed, this.dealt?.setup),
    };
    const { clock, workers } = this.arcade;
    const match = new Match(record, {
      definition,
      clock,
      workers,
      solution: this.dealt?.solution,
      delay: definition.delay.seconds,
      animated: true,
      unranked: IN_A_ROOM,
      policy: {
        mayPause: !rules.shared,
        mayHint: false,
        // Where the only choice is when to throw, automatic play gives nobody an edge.
        mayAutoplay: definition.waitsFor !== undefined,
        turnSeconds: rules.shared ? state.terms.turnSeconds : undefined,
        staysOpen: true,
      },
      store: (made) => {
        const store = new RoundStore(made, room.chosen);
        this.stores.set(made, store);
        return store;
      },
      fail: room.fail,
    });
    match.bus.listen('chosen', ({ seat }) => game.seats[seat]?.seconds.push(room.elapsedSeconds()));
    game.choices.every((choice, index) => match.playAtOnce({ seat: game.choosers?.[index] ?? 0, choice }));
    match.bus.listen('change', room.moved);
    match.bus.listen('end', room.gameEnded);
    this.matches.set(game, match);
    members.forEach((member, seat) =>
      this.parts.set(member, { member, match, seat, seconds: game.seats[seat]!.seconds }),
    );
  }
}
