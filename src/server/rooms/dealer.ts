import type { Arcade } from '../../engine/arcade';
import { Batch } from '../../engine/batch';
import type { Clock } from '../../engine/clock';
import { solutionOf } from '../../engine/definition';
import type { Participant } from '../../engine/new-game';
import { jobFor } from '../../engine/workers/service';
import { randomHex } from '../../storage/random';
import type { Terms } from '../../storage/rooms';
import type { RoundGame } from './games';

type Services = Pick<Arcade, 'games' | 'workers'>;
/** The terms that decide what is dealt. */
type Wanted = Pick<Terms, 'level' | 'puzzle'>;

export interface Deal {
  /** The game's setup with these players in its seats. */
  setupFor(players: readonly Participant[]): unknown;
  readonly solution: unknown;
}

export interface Dealing {
  readonly seed: string;
  readonly dealt: Promise<Deal>;
}

// An owner who steps through the games and levels must not start a worker's job for each.
const SETTLE_MS = 1000;

/** Has a worker deal and solve a round's game, once for all players. The same seed always gives the same deal. */
export async function deal(
  { workers, games }: Services,
  game: RoundGame,
  { level, puzzle }: Wanted,
  seed: string,
): Promise<Deal> {
  const { name, rules, round } = game;
  const sample = [{ name: round.title, computer: false }];
  const job = puzzle ? undefined : round.newGame(sample, level).job?.(seed);
  const made = job === undefined ? undefined : await workers.solve(jobFor(game, job), false);
  const setupFor: Deal['setupFor'] = (players) =>
    puzzle
      ? game.renamed(puzzle.setup, 0, players[0]!.name)
      : round.newGame(players, level).setup(seed, made);
  const record = games.newRecord({ game: name, rules, setup: () => setupFor(sample) }, [], seed);
  return { setupFor, solution: await solutionOf(workers, game, record) };
}

/** A challenge code settles the dice too. Any other round has a seed that nobody knows. */
export function seedFor({ games }: Pick<Arcade, 'games'>, { puzzle }: Wanted): string {
  return (puzzle?.code && games.gameOfCode(puzzle.code, '').origin?.seed) || randomHex(8);
}

interface Expected {
  readonly game: RoundGame;
  readonly terms: Wanted;
}

function isFor(some: Expected | undefined, game: RoundGame, { level, puzzle }: Wanted): boolean {
  return some?.game === game && some.terms.level === level && some.terms.puzzle === puzzle;
}

/** Deals the next round while the room waits, so that the countdown need not wait for a worker. */
export class Dealer {
  private expected: Expected | undefined;
  private ahead: (Expected & Dealing) | undefined;
  private readonly settling: Batch;

  constructor(
    private readonly arcade: Services,
    clock: Clock,
  ) {
    this.settling = new Batch(clock, () => this.dealAhead());
  }

  /** Says what the next round is likely to be. */
  expect(game: RoundGame, terms: Wanted): void {
    if (isFor(this.expected, game, terms)) return;
    this.stop();
    this.expected = { game, terms };
    if (!isFor(this.ahead, game, terms)) this.settling.request(SETTLE_MS);
  }

  /** The seed and the deal of a round that starts now. No deal is given out twice. */
  take(game: RoundGame, terms: Wanted): Dealing {
    const { ahead } = this;
    this.stop();
    this.ahead = undefined;
    return ahead && isFor(ahead, game, terms) ? ahead : this.fresh({ game, terms });
  }

  stop(): void {
    this.settling.cancel();
    this.expected = undefined;
  }

  private dealAhead(): void {
    if (!this.expected) return;
    const ahead = (this.ahead = { ...this.expected, ...this.fresh(this.expected) });
    // After a failure the round deals for itself, and reports what goes wrong.
    ahead.dealt.catch(() => this.ahead === ahead && (this.ahead = undefined));
  }

  private fresh({ game, terms }: Expected): Dealing {
    const seed = seedFor(this.arcade, terms);
    return { seed, dealt: deal(this.arcade, game, terms, seed) };
  }
}
