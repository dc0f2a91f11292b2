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

/**
 * Runs all sessions' redraws. A turn of the event loop answers every key that it has read, but draws only one frame
 * besides, because a choice takes a dozen turns to be saved. Under load, animations skip frames and keys do not wait.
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
      const answered = answers.size > 0;
      for (const answer of [...answers]) if (answers.has(answer)) answer();
      const othersAreDue = ++this.turns % OTHERS_GO_EVERY === 0 && others.size > 0;
      const [job] = othersAreDue || (!answered && lateAnswers.size === 0) ? others : lateAnswers;
      job?.();
      this.schedule();
    });
  }
}
