import type { Enemy } from '../../../input/stats';
import { Frame } from '../../../screen/widgets/frame';
import type { Entry } from '../../../screen/widgets/text';
import { Widget } from '../../../screen/widgets/widget';
import type { Gallery } from '../../common/arena/gallery';
import { Showcase, SPRITE_ROOM } from '../../common/arena/showcase';
import type { GauntletPosition } from '../rules';
import type { Plan } from '../../common/puzzle/rules/puzzle';
import type { GauntletSetup } from '../schema';
import { GuardTable } from './guards';
import { Notes } from './notes';
import { PlanTable } from './plan';
import { TRIES_WIDTH, TriesTable } from './tries';

export interface Planning {
  readonly plan: Plan;
  /** Only a player has one. */
  readonly cursor?: number;
  readonly notes: readonly Entry[];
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

/** The guards above, the plan and the tries below them, and notes at the bottom. A large window adds pictures. */
export class Planner extends Widget {
  private readonly guards = new GuardTable({ parent: this, top: 0, left: 0 });
  private readonly plan = new PlanTable({ parent: this, left: 0, title: 'Your plan' });
  private readonly tries = new TriesTable({ parent: this, right: 0 });
  private readonly notes = new Notes({ parent: this, left: 1, right: 1, bottom: 0 });
  private readonly upperPoster = new Poster({ parent: this, top: 0, right: 0 });
  private readonly lowerPoster = new Poster({ parent: this, right: 0 });

  constructor(
    parent: Widget,
    private readonly gallery: Gallery,
  ) {
    super({ parent });
  }

  update(setup: GauntletSetup, position: GauntletPosition, { plan, cursor, notes }: Planning): void {
    const { puzzle } = setup;
    if (this.isOutdated(setup))
      this.layOut(puzzle.guards.length + 1, Math.max(puzzle.limit + 2, setup.mostTries));
    if (this.guards.isOutdated(puzzle, plan, cursor)) this.guards.setGuards(puzzle, plan, cursor);
    if (this.plan.isOutdated(puzzle, plan, cursor)) this.plan.setPlan(puzzle, plan, cursor);
    if (this.tries.isOutdated(setup, position)) this.tries.setTries(setup, position);
    this.notes.setData(notes);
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

  private layOut(guardRows: number, planRows: number): void {
    const spare = this.height - LEAST_NOTE_ROWS - 2 * BORDERS - guardRows - planRows;
    const room = guardRows + planRows + (spare > 0 ? Math.max(0, spare - SPARE_NOTE_ROWS) : spare);
    // Rows beyond the need are shared out. Where there are too few, the guards scroll.
    const forPlan =
      spare >= 0
        ? Math.round((room * planRows) / (guardRows + planRows))
        : Math.min(planRows, Math.max(room >> 1, room - guardRows));
    const [upper, lower] = [room - forPlan + BORDERS, forPlan + BORDERS];
    const spareColumns = Math.min(this.width - TABLE_COLUMNS, Math.round(this.width * PICTURE_SHARE));
    const side = spareColumns >= SPRITE_ROOM.width + 2 * BORDERS ? spareColumns : 0;
    const width = Math.max(TRIES_WIDTH, Math.round((this.width - side) * 0.3));
    this.guards.place({ height: upper, right: side });
    this.plan.place({ top: upper, height: lower, right: side + width });
    this.tries.place({ top: upper, height: lower, width, right: side });
    this.notes.place({ top: upper + lower, right: side + 1 });
    const half = this.height >> 1;
    this.upperPoster.showIf(side)?.place({ width: side, height: half });
    this.lowerPoster.showIf(side)?.place({ width: side, top: half });
  }
}
