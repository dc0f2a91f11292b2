export interface Estimate {
  chance: number;
  /** 0 when solved, else the 95% margin of a simulation. */
  margin: number;
}

/** Work for one game's worker. The input holds all that it needs, so any thread can take it. */
export interface Job {
  readonly game: string;
  /** Left out for work that belongs to no game in play, such as the workshop's. The latest rules then do that work. */
  readonly rules?: number;
  readonly input: unknown;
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
   * For an answer that a game cannot begin without. It goes first, and equal jobs share one answer. A `popular`
   * job's answer is kept apart, where others cannot push it out.
   */
  solve(job: Job, popular?: boolean): Promise<unknown>;
  close(): Promise<void>;
}
