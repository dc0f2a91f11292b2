import type { Ending } from '../../../engine/match/store';
import type { ReviewPicture } from '../../../screen/game-view';
import type { Troupe } from '../../../screen/scenery';
import { Widget } from '../../../screen/widgets/widget';
import type { CountedPlan } from '../../../storage/daily-tally';
import { count } from '../../../text/format';
import { foesOf } from '../../common/puzzle/rules/puzzle';
import { fightsCompared, PlanComparison } from '../../common/puzzle/view/comparison';
import { CommonPlans, ScoreChart } from '../../common/puzzle/view/tally';
import { tallyOf } from '../daily';
import { bestTry } from '../rules';
import type { GauntletTypes } from '../schema';
import { TriesTable } from './tries';

/** The rows from which the fights stand apart, even above a picture. */
const TALL_WINDOW = 45;
/** The rows of the two frames about everyone's attempts. */
const TALLY_ROWS = { least: 7, most: 12 };

/** The player's best plan beside a best one, if they differ, fight by fight, and under them everyone's attempts and the tries. */
export class Review extends Widget {
  private readonly plans = new PlanComparison({ parent: this, top: 0 });
  private readonly tries = new TriesTable({ parent: this, bottom: 0 });
  private readonly everyone = new Widget({ parent: this });
  private readonly scores = new ScoreChart({ parent: this.everyone });
  private readonly commonest = new CommonPlans({ parent: this.everyone });
  private counted: readonly CountedPlan[] | undefined;
  private troupe: Troupe | undefined;

  setTally(plans: readonly CountedPlan[]): void {
    this.counted = plans;
  }

  /** The hero before the foes of the best plan. */
  picture({ replay: { setup, result } }: Ending<GauntletTypes>): ReviewPicture {
    const { puzzle, campaign } = setup;
    const own = bestTry(result)?.plan;
    const cast = { hero: puzzle.hero, enemies: foesOf(puzzle, puzzle.bestPlan).reverse() };
    const fights = fightsCompared(puzzle, own);
    return {
      below:
        (this.screen.rows >= TALL_WINDOW ? 2 * fights + 3 : fights + 2) +
        (own ? result.tries.length + 2 : 0) +
        (this.counted ? TALLY_ROWS.most : 0),
      troupe: (this.troupe ??= { ...campaign, cast, backdrop: 'gauntlet' }),
    };
  }

  update({ replay: { setup, result } }: Ending<GauntletTypes>): void {
    const { puzzle } = setup;
    const tallied = this.counted && tallyOf(puzzle, this.counted);
    const { plan: own, score } = bestTry(result) ?? {};
    const rows = fightsCompared(puzzle, own);
    const made = result.tries.length;
    const spare = this.height - rows - 2;
    const forTries = own && spare >= made + 2 + (tallied ? TALLY_ROWS.least : 0) ? made + 2 : 0;
    const forTally = tallied ? Math.min(TALLY_ROWS.most, spare - forTries) : 0;
    this.plans.place({ height: this.height - forTries - forTally }).setPlans(puzzle, own, 'Your best plan');
    this.tries
      .showIf(forTries > 0)
      ?.place({ height: forTries })
      .setTries(setup, result, made);
    this.everyone.showIf(forTally > 0)?.place({ top: this.height - forTries - forTally, height: forTally });
    if (!tallied || forTally <= 0) return;
    const half = this.width >> 1;
    this.scores
      .place({ width: half })
      .setScores(tallied, score, `Everyone here: ${count(tallied.players, 'score')}`);
    this.commonest.place({ left: half }).setPlans(puzzle, tallied, own);
  }
}
