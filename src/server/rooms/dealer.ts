import type { Arcade } from '../../engine/arcade';
import { Batch } from '../../engine/batch';
import type { Clock } from '../../engine/clock';
import { solutionOf } from '../../engine/definition';
import { jobFor } from '../../engine/workers/service';
import { randomHex } from '../../storage/random';
import type { RoundGame } from './games';

export interface Deal {
  readonly setup: unknown;
  readonly solution: unknown;
}

// An owner who steps through the games and levels must not start a worker's job for each.
const SETTLE_MS = 1000;

/** Has a worker deal and solve a round's game, once for all players. The same seed always gives the same deal. */
export async function deal(
  { workers, games }: Pick<Arcade, 'games' | 'workers'>,
  game: RoundGame,
  level: string | undefined,
  seed: string,
): Promise<Deal> {
  const { rules, round } = game;
  const sample = { ...round.newGame([{ name: round.title, computer: false }], level), rules };
  const setup = await (sample.job && workers.solve(jobFor(game, sample.job(seed)), false));
  return { setup, solution: await solutionOf(workers, game, games.newRecord(sample, [], seed, setup)) };
}

interface Expected {
  readonly game: RoundGame;
  readonly level: string | undefined;
}

function isFor(some: Expected | undefined, game: RoundGame, level: string | undefined): boolean {
  return some?.game === game && some.level === level;
}

/** Deals the next round while the room waits, so that the countdown need not wait for a worker. */
export class Dealer {
  private expected: Expected | undefined;
  private ahead: (Expected & { seed: string; dealt: Promise<Deal> }) | undefined;
  private readonly settling: Batch;

  constructor(
    private readonly arcade: Pick<Arcade, 'games' | 'workers'>,
    clock: Clock,
  ) {
    this.settling = new Batch(clock, () => this.dealAhead());
  }

  /** Says what the next round is likely to be. */
  expect(game: RoundGame, level: string | undefined): void {
    if (isFor(this.expected, game, level)) return;
    this.stop();
    this.expected = { game, level };
    if (!isFor(this.ahead, game, level)) this.settling.request(SETTLE_MS);
  }

  /** The seed and the deal of a round that starts now. No deal is given out twice. */
  take(game: RoundGame, level: string | undefined): { seed: string; dealt: Promise<Deal> } {
    const { ahead } = this;
    this.stop();
    this.ahead = undefined;
    return ahead && isFor(ahead, game, level) ? ahead : this.fresh({ game, level });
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

  private fresh({ game, level }: Expected): { seed: string; dealt: Promise<Deal> } {
    const seed = randomHex(8);
    return { seed, dealt: deal(this.arcade, game, level, seed) };
  }
}
