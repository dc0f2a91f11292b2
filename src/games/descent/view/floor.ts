import { inTone, type Entry } from '../../../screen/widgets/text';
import { Widget } from '../../../screen/widgets/widget';
import { percent } from '../../../text/format';
import type { Gallery } from '../../common/arena/gallery';
import type { CharmName } from '../../common/puzzle/rules/charms';
import { Planner, type Drafted } from '../../common/puzzle/view/planner';
import { planText } from '../../common/puzzle/words';
import type { DescentPosition } from '../rules';
import { LEVEL_TERMS } from '../rules/levels';
import { floorOf, heldOn, ownInOffer, puzzleOn, takingOn } from '../rules/terms';
import type { DescentSetup } from '../schema';
import { reportOn } from '../solver/review';
import type { Solution } from '../solver/solution';
import { charmLabel } from '../words';
import { Cards } from './cards';

/** What has been chosen so far. The cards are up while there is a `charm`, or one is due, unless they are `folded`. */
export interface Choosing {
  readonly charm: CharmName | undefined;
  readonly folded?: boolean;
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
    { charm, folded, drafted, tips }: Choosing,
  ): void {
    const { floor, taken, phase, lives } = position;
    const top =
      this.cards
        .showIf(!folded && (charm ?? phase === 'charm'))
        ?.setOffer(floorOf(setup, floor).offer, ownInOffer(setup, floor), charm) ?? 0;
    const picks = charm ? takingOn(floor, taken, charm) : taken;
    const held = heldOn(setup, floor, folded ? picks : taken);
    const lost = (reportOn(setup, position, solution, floor)?.tries ?? []).map(
      ({ plan, chance, best }) =>
        `Plan ${planText(plan)} wins ${percent(chance)}, and the best ${percent(best)}.`,
    );
    const notes = [...tips, ...inTone('strong', [...new Set(lost.reverse())])];
    const reminders = [
      ...inTone('bad', lives === 1 ? ['The last life'] : []),
      ...inTone('two', held.length > 0 ? [`Held: ${held.map(charmLabel).join(', ')}`] : []),
    ];
    const { hidesHealth } = LEVEL_TERMS[setup.level];
    this.planner.place({ top }).update(puzzleOn(setup, floor, picks), {
      notes,
      reminders,
      hidesHealth,
      isCursorDim: top > 0,
      ...drafted,
    });
  }
}
