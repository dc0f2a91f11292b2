export interface Estimate {
  chance: number;
  /** 0 when solved, else the 95% margin of a simulation. */
  margin: number;
}

/** Work for one game's worker. The input is self-contained, so any thread can take the job. */
export interface Job {
  readonly game: string;
  /** Left out for work that belongs to no game in play, such as the workshop's. The latest rules then do that work. */
  readonly rules?: number;
  readonly input: unknown;
  /** Set if a game in play waits for the answer. Such a job does not queue behind the deals of a crowd. */
  readonly midGame?: boolean;
}

export function jobFor({ name, rules }: { name: string; rules: number }, input: unknown): Job {
  return { game: name, rules, input };
}

export interface OddsRequest {
  /** True for a position that is on screen now. */
  urgent: boolean;
  wanted(): boolean;
}

/** Slow work, done away from the thread that draws. */
export interface Workers {
  /** Never rejects: gives undefined when the request was no longer wanted, or no estimate could be made. */
  estimate(job: Job, request: OddsRequest): Promise<Estimate | undefined>;
  /**
   * For an answer that a game cannot begin without. Such a job goes first, and equal jobs share one answer. A `popular`
   * job's answer has a cache of its own, so that ordinary answers do not evict it.
   */
  solve(job: Job, popular?: boolean): Promise<unknown>;
  close(): Promise<void>;
}
