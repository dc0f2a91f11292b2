import type { Enemy } from '../../../../input/stats';
import { Frame } from '../../../../screen/widgets/frame';
import { inTone, type Entry } from '../../../../screen/widgets/text';
import { Widget } from '../../../../screen/widgets/widget';
import type { Gallery } from '../../arena/gallery';
import { Showcase, SPRITE_ROOM } from '../../arena/showcase';
import { encountersOf, explainMedicine, explainRally, explainTrait } from '../meetings';
import { BOSS, hasTraits, isSamePlan, type Plan, type Puzzle } from '../rules/puzzle';
import { planText } from '../words';
import { GuardTable } from './guards';
import { Notes } from './notes';
import { againstPin, type Pin } from './pin';
import { PlanTable } from './plan';
import { PlanStrip, STRIP_LIMIT, STRIP_ROWS } from './strip';
import { TRAIT_STYLE } from './table';

/** What a `PlanEditor` has made so far. Whoever only watches has just the plan. */
export interface Drafted {
  readonly plan: Plan;
  readonly cursor?: number;
  readonly refusal?: string;
  readonly pin?: Pin;
}

export interface Planning extends Drafted {
  /** Goes before the planner's own notes, and the other notes after them. */
  readonly hint?: string;
  readonly notes: readonly Entry[];
  readonly hidesHealth?: boolean;
  /** A few words each, which stay in view whatever the notes are. */
  readonly reminders?: readonly Entry[];
  /** Set while something else on the screen has the lit cursor. */
  readonly isCursorDim?: boolean;
}

/** A game's own panel beside the plan. Its widget is a child of the planner, and the game gives it its data. */
export interface SidePanel {
  readonly widget: Widget<unknown>;
  /** With the border. */
  readonly leastWidth: number;
  /** Inside the border. */
  readonly rows: number;
}

const LEAST_NOTE_ROWS = 2;
const SPARE_NOTE_ROWS = 2;
const BORDERS = 2;

/** What the tables need, however wide the window. */
const TABLE_COLUMNS = 80;
const PICTURE_SHARE = 0.3;
const LEAST_PLAN_WIDTH = 48;
const LEAST_PIN_WIDTH = 32;

const TRAIT_TIP = 'Up and Down, or a click on a trait, explain what it does here.';

/** What the traits do to the foe under the cursor. Whoever only watches is told of the plan's last guard. */
function traitNotes(puzzle: Puzzle, { plan, cursor, hidesHealth }: Planning): Entry[] {
  if (!hasTraits(puzzle)) return [];
  const encounter = encountersOf(puzzle, plan)(cursor ?? plan.at(-1) ?? BOSS);
  const texts = [explainTrait(puzzle, encounter, hidesHealth), explainRally(puzzle, encounter)].filter(
    (text) => text !== undefined,
  );
  return inTone(TRAIT_STYLE, texts);
}

function medicineNotes(puzzle: Puzzle, plan: Plan): Entry[] {
  const encounters = [...plan, BOSS].map(encountersOf(puzzle, plan));
  return inTone(
    'good',
    encounters.flatMap((encounter) => explainMedicine(puzzle, encounter) ?? []),
  );
}

/** A fighter's picture, under its name. */
class Poster extends Frame {
  readonly showcase = new Showcase({ parent: this });
}

/** The guards above, the plan and a side panel below them, and notes at the bottom. A large window adds pictures. */
export class Planner extends Widget {
  private readonly guards = new GuardTable({ parent: this, top: 0, left: 0 });
  private readonly plan = new PlanTable({ parent: this, left: 0, title: 'Your plan' });
  private readonly strip = new PlanStrip({ parent: this, left: 0, title: 'Your plan' });
  private readonly pinned = new PlanTable({
    parent: this,
    title: 'Pinned',
    target: { name: 'pinned-plan', index: 0 },
  });
  private readonly notes = new Notes({ parent: this, left: 1, right: 1, bottom: 0 });
  private readonly upperPoster = new Poster({ parent: this, top: 0, right: 0 });
  private readonly lowerPoster = new Poster({ parent: this, right: 0 });
  private panel: Widget<unknown> | undefined = undefined;
  private explanations: readonly Entry[] = [];
  private doses: readonly Entry[] = [];

  constructor(
    parent: Widget,
    private readonly gallery: Gallery,
  ) {
    super({ parent });
  }

