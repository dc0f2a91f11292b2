import type { Estimate, OddsRequest, Workers } from '../../../engine/workers/service';
import { MAX_STARTING_STAT } from '../../../input/stats';
import type { Verdict } from '../../entry';
import { battleJob, surveyJob, type Survey } from '../job';
import { battleStart } from '../rules';
import { castOf, fighterAt, leastOf, withValue, type Draft, type Stat } from './draft';

/** The chance to win with another value in one cell. */
export interface Alternative {
  readonly value: number;
  readonly estimate?: Estimate;
}

const ALTERNATIVES = 9;

/** Values around the present one, about a tenth of it apart. */
function valuesAround(value: number, stat: Stat): number[] {
  const step = Math.max(1, Math.round(value / 10));
  const below = Math.min(ALTERNATIVES >> 1, Math.floor((value - leastOf(stat)) / step));
  const values = Array.from({ length: ALTERNATIVES }, (_, index) => value + (index - below) * step);
  return values.filter((each) => each <= MAX_STARTING_STAT);
}

/** A draft's odds, asked of the workers. Questions about a draft that has changed again are dropped. */
export class Forecast {
  /** The latest answer, which is about an earlier draft until `fresh`. There is none if no game ended in time. */
  survey: Survey | undefined;
  fresh = false;
  /** The latest word on the draft as a Gauntlet, and whether that is about the present draft. */
  verdict: Verdict | undefined;
  freshVerdict = false;
  alternatives: readonly Alternative[] = [];
  /** Resolves when the present draft's survey and verdict are there. */
  surveyed: Promise<unknown> = Promise.resolve();
  private draft: Draft | undefined;
  private cell: { draft: Draft; row: number; stat: Stat } | undefined;

  constructor(
    private readonly workers: Workers,
    private readonly verdictOn: (draft: Draft, request: OddsRequest) => Promise<Verdict | undefined>,
    private readonly changed: () => void,
  ) {}

  follow(draft: Draft): void {
    if (draft === this.draft) return;
    this.draft = draft;
    this.fresh = this.freshVerdict = false;
    const wanted = (): boolean => this.draft === draft;
    const job = { game: 'battle', input: surveyJob(castOf(draft)) };
    const survey = this.workers.estimate(job, { urgent: true, wanted }).then((answer) => {
      if (!wanted()) return;
      this.survey = answer as Survey | undefined;
      this.fresh = true;
      this.changed();
    });
    const verdict = this.verdictOn(draft, { urgent: true, wanted }).then((answer) => {
      if (!wanted()) return;
      this.verdict = answer;
      this.freshVerdict = true;
      this.changed();
    });
    this.surveyed = Promise.all([survey, verdict]);
  }

  vary(draft: Draft, row: number, stat: Stat): void {
    if (this.cell?.draft === draft && this.cell.row === row && this.cell.stat === stat) return;
    const cell = (this.cell = { draft, row, stat });
    const wanted = (): boolean => this.cell === cell;
    this.alternatives = valuesAround(fighterAt(draft, row)[stat], stat).map((value) => ({ value }));
    this.alternatives.forEach(({ value }, index) => {
      const cast = castOf(withValue(draft, row, stat, value));
      const job = { game: 'battle', input: battleJob(cast, battleStart(cast.hero)) };
      void this.workers.estimate(job, { urgent: false, wanted }).then((estimate) => {
        if (!wanted()) return;
        this.alternatives = this.alternatives.with(index, { value, estimate });
        this.changed();
      });
    });
  }

  stop(): void {
    this.draft = this.cell = undefined;
  }
}
