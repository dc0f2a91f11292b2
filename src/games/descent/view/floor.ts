import { inTone, type Entry } from '../../../screen/widgets/text';
import { Widget } from '../../../screen/widgets/widget';
import { percent } from '../../../text/format';
import type { Gallery } from '../../common/arena/gallery';
import type { CharmName } from '../../common/puzzle/rules/charms';
import { Planner, type Drafted } from '../../common/puzzle/view/planner';
import { planText } from '../../common/puzzle/words';
import type { DescentPosition } from '../rules';
import { LEVEL_TERMS } from '../rules/levels';
import { floorOf, heldOn, puzzleOn, takingOn } from '../rules/terms';
import type { DescentSetup } from '../schema';
import { reportOn } from '../solver/review';
import type { Solution } from '../solver/solution';
import { charmTitles } from '../words';
import { Cards } from './cards';

/** What has been chosen so far. The cards are up while there is a `charm`, or one is due. */
export interface Choosing {
  readonly charm: CharmName | undefined;
  readonly drafted: Drafted;
  readonly tips: readonly Entry[];
}

/** A floor being planned: its offer above the planner, which follows the lit card. */
export class FloorView extends Widget {
  private readonly cards: Cards;
  private readonly planner: Planner;

  constructor(parent: Widget, gallery: Gallery) {
    super({ parent });
    this.cards = new Cards(this, gallery);
    this.planner = new Planner(this, gallery);
  }

  update(
    setup: DescentSetup,
    position: DescentPosition,
    solution: Solution | undefined,
    { charm, drafted, tips }: Choosing,
  ): void {
    const { floor, taken, phase, lives } = position;
    const top =
      this.cards.showIf(charm ?? phase === 'charm')?.setOffer(floorOf(setup, floor).offer, charm) ?? 0;
    const held = heldOn(setup, floor, taken);
    const lost = (reportOn(setup, position, solution, floor)?.tries ?? []).map(
      ({ plan, chance, best }) =>
        `Plan ${planText(plan)} wins ${percent(chance)}, and the best ${percent(best)}.`,
    );
    const notes = [
      ...tips,
      ...inTone('bad', lives === 1 ? ['This is the last life.'] : []),
      ...inTone('strong', [...new Set(lost.reverse())]),
      ...inTone('quiet', held.length > 0 ? [`Held: ${charmTitles(held)}.`] : []),
    ];
    const puzzle = puzzleOn(setup, floor, charm ? takingOn(floor, taken, charm) : taken);
    this.planner
      .place({ top })
      .update(puzzle, { notes, hidesHealth: LEVEL_TERMS[setup.level].hidesHealth, ...drafted });
  }
}