  /** Without a side panel, a plan that has too few rows runs from left to right. */
  update(puzzle: Puzzle, planning: Planning, side?: SidePanel): void {
    const { plan, cursor, refusal, pin, hint, notes, hidesHealth = false } = planning;
    const { reminders = [], isCursorDim = false } = planning;
    const hasPin = pin !== undefined;
    if (this.isOutdated(puzzle.guards.length, puzzle.limit, side?.widget, side?.rows, hasPin))
      this.layOut(puzzle, side, hasPin);
    const reminded = reminders.map(({ text }) => text).join();
    if (this.guards.isOutdated(puzzle, plan, cursor, hidesHealth, pin, isCursorDim, reminded)) {
      this.guards.setGuards(puzzle, plan, { cursor, isCursorDim, hidesHealth, reminders });
      const look = {
        cursor,
        isCursorDim,
        hidesHealth,
        caption: pin && this.captionFor(pin, { puzzle, plan }, hidesHealth),
      };
      (this.plan.hidden ? this.strip : this.plan).setPlan(puzzle, plan, look);
      if (pin && !this.pinned.hidden)
        this.pinned.setPlan(pin.puzzle, pin.plan, { cursor: undefined, hidesHealth, caption: undefined });
      this.explanations = traitNotes(puzzle, planning);
      this.doses = hidesHealth ? [] : medicineNotes(puzzle, plan);
    }
    const warnings = [refusal, hint].filter((text) => text !== undefined);
    const tips =
      cursor !== undefined && this.explanations.length === 0 && hasTraits(puzzle) ? [TRAIT_TIP] : [];
    this.notes.setData([
      ...inTone('warning', warnings),
      ...this.explanations,
      ...notes.toSpliced(1, 0, ...this.doses, ...inTone('quiet', tips)),
    ]);
    const guard = puzzle.guards[(cursor ?? plan.at(-1) ?? 1) - 1];
    this.post(this.upperPoster, guard ?? puzzle.hero, guard ? 'title' : 'one');
    this.post(this.lowerPoster, puzzle.boss, 'two');
  }

  private captionFor(pin: Pin, present: Pin, hidesHealth: boolean): string | undefined {
    if (pin.puzzle === present.puzzle && isSamePlan(pin.plan, present.plan))
      return 'pinned: change it to compare; p unpins';
    const comparison = againstPin(pin, present, hidesHealth);
    return this.pinned.hidden ? `${comparison ?? 'pinned:'} ${planText(pin.plan)}` : comparison;
  }

  private post(poster: Poster, fighter: Enemy, style: 'title' | 'one' | 'two'): void {
    if (poster.hidden) return;
    poster.setTitle(fighter.name, style);
    poster.showcase.setFighters(
      this.gallery,
      style === 'one' ? { hero: fighter, enemies: [] } : { enemies: [fighter] },
    );
  }

  private layOut({ guards, limit }: Puzzle, panel: SidePanel | undefined, hasPin: boolean): void {
    const guardRows = guards.length + 1;
    const free = this.height - LEAST_NOTE_ROWS - 2 * BORDERS - guardRows;
    const sideways = !panel && free < limit + 2 && limit <= STRIP_LIMIT;
    const planRows = sideways ? STRIP_ROWS : Math.max(limit + 2, panel?.rows ?? 0);
    const spare = free - planRows;
    const room = guardRows + planRows + (spare > 0 ? Math.max(0, spare - SPARE_NOTE_ROWS) : spare);
    // Rows beyond the need are shared out. Where there are too few, the guards scroll.
    const forPlan =
      spare >= 0
        ? Math.round((room * planRows) / (guardRows + planRows))
        : Math.min(planRows, Math.max(room >> 1, room - guardRows));
    const [upper, lower] = [room - forPlan + BORDERS, forPlan + BORDERS];
    const spareColumns = Math.min(this.width - TABLE_COLUMNS, Math.round(this.width * PICTURE_SHARE));
    const side = spareColumns >= SPRITE_ROOM.width + 2 * BORDERS ? spareColumns : 0;
    const tables = this.width - side;
    const showsPin = hasPin && !sideways;
    // Where the three do not fit, the pinned plan takes the place of the game's panel.
    const beside =
      showsPin && tables < LEAST_PLAN_WIDTH + LEAST_PIN_WIDTH + (panel?.leastWidth ?? 0) ? undefined : panel;
    const share = showsPin && beside ? 0 : Math.round(tables * 0.3);
    const width = beside ? Math.max(beside.leastWidth, share) : 0;
    const pinWidth = showsPin
      ? Math.min((tables - width) >> 1, Math.max(LEAST_PIN_WIDTH, tables - width - LEAST_PLAN_WIDTH))
      : 0;
    const row = { top: upper, height: lower };
    this.guards.place({ height: upper, right: side });
    this.plan.showIf(!sideways)?.place({ ...row, right: side + width + pinWidth });
    this.strip.showIf(sideways)?.place({ ...row, right: side });
    this.pinned.showIf(showsPin)?.place({ ...row, width: pinWidth, right: side + width });
    if (beside?.widget !== panel?.widget) panel?.widget.showIf(false);
    if (beside?.widget !== this.panel) this.panel?.showIf(false);
    this.panel = beside?.widget.showIf(true)?.place({ ...row, width, right: side });
    this.notes.place({ top: upper + lower, right: side + 1 });
    const half = this.height >> 1;
    this.upperPoster.showIf(side)?.place({ width: side, height: half });
    this.lowerPoster.showIf(side)?.place({ width: side, top: half });
  }
}
