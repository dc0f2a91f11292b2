import type { Enemy } from '../../../../input/stats';
import { Frame } from '../../../../screen/widgets/frame';
import type { Entry } from '../../../../screen/widgets/text';
import { Widget } from '../../../../screen/widgets/widget';
import type { Gallery } from '../../arena/gallery';
import { Showcase, SPRITE_ROOM } from '../../arena/showcase';
import type { Plan, Puzzle } from '../rules/puzzle';
import { GuardTable } from './guards';
import { Notes } from './notes';
import { PlanTable } from './plan';
import { PlanStrip, STRIP_ROWS } from './strip';

/** What a `PlanEditor` has made so far. Whoever only watches has just the plan. */
export interface Drafted {
  readonly plan: Plan;
  readonly cursor?: number;
  readonly refusal?: string;
}

export interface Planning extends Drafted {
  readonly notes: readonly Entry[];
  readonly hidesHealth?: boolean;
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

/** A fighter's picture, under its name. */
class Poster extends Frame {
  readonly showcase = new Showcase({ parent: this });
}

/** The guards above, the plan and a side panel below them, and notes at the bottom. A large window adds pictures. */
export class Planner extends Widget {
  private readonly guards = new GuardTable({ parent: this, top: 0, left: 0 });
  private readonly plan = new PlanTable({ parent: this, left: 0, title: 'Your plan' });
  private readonly strip = new PlanStrip({ parent: this, left: 0, title: 'Your plan' });
  private readonly notes = new Notes({ parent: this, left: 1, right: 1, bottom: 0 });
  private readonly upperPoster = new Poster({ parent: this, top: 0, right: 0 });
  private readonly lowerPoster = new Poster({ parent: this, right: 0 });
  private panel: Widget<unknown> | undefined = undefined;

  constructor(
    parent: Widget,
    private readonly gallery: Gallery,
  ) {
    super({ parent });
  }

  /** Without a side panel, a plan that has too few rows runs from left to right. */
  update(
    puzzle: Puzzle,
    { plan, cursor, refusal, notes, hidesHealth = false }: Planning,
    side?: SidePanel,
  ): void {
    if (this.isOutdated(puzzle.guards.length, puzzle.limit, side?.widget, side?.rows))
      this.layOut(puzzle, side);
    if (this.guards.isOutdated(puzzle, plan, cursor)) this.guards.setGuards(puzzle, plan, cursor);
    const shown = this.plan.hidden ? this.strip : this.plan;
    if (shown.isOutdated(puzzle, plan, cursor, hidesHealth)) shown.setPlan(puzzle, plan, cursor, hidesHealth);
    this.notes.setData(refusal ? [{ text: refusal, tone: 'warning' }, ...notes] : notes);
    const guard = puzzle.guards[(cursor ?? plan.at(-1) ?? 1) - 1];
    this.post(this.upperPoster, guard ?? puzzle.hero, guard ? 'title' : 'one');
    this.post(this.lowerPoster, puzzle.boss, 'two');
  }

  private post(poster: Poster, fighter: Enemy, style: 'title' | 'one' | 'two'): void {
    if (poster.hidden) return;
    poster.setTitle(fighter.name, style);
    poster.showcase.setFighters(
      this.gallery,
      style === 'one' ? { hero: fighter, enemies: [] } : { enemies: [fighter] },
    );
  }

  private layOut({ guards, limit }: Puzzle, panel: SidePanel | undefined): void {
    const guardRows = guards.length + 1;
    const free = this.height - LEAST_NOTE_ROWS - 2 * BORDERS - guardRows;
    const sideways = !panel && free < limit + 2;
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
    const width = panel ? Math.max(panel.leastWidth, Math.round((this.width - side) * 0.3)) : 0;
    this.guards.place({ height: upper, right: side });
    this.plan.showIf(!sideways)?.place({ top: upper, height: lower, right: side + width });
    this.strip.showIf(sideways)?.place({ top: upper, height: lower, right: side });
    if (panel?.widget !== this.panel) this.panel?.showIf(false);
    this.panel = panel?.widget.showIf(true)?.place({ top: upper, height: lower, width, right: side });
    this.notes.place({ top: upper + lower, right: side + 1 });
    const half = this.height >> 1;
    this.upperPoster.showIf(side)?.place({ width: side, height: half });
    this.lowerPoster.showIf(side)?.place({ width: side, top: half });
  }
}
