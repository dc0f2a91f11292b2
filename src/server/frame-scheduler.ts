import { Batch } from '../engine/batch';
import type { Cancel, Clock } from '../engine/clock';

/** A clock for one session, whose `soon` goes through the scheduler's queues. */
export interface SessionClock {
  readonly clock: Clock;
  /** Call on a keystroke: this session's work goes first, until the session has drawn the answer. */
  prioritize(): void;
}

interface Job {
  /** Undefined once the job has run or is cancelled. */
  queue: Queue | undefined;
  run(): void;
}

// However many keys are pressed, one turn in this many draws a frame that answers no keystroke.
const OTHERS_GO_EVERY = 8;
// Late answers must keep up when the turns grow long, but a burst of them must not hold the other answers back.
const ANSWERS_PER_LATE_ANSWER = 4;

/**
 * First in, first out. This is not a `Set`, because emptying a long-lived `Set` allocates in V8's old generation, and
 * doing so for every frame brings on full collections.
 */
class Queue {
  size = 0;
  /** Also holds jobs that have since been removed, which are passed over. */
  private readonly jobs: Job[] = [];

  add(job: Job): void {
    job.queue?.remove(job);
    job.queue = this;
    this.size++;
    this.jobs.push(job);
  }

  remove(job: Job): void {
    job.queue = undefined;
    if (--this.size === 0) this.jobs.length = 0;
  }

  runFirst(count: number): void {
    while (count >= 1 && this.size > 0) {
      const job = this.jobs.shift();
      if (job?.queue !== this) continue;
      count--;
      this.remove(job);
      job.run();
    }
  }
}

/**
 * Runs all sessions' redraws. A turn of the event loop answers every keystroke that it has read, but draws little else,
 * because a choice takes a dozen turns to be saved. Under load, animations skip frames and keystrokes do not wait.
 */
export class FrameScheduler {
  private readonly answers = new Queue();
  /** Answers that waited for the disk or a worker. They come in bursts, as when a room starts a game. */
  private readonly lateAnswers = new Queue();
  private readonly others = new Queue();
  private readonly nextTurn: Batch;
  private turns = 0;

  constructor(private readonly clock: Clock) {
    this.nextTurn = new Batch(clock, () => this.runTurn());
  }

  /** `isBusy` says whether a keystroke's work is still under way. */
  forSession(isBusy: () => boolean = () => false): SessionClock {
    const { clock, answers, lateAnswers, others } = this;
    const waiting: Job[] = [];
    let answering = false;
    const soon = (work: () => void): Cancel => {
      const cancel = (): void => {
        job.queue?.remove(job);
        const index = waiting.indexOf(job);
        if (index >= 0) waiting.splice(index, 1);
      };
      const run = (): void => {
        cancel();
        answering &&= isBusy();
        work();
      };
      const job: Job = { queue: undefined, run };
      waiting.push(job);
      (isBusy() ? lateAnswers : answering ? answers : others).add(job);
      this.nextTurn.request();
      return cancel;
    };
    return {
      clock: { now: () => clock.now(), after: (ms, work) => clock.after(ms, work), soon },
      prioritize() {
        answering = true;
        for (const job of waiting) if (job.queue === others) answers.add(job);
      },
    };
  }

  private runTurn(): void {
    const { answers, lateAnswers, others } = this;
    const keystrokes = answers.size;
    const othersAreDue = ++this.turns % OTHERS_GO_EVERY === 0 || keystrokes + lateAnswers.size === 0;
    answers.runFirst(keystrokes);
    lateAnswers.runFirst(1 + keystrokes / ANSWERS_PER_LATE_ANSWER);
    if (othersAreDue) others.runFirst(1);
    if (answers.size + lateAnswers.size + others.size > 0) this.nextTurn.request();
  }
}
