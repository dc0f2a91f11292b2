import type { Cancel, Clock } from '../engine/clock';

/** A clock for one session, whose `soon` goes through the scheduler's queues. */
export interface SessionClock {
  readonly clock: Clock;
  /** Call on a key press: this session's work goes first, until it has drawn the answer. */
  prioritize(): void;
}

type Job = () => void;

// However many keys are pressed, this share of the turns has a frame that answers none.
const OTHERS_GO_EVERY = 8;
// Late answers must keep up when the turns grow long, but a burst of them must not hold the keys back.
const KEYS_FOR_A_LATE_ANSWER = 4;

/** A job takes itself out of its queue, and may add others. */
function runFirst(jobs: Set<Job>, count: number): void {
  for (const job of jobs) {
    if (count-- < 1) return;
    job();
  }
}

/**
 * Runs all sessions' redraws. A turn of the event loop answers every key that it has read, but draws little
 * else, because a choice takes a dozen turns to be saved. Under load, animations skip frames and keys do not wait.
 */
export class FrameScheduler {
  private readonly answers = new Set<Job>();
  /** Those that waited for the disk or a worker. They come in bursts, as when a room starts a game. */
  private readonly lateAnswers = new Set<Job>();
  private readonly others = new Set<Job>();
  private scheduled = false;
  private turns = 0;

  constructor(private readonly clock: Clock) {}

  /** `isBusy` says whether a key's work is still under way. */
  forSession(isBusy: () => boolean = () => false): SessionClock {
    const { clock, answers, lateAnswers, others } = this;
    const own = new Set<Job>();
    let answering = false;
    const soon = (work: () => void): Cancel => {
      const cancel = (): void => {
        for (const jobs of [own, answers, lateAnswers, others]) jobs.delete(job);
      };
      const job = (): void => {
        cancel();
        answering &&= isBusy();
        work();
      };
      own.add(job);
      (isBusy() ? lateAnswers : answering ? answers : others).add(job);
      this.schedule();
      return cancel;
    };
    return {
      clock: { now: () => clock.now(), after: (ms, work) => clock.after(ms, work), soon },
      prioritize() {
        answering = true;
        for (const job of own) if (others.delete(job)) answers.add(job);
      },
    };
  }

  private schedule(): void {
    const { answers, lateAnswers, others } = this;
    if (this.scheduled || answers.size + lateAnswers.size + others.size === 0) return;
    this.scheduled = true;
    this.clock.soon(() => {
      this.scheduled = false;
      const keys = answers.size;
      const othersAreDue = ++this.turns % OTHERS_GO_EVERY === 0 || keys + lateAnswers.size === 0;
      runFirst(answers, keys);
      runFirst(lateAnswers, 1 + keys / KEYS_FOR_A_LATE_ANSWER);
      if (othersAreDue) runFirst(others, 1);
      this.schedule();
    });
  }
}
