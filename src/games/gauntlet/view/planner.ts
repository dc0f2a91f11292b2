import type { Entry } from '../../../screen/widgets/text';
import { Widget } from '../../../screen/widgets/widget';
import type { GauntletPosition } from '../rules';
import type { Plan } from '../rules/puzzle';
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

/** The guards above, the plan and the tries below them, and notes at the bottom. */
export class Planner extends Widget {
  private readonly guards = new GuardTable({ parent: this, top: 0 });
  private readonly plan = new PlanTable({ parent: this, left: 0, title: 'Your plan' });
  private readonly tries = new TriesTable({ parent: this, right: 0 });
  private readonly notes = new Notes({ parent: this, left: 1, right: 1, bottom: 0 });

  update(setup: GauntletSetup, position: GauntletPosition, { plan, cursor, notes }: Planning): void {
    const { puzzle } = setup;
    this.layOut(puzzle.guards.length + 1, Math.max(puzzle.limit + 2, setup.mostTries));
    this.guards.setGuards(puzzle, plan, cursor);
    this.plan.setPlan(puzzle, plan, cursor);
    this.tries.setTries(setup, position);
    this.notes.setData(notes);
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
    const width = Math.max(TRIES_WIDTH, Math.round(this.width * 0.3));
    this.guards.place({ height: upper });
    this.plan.place({ top: upper, height: lower, right: width });
    this.tries.place({ top: upper, height: lower, width });
    this.notes.place({ top: upper + lower });
  }
}
