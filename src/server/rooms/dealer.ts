import type { Arcade } from '../../engine/arcade';
import type { Cancel, Clock } from '../../engine/clock';
import { solutionOf, type GameDefinition } from '../../engine/definition';
import type { RoundRules } from '../../engine/round';
import { randomHex } from '../../storage/random';

export type RoundGame = GameDefinition & { readonly round: RoundRules };

export interface Deal {
  readonly setup: unknown;
  readonly solution: unknown;
}

// An owner who steps through the games and levels must not set a worker going for each.
const SETTLE_MS = 1000;

/** Has a worker deal and solve a round's game, once for all players, and if it can before the countdown. */
export class Dealer {
  private ahead:
    { game: RoundGame; level: string | undefined; seed: string; deal: Promise<Deal> } | undefined;
  private expected: { game: RoundGame; level: string | undefined } | undefined;
  private cancelWait: Cancel | undefined;

  constructor(
    private readonly arcade: Pick<Arcade, 'games' | 'workers'>,
    private readonly clock: Clock,
  ) {}

  /** Says what the next round is likely to be. */
  expect(game: RoundGame, level: string | undefined): void {
    if (this.expected?.game === game && this.expected.level === level) return;
    this.stop();
    this.expected = { game, level };
    if (this.aheadFor(game, level)) return;
    this.cancelWait = this.clock.after(SETTLE_MS, () => {
      const seed = randomHex(8);
      const ahead = (this.ahead = { game, level, seed, deal: this.work(game, level, seed) });
      // The round then deals for itself, and reports what goes wrong.
      ahead.deal.catch(() => this.ahead === ahead && (this.ahead = undefined));
    });
  }

  /** For a round that starts now. */
  seedFor(game: RoundGame, level: string | undefined): string {
    return this.aheadFor(game, level)?.seed ?? randomHex(8);
  }

  /** No deal is given out twice. */
  take(game: RoundGame, level: string | undefined, seed: string): Promise<Deal> {
    const { ahead } = this;
    this.stop();
    this.ahead = undefined;
    return ahead?.seed === seed ? ahead.deal : this.work(game, level, seed);
  }

  stop(): void {
    this.cancelWait?.();
    this.expected = undefined;
  }

  private aheadFor(game: RoundGame, level: string | undefined): { seed: string } | undefined {
    return this.ahead?.game === game && this.ahead.level === level ? this.ahead : undefined;
  }

  private async work(game: RoundGame, level: string | undefined, seed: string): Promise<Deal> {
    const { workers, games } = this.arcade;
    const sample = game.round.newGame([{ name: game.round.title, computer: false }], level);
    const setup = await (sample.job && workers.solve({ game: game.name, input: sample.job(seed) }, false));
    return { setup, solution: await solutionOf(workers, game, games.newRecord(sample, [], seed, setup)) };
  }
}
