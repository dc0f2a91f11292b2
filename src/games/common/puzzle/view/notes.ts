import type { Pen } from '../../../../screen/pen';
import { rowsOf, type Entry } from '../../../../screen/widgets/text';
import { Widget } from '../../../../screen/widgets/widget';

/** Sentences for the player, the most pressing first. One that does not fit whole is left out. */
export class Notes extends Widget<readonly Entry[]> {
  protected override paint(pen: Pen, notes: readonly Entry[]): void {
    let y = 0;
    for (const note of notes) {
      const rows = rowsOf(pen, [note], pen.width, y === 0 ? pen.height : Infinity);
      if (y + rows.length > pen.height) return;
      for (const { text, tone } of rows) pen.text(0, y++, text, tone);
    }
  }
}
