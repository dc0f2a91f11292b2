import type { Seat } from '../../../engine/match/match';
import { confirm, cycle } from '../../../engine/menu-items';
import type { ViewContext } from '../../../screen/game-view';
import { bind, directionOf, hidden, type Binding } from '../../../screen/keymap';
import { onClick } from '../../../screen/mouse';
import { inTone, type Entry } from '../../../screen/widgets/text';
import { count } from '../../../text/format';
import { doubtAbout } from '../../common/puzzle/advice';
import { CHARMS, type CharmName } from '../../common/puzzle/rules/charms';
import { isSamePlan, type Puzzle } from '../../common/puzzle/rules/puzzle';
import { stagesOf } from '../../common/puzzle/solver/tolls';
import { PlanEditor } from '../../common/puzzle/view/editor';
import { PLANNER_KEYS } from '../../common/puzzle/view/keys';
import type { Pin } from '../../common/puzzle/view/pin';
import type { Drafted } from '../../common/puzzle/view/planner';
import { TIPS } from '../help';
import { floorsCleared, triesOn, type DescentChoice, type DescentPosition } from '../rules';
import { LEVEL_TERMS } from '../rules/levels';
import { floorOf, puzzleOn, takingOn } from '../rules/terms';
import { descentSettings, type DescentTypes } from '../schema';
import { DESCENT_KEYS as KEYS } from './keys';

const CHARM_TIPS = {
  cards: 'Tab tries each charm, and the tolls follow. Enter takes the lit one.',
  folded: 'Tab brings the charms back. Yours is for good only once f fights.',
};

type Done = void | Promise<void>;

/** A player's keys while choosing a charm and a plan, which one key commits together. It lasts for one showing. */
export class FloorEditor {
  private readonly editor: PlanEditor;
  private lit: CharmName | undefined;
  /** Whether Enter has put the cards away. The lit charm is still only stored with the plan. */
  folded = false;

  constructor(
    private readonly context: ViewContext<DescentTypes>,
    private readonly ownSeat: Seat<DescentTypes>,
    pin: Pin | undefined,
  ) {
    const { draft } = context;
    this.lit = this.offer[0];
    this.editor = new PlanEditor({
      puzzle: () => this.puzzle,
      plan: typeof draft === 'object' ? draft : this.position.plan,
      pin,
      onEdit: (plan) => context.keepDraft(plan),
    });
  }

  /** The charm under the cursor, until one is taken. */
  get charm(): CharmName | undefined {
    return this.position.phase === 'charm' ? this.lit : undefined;
  }

  get drafted(): Drafted {
    return this.editor.drafted;
  }

  private get puzzle(): Puzzle {
    const {
      charm,
      position: { floor, taken },
    } = this;
    return puzzleOn(this.context.game.record.setup, floor, charm ? takingOn(floor, taken, charm) : taken);
  }

  get tips(): Entry[] {
    const { front, game } = this.context;
    const { floor, tries } = this.position;
    const { plan } = this.editor;
    const planned = plan.length;
    if (descentSettings(front.session.settings).knowsDescent) return [];
    if (this.charm && floor === 2) return inTone('key', [this.folded ? CHARM_TIPS.folded : CHARM_TIPS.cards]);
    if (tries.length > 0) return [];
    if (planned === 0) return inTone('key', [`${TIPS.goal} Press a guard's number.`]);
    const aim = LEVEL_TERMS[game.record.setup.level].hidesHealth ? 'Order matters too.' : TIPS.order;
    const { guards, limit } = this.puzzle;
    const hasMedicine = plan.some((number) => guards[number - 1]?.prize === 'medicine');
    if (planned === limit) return inTone('key', [`${aim} Then f fights.`]);
    if (hasMedicine) return inTone('key', [`${TIPS.medicine} Until then, health left shows a +.`]);
    return inTone('key', [planned > 1 ? TIPS.undo : TIPS.tolls]);
  }

  bindings(): Binding[] {
    const { offer, charm } = this;
    const fight = bind(KEYS.fight, () => this.fight());
    const { bindings } = this.editor;
    if (!charm) return [...bindings, fight];
    if (this.folded) return [bind(KEYS.charm, () => void (this.folded = false)), ...bindings, fight];
    return [
      bind(KEYS.charm, (key) => void (this.lit = cycle(offer, charm, directionOf(key)))),
      bind(KEYS.take, () => void (this.folded = true)),
      onClick('charm', (index) => void (this.lit = offer[index] ?? charm)),
      // The bottom line has no room for every key.
      ...bindings.map((each) => (each.keys === PLANNER_KEYS.shift.keys ? hidden(each) : each)),
      fight,
    ];
  }

  /** Commits the plan that has just lost. */
  fightAgain(): Done {
    return this.choose(this.position.plan);
  }

  confirmStop(): Done {
    const text = `The descent ends here, with ${count(floorsCleared(this.position), 'floor')} cleared. To go on later, press Esc instead.`;
    return confirm(this.context.front, { title: 'Give up?', text, no: 'play on', yes: 'give up' }, () =>
      this.choose('stop'),
    );
  }

  private get position(): DescentPosition {
    return this.context.game.step.position;
  }

  private get offer(): readonly CharmName[] {
    return floorOf(this.context.game.record.setup, this.position.floor).offer;
  }

  private choose(choice: DescentChoice): Done {
    return this.context.send({ type: 'choose', seat: this.ownSeat.index, choice });
  }

  /** Silent where the level hides health left, and for a plan whose chance the player has been told. */
  private doubtOfHealth(): string | undefined {
    const {
      position,
      editor: { plan },
    } = this;
    if (LEVEL_TERMS[this.context.game.record.setup.level].hidesHealth) return undefined;
    if (triesOn(position, position.floor).some((tried) => isSamePlan(tried.plan, plan))) return undefined;
    const fatal = stagesOf(this.puzzle, plan).find(({ health }) => health <= 0);
    return fatal && `By the tolls, the hero falls to ${fatal.foe.name}. This plan needs lucky dice.`;
  }

  private fight(): Done {
    const {
      charm,
      editor: { plan },
    } = this;
    const commit = async (): Promise<void> => {
      if (charm) await this.choose(charm);
      await this.choose(plan);
    };
    const doubt = doubtAbout(this.puzzle, plan) ?? this.doubtOfHealth();
    if (!doubt) return commit();
    const text = charm ? `${doubt} You would also take ${CHARMS[charm].title}, for good.` : doubt;
    return confirm(
      this.context.front,
      { title: 'Risk a life on it?', text, no: 'plan on', yes: 'fight' },
      commit,
    );
  }
}
