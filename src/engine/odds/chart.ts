import type { GameTypes, Replay } from '../../storage/formats/games';
import { grouped } from '../../text/format';
import type { Cancel, Clock } from '../clock';
import { GameRunner } from '../match/runner';
import type { Line } from '../step';
import type { Estimate } from '../workers/service';
import { describeEstimate, estimateFor, type OddsTracker } from './tracker';

export const MOST_SAMPLES = 200;
const STEPS_PER_SLICE = 20_000;
const ANSWERS_PER_REDRAW = 25;
/** A turning point that spans more steps gets its turn numbers, but no narration. */
const MOST_STEPS_NARRATED = 3;

interface Sample {
  readonly step: number;
  readonly turn: number;
  readonly name: string;
  /** Of the last few steps before this sample. */
  readonly narration: readonly Line[];
  readonly remark: string | undefined;
  estimate: Estimate | undefined;
}

interface Swing {
  readonly from: Sample & { estimate: Estimate };
  readonly to: Sample & { estimate: Estimate };
}

interface TurningPoint {
  readonly step: number;
  readonly turn: number;
  readonly when: string;
  /** The narration of the swing, then the chances before and after. */
  readonly lines: readonly string[];
}

function spanOf({ from, to }: Swing): string {
  return from.turn === to.turn
    ? `turn ${grouped(to.turn)}`
    : `turns ${grouped(from.turn)} to ${grouped(to.turn)}`;
}

function chancesOf({ from, to }: Swing, seat: number): string {
  return [from, to].map(({ estimate }) => describeEstimate(estimateFor(seat, estimate))).join(' to ');
}

/** The chance to win over a finished game. Samples fill in as the game is replayed and the workers answer. */
export class OddsChart<T extends GameTypes = GameTypes> {
  readonly samples: Sample[] = [];
  private readonly runner: GameRunner<T>;
  private readonly sampleCount: number;
  private answered = 0;
  private readonly pendingNarration: Line[] = [];
  private cancelSlice: Cancel | undefined;
  private stopped = false;

  constructor(
    private readonly replay: Replay<T>,
    private readonly tracker: OddsTracker<T>,
    private readonly clock: Clock,
    private readonly changed: () => void,
  ) {
    this.runner = new GameRunner(tracker.definition, replay);
    this.sampleCount = Math.min(MOST_SAMPLES, replay.steps + 1);
    this.cancelSlice = clock.soon(() => this.sampleSlice());
  }

  get complete(): boolean {
    return this.answered === this.sampleCount;
  }

  stop(): void {
    this.stopped = true;
    this.cancelSlice?.();
  }

  describeSwing(seat: number): string | undefined {
    const swing = this.biggestSwing(Math.abs);
    if (!swing) return undefined;
    const { from, to } = swing;
    return `Biggest swing, from ${chancesOf(swing, seat)}: ${to.step === from.step + 1 ? to.name : spanOf(swing)}.`;
  }

  /** The biggest swing towards the result. */
  turningPoint(seat: number): TurningPoint | undefined {
    const { odds } = this.tracker.definition;
    const swing = this.biggestSwing((rise) =>
      odds?.chart?.wonBySeatZero(this.replay.result) ? rise : -rise,
    );
    if (!swing) return undefined;
    const { from, to } = swing;
    const isShort = to.step - from.step <= MOST_STEPS_NARRATED;
    const text = `Chance for ${odds?.nameAt(this.replay.setup, seat)}: ${chancesOf(swing, seat)}.`;
    const story = [...to.narration.map((line) => line.text), ...(to.remark ? [to.remark] : [])];
    return {
      step: to.step,
      turn: to.turn,
      when: isShort ? `turn ${grouped(to.turn)}` : spanOf(swing),
      lines: [...(isShort ? story : []), text],
    };
  }

  /** How likely the result was at the start. */
  likelihood(): string | undefined {
    const start = this.samples[0]?.estimate ?? this.tracker.at(0);
    const won = this.tracker.definition.odds?.chart?.wonBySeatZero(this.replay.result);
    return (
      start &&
      `At the start, the chance of this result was ${describeEstimate(estimateFor(won ? 0 : 1, start), 1)}.`
    );
  }

  /** The neighbouring samples whose rise in seat 0's chance gets the highest weight. Needs a complete chart. */
  private biggestSwing(weigh: (rise: number) => number): Swing | undefined {
    if (!this.complete) return undefined;
    const known = this.samples.filter((sample): sample is Swing['to'] => sample.estimate !== undefined);
    const size = ({ from, to }: Swing): number => weigh(to.estimate.chance - from.estimate.chance);
    const swings = known.slice(1).map((to, index) => ({ from: known[index] ?? to, to }));
    return swings.filter((swing) => size(swing) > 0).sort((a, b) => size(b) - size(a))[0];
  }

  /** Replays the game a slice at a time, so that a long game does not block the event loop. */
  private sampleSlice(): void {
    for (let played = 0; this.samples.length < this.sampleCount; played++) {
      if (played === STEPS_PER_SLICE) {
        this.cancelSlice = this.clock.soon(() => this.sampleSlice());
        return;
      }
      const sampleStep = Math.round((this.samples.length * this.replay.steps) / (this.sampleCount - 1));
      const move = this.runner.recorded(this.replay);
      if (this.runner.steps >= sampleStep) this.sample();
      else if (this.runner.steps < sampleStep - MOST_STEPS_NARRATED) this.runner.stepQuietly(move);
      else
        this.pendingNarration.push(
          ...this.tracker.definition.narrate(this.replay.setup, this.runner.step(move)),
        );
    }
    this.changed();
  }

  private sample(): void {
    const position = this.runner.position();
    const step = this.runner.steps;
    const { odds } = this.tracker.definition;
    const sample: Sample = {
      step,
      turn: odds?.chart?.turnOf(position) ?? step,
      name: odds?.chart?.stepName(this.replay.setup, position) ?? '',
      narration: this.pendingNarration.splice(0),
      remark: odds?.chart?.remark?.(this.replay.setup, position),
      estimate: this.tracker.at(step),
    };
    this.samples.push(sample);
    if (sample.estimate) {
      this.answered++;
      return;
    }
    void this.tracker
      .ask(position, step === 0, () => !this.stopped)
      .then((estimate) => {
        sample.estimate = estimate;
        this.answered++;
        // Drawing is slow, so the chart is redrawn once for a batch of answers.
        if (!this.stopped && (this.complete || this.answered % ANSWERS_PER_REDRAW === 0)) this.changed();
      });
  }
}
