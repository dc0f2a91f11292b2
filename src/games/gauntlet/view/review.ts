import type { Ending } from '../../../engine/match/store';
import type { ReviewPicture } from '../../../screen/game-view';
import type { Troupe } from '../../../screen/scenery';
import { Widget } from '../../../screen/widgets/widget';
import { foesOf } from '../../common/puzzle/rules/puzzle';
import { fightsCompared, PlanComparison } from '../../common/puzzle/view/comparison';
import { bestTry } from '../rules';
import type { GauntletTypes } from '../schema';
import { TriesTable } from './tries';

/** The rows from which the fights stand apart, even above a picture. */
const TALL_WINDOW = 45;

/** The player's best plan beside a best one, if they differ, fight by fight, and under them the tries. */
export class Review extends Widget {
  private readonly plans = new PlanComparison({ parent: this, top: 0 });
  private readonly tries = new TriesTable({ parent: this, bottom: 0 });
  private troupe: Troupe | undefined;

  /** The hero before the foes of the best plan. */
  picture({ replay: { setup, result } }: Ending<GauntletTypes>): ReviewPicture {
    const { puzzle, campaign } = setup;
    const own = bestTry(result)?.plan;
    const cast = { hero: puzzle.hero, enemies: foesOf(puzzle, puzzle.bestPlan).reverse() };
    const fights = fightsCompared(puzzle, own);
    return {
      below:
        (this.screen.rows >= TALL_WINDOW ? 2 * fights + 3 : fights + 2) + (own ? result.tries.length + 2 : 0),
      troupe: (this.troupe ??= { ...campaign, cast, backdrop: 'gauntlet' }),
    };
  }

  update({ replay: { setup, result } }: Ending<GauntletTypes>): void {
    const { puzzle } = setup;
    const own = bestTry(result)?.plan;
    const rows = fightsCompared(puzzle, own);
    const made = result.tries.length;
    const forTries = own && this.height - rows - 2 >= made + 2 ? made + 2 : 0;
    this.plans.place({ height: this.height - forTries }).setPlans(puzzle, own, 'Your best plan');
    this.tries
      .showIf(forTries > 0)
      ?.place({ height: forTries })
      .setTries(setup, result, made);
  }
}
