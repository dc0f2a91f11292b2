import type { Cancel, Clock } from '../engine/clock';

/** A clock for one session, whose `soon` goes through the scheduler's queues. */
export interface SessionClock {
  readonly clock: Clock;
  /** Call on a key press: this session's work goes first, until it has drawn the answer. */
  prioritize(): void;
}

type Job = () => void;

// However many keys are pressed, this share of the turns goes to whatever has the lowest priority.
const LAST_GOES_FIRST_EVERY = 8;

/**
 * Runs all sessions' redraws, one in each turn of the event loop, because a choice takes a dozen turns to be saved.
 * Under load, animations skip frames but key presses are still answered at once.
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
    const queues = [this.answers, this.lateAnswers, this.others];
    if (this.scheduled || queues.every(({ size }) => size === 0)) return;
    this.scheduled = true;
    this.clock.soon(() => {
      this.scheduled = false;
      if (++this.turns % LAST_GOES_FIRST_EVERY === 0) queues.reverse();
      const [job] = queues.find(({ size }) => size > 0) ?? [];
      job?.();
      this.schedule();
    });
  }
}
