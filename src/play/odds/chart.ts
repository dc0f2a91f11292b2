import type { Seat } from '../../games/race/rules';
import type { GameName, Replay } from '../../storage/formats/games';
import { grouped } from '../../text/format';
import type { Cancel, Clock } from '../clock';
import { kindOf } from '../kinds';
import { Tape } from '../match/tape';
import type { Estimate } from './service';
import { describeEstimate, estimateFor, type OddsTracker } from './tracker';

export const MOST_SAMPLES = 200;
const STEPS_PER_SLICE = 20_000;

export interface Sample {
  readonly step: number;
  readonly turn: number;
  estimate: Estimate | undefined;
}

export interface Swing {
  readonly from: Sample & { estimate: Estimate };
  readonly to: Sample & { estimate: Estimate };
}

/** The chance to win over a whole finished game. It fills in as the game is replayed and the answers arrive. */
export class OddsChart<G extends GameName = GameName> {
  readonly samples: Sample[] = [];
  private readonly tape: Tape<G>;
  private readonly total: number;
  private answered = 0;
  private cancelSlice: Cancel | undefined;
  private stopped = false;

  constructor(
    private readonly replay: Replay<G>,
    private readonly tracker: OddsTracker<G>,
    private readonly clock: Clock,
    private readonly changed: () => void,
  ) {
    this.tape = new Tape(replay);
    this.total = Math.min(MOST_SAMPLES, replay.steps + 1);
    this.cancelSlice = clock.soon(() => this.sampleSlice());
  }

  get complete(): boolean {
    return this.answered === this.total;
  }

  stop(): void {
    this.stopped = true;
    this.cancelSlice?.();
  }

  /** The two neighbouring samples between which the chance moved most. */
  swing(): Swing | undefined {
    const known = this.samples.filter((sample): sample is Swing['to'] => sample.estimate !== undefined);
    const size = ({ from, to }: Swing): number => Math.abs(to.estimate.chance - from.estimate.chance);
    const swings = known.slice(1).map((to, index) => ({ from: known[index] ?? to, to }));
    return swings.filter((swing) => size(swing) > 0).sort((a, b) => size(b) - size(a))[0];
  }

  private sampleSlice(): void {
    for (let played = 0; this.samples.length < this.total; played++) {
      if (played === STEPS_PER_SLICE) {
        this.cancelSlice = this.clock.soon(() => this.sampleSlice());
        return;
      }
      const due = Math.round((this.samples.length * this.replay.steps) / (this.total - 1));
      if (this.tape.steps < due) this.tape.stepQuietly();
      else this.sample();
    }
    this.changed();
  }

  private sample(): void {
    const position = this.tape.position();
    const step = this.tape.steps;
    const sample: Sample = {
      step,
      turn: kindOf(this.replay).odds?.turnOf(position) ?? step,
      estimate: this.tracker.at(step),
    };
    this.samples.push(sample);
    if (sample.estimate) {
      this.answered++;
      return;
    }
    void this.tracker
      .ask(position, false, () => !this.stopped)
      .then((estimate) => {
        sample.estimate = estimate;
        this.answered++;
        // Drawing the chart is dear, so it grows in batches.
        if (!this.stopped && (this.complete || this.answered % 25 === 0)) this.changed();
      });
  }
}

export function describeSwing({ from, to }: Swing, seat: Seat): string {
  let when = `turn ${grouped(to.turn)}`;
  if (to.turn === from.turn) when = `the reward after ${when}`;
  else if (to.turn > from.turn + 1) when = `turns ${grouped(from.turn + 1)} to ${grouped(to.turn)}`;
  const [before, after] = [from, to].map(({ estimate }) => describeEstimate(estimateFor(seat, estimate)));
  return `Biggest swing: ${when}, from ${before} to ${after}.`;
}

/** How likely the result was, given the first estimate and whether seat 0 won. */
export function describeLikelihood(start: Estimate, won: boolean): string {
  return `At the start, the chance of this result was ${describeEstimate(estimateFor(won ? 0 : 1, start), 1)}.`;
}
