import type { GameRecord, GameTypes } from '../../storage/formats/games';
import { percent } from '../../text/format';
import type { GameDefinition } from '../definition';
import { GameRunner } from '../match/runner';
import type { Step } from '../step';
import { jobFor, type Estimate, type Workers } from '../workers/service';

const STEPS_KEPT = 1000;
/** A step's estimate is still of use to the chart when it arrives this many steps late. */
const MOST_STEPS_LATE = 3;

export function describeEstimate({ chance, margin }: Estimate, decimals = 0): string {
  return margin > 0 ? `≈${(chance * 100).toFixed(0)}%` : percent(chance, decimals);
}

/** Workers estimate seat 0's chance. This gives the chance of either of two seats. */
export function estimateFor(seat: number, estimate: Estimate): Estimate {
  return seat === 0 ? estimate : { ...estimate, chance: 1 - estimate.chance };
}

/** The chance to win at each step of one game, computed only while a screen shows the odds. */
export class OddsTracker<T extends GameTypes = GameTypes> {
  private readonly estimates = new Map<number, Estimate>();
  private latest: Step<T> | undefined;
  private watchers = 0;
  private stopped = false;

  constructor(
    readonly definition: GameDefinition<T>,
    private readonly record: GameRecord<T>,
    private readonly workers: Workers,
    private readonly changed: () => void,
  ) {}

  /** Computes estimates until the returned function is called. */
  watch(): () => void {
    if (++this.watchers === 1) {
      if (this.latest?.number !== 0 && !this.estimates.has(0))
        this.track(new GameRunner(this.definition, this.record).still(), () => true);
      if (this.latest) this.follow(this.latest);
    }
    return () => this.watchers--;
  }

  follow(step: Step<T>): void {
    this.latest = step;
    // The ending tells the chance at the start, so the job for step 0 is never dropped.
    this.track(
      step,
      () => step.number === 0 || Math.abs((this.latest?.number ?? 0) - step.number) <= MOST_STEPS_LATE,
    );
  }

  stop(): void {
    this.stopped = true;
  }

  at(step: number): Estimate | undefined {
    return this.estimates.get(step);
  }

  /** Up to `most` of the latest estimates at or before a step, oldest first. */
  upTo(step: number, most: number): Estimate[] {
    const recent: Estimate[] = [];
    for (let number = step; number >= 0 && number > step - STEPS_KEPT && recent.length < most; number--) {
      const estimate = this.estimates.get(number);
      if (estimate) recent.push(estimate);
    }
    return recent.reverse();
  }

  /** Resolves to nothing if the position has no odds, or if `wanted` is false by the time a worker is free. */
  ask(position: T['position'], urgent: boolean, wanted: () => boolean): Promise<Estimate | undefined> {
    const input = this.definition.odds?.job(this.record.setup, position);
    if (input === undefined) return Promise.resolve(undefined);
    return this.workers.estimate(jobFor(this.definition, input), { urgent, wanted });
  }

  private track({ number, position }: Step<T>, wanted: () => boolean): void {
    if (this.watchers === 0 || this.estimates.has(number)) return;
    void this.ask(position, true, () => !this.stopped && wanted()).then((estimate) => {
      if (!estimate) return;
      this.estimates.set(number, estimate);
      if (this.estimates.size > STEPS_KEPT) this.forgetOldest();
      this.changed();
    });
  }

  private forgetOldest(): void {
    for (const number of this.estimates.keys()) {
      if (number !== 0 && this.estimates.delete(number)) return;
    }
  }
}
