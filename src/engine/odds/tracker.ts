import type { GameRecord, GameTypes } from '../../storage/formats/games';
import { percent } from '../../text/format';
import type { GameDefinition } from '../definition';
import { GameRunner } from '../match/runner';
import type { Step } from '../step';
import { jobFor, type Estimate, type Workers } from '../workers/service';

const STEPS_KEPT = 1000;

export function describeEstimate({ chance, margin }: Estimate, decimals = 0): string {
  return margin > 0 ? `≈${(chance * 100).toFixed(0)}%` : percent(chance, decimals);
}

/** Estimates are for seat 0. */
export function estimateFor(seat: number, estimate: Estimate): Estimate {
  return seat === 0 ? estimate : { ...estimate, chance: 1 - estimate.chance };
}

/** The chance to win at each step of one game, worked out only while somebody watches it. */
export class OddsTracker<T extends GameTypes = GameTypes> {
  private readonly known = new Map<number, Estimate>();
  private latest: Step<T> | undefined;
  private watchers = 0;
  private stopped = false;

  constructor(
    readonly definition: GameDefinition<T>,
    private readonly record: GameRecord<T>,
    private readonly workers: Workers,
    private readonly changed: () => void,
  ) {}

  /** Returns how to stop looking. */
  look(): () => void {
    if (++this.watchers === 1) {
      if (this.latest?.number !== 0 && !this.known.has(0))
        this.track(new GameRunner(this.definition, this.record).still(), () => true);
      if (this.latest) this.follow(this.latest);
    }
    return () => this.watchers--;
  }

  follow(step: Step<T>): void {
    this.latest = step;
    // The chart can use an answer that is a few steps late, and always needs the one for step 0.
    this.track(step, () => step.number === 0 || Math.abs((this.latest?.number ?? 0) - step.number) < 4);
  }

  stop(): void {
    this.stopped = true;
  }

  at(step: number): Estimate | undefined {
    return this.known.get(step);
  }

  /** Up to `most` of the latest estimates at or before a step, oldest first. */
  upTo(step: number, most: number): Estimate[] {
    const estimates: Estimate[] = [];
    for (let number = step; number >= 0 && number > step - STEPS_KEPT && estimates.length < most; number--) {
      const estimate = this.known.get(number);
      if (estimate) estimates.push(estimate);
    }
    return estimates.reverse();
  }

  ask(position: T['position'], urgent: boolean, wanted: () => boolean): Promise<Estimate | undefined> {
    const { odds } = this.definition;
    if (!odds) return Promise.resolve(undefined);
    const input = odds.job(this.record.setup, position);
    return this.workers.estimate(jobFor(this.definition, input), { urgent, wanted });
  }

  private track({ number, position }: Step<T>, wanted: () => boolean): void {
    if (this.watchers === 0 || this.known.has(number)) return;
    void this.ask(position, true, () => !this.stopped && wanted()).then((estimate) => {
      if (!estimate) return;
      this.known.set(number, estimate);
      if (this.known.size > STEPS_KEPT) this.forgetOldest();
      this.changed();
    });
  }

  private forgetOldest(): void {
    for (const number of this.known.keys()) {
      if (number !== 0 && this.known.delete(number)) return;
    }
  }
}
