import { cutApart } from '../../text/cut-apart';
import { grouped } from '../../text/format';
import type { Pen } from '../pen';
import type { Story, StoryRow } from '../story';
import { Frame } from './frame';
import { inTone, type Entry } from './text';

const WIDEST_TABLE = 70;
const LEAST_LABEL = 13;

interface Excerpt {
  readonly rows: readonly StoryRow[];
  readonly notes: readonly Entry[];
}

function others(amount: number, where: string): StoryRow {
  return { cells: [`  ${grouped(amount)} ${where}`], tone: 'quiet' };
}

/** The rows around the row in focus. The first and the last may be replaced by a count of the rows left out. */
function excerpt({ rows, focus = 0 }: Story, room: number): StoryRow[] {
  const first = Math.max(0, Math.min(focus + 2, rows.length) - room);
  const shown = rows.slice(first, first + room);
  const later = rows.length - first - room;
  if (first > 0) shown[0] = others(first + 1, 'before');
  if (later > 0) shown[room - 1] = others(later + 1, 'more');
  return shown;
}

/** A story's table, and its notes where they fit. */
export class StoryTable extends Frame<Excerpt> {
  /** The height at which all of the story is shown. */
  heightFor(story: Story): number {
    return story.rows.length + this.notesOf(story).length + 4;
  }

  setStory(story: Story): void {
    const rows = [{ cells: story.headings, tone: 'quiet' } as const, ...excerpt(story, this.pen.height - 1)];
    this.setTitle(story.title);
    this.setData({ rows, notes: this.height >= this.heightFor(story) ? this.notesOf(story) : [] });
  }

  protected override paint(pen: Pen, { rows, notes }: Excerpt): void {
    const width = Math.min(pen.width, WIDEST_TABLE);
    const [labels = 0, ...natural] = (rows[0]?.cells ?? []).map((_, column) =>
      Math.max(...rows.map(({ cells }) => pen.measure(cells[column] ?? ''))),
    );
    const spare = natural.reduce((room, taken) => room - taken, width - labels);
    const gap = Math.max(1, Math.min(4, Math.floor(spare / natural.length)));
    const widths = natural.map((taken) =>
      Math.min(taken + gap, Math.ceil((width - LEAST_LABEL) / natural.length)),
    );
    const labelWidth = widths.reduce((room, taken) => room - taken, width);
    const shown = cutApart(
      rows.map(({ cells: [label = ''] }) => label),
      (text, y) => pen.measure(text) <= (rows[y]!.cells.length > 1 ? labelWidth : width),
      rows.map(({ name, cells: [label = ''] }) => name ?? label),
    );
    rows.forEach(({ cells: [, ...figures], tone }, y) => {
      let right = labelWidth;
      pen.text(0, y, shown[y]!, tone);
      widths.forEach((taken, column) =>
        pen.textRight((right += taken), y, figures[column] ?? '', tone, taken - 1),
      );
    });
    notes.forEach(({ text, tone }, y) => pen.text(0, rows.length + 1 + y, text, tone));
  }

  private notesOf({ notes }: Story): Entry[] {
    return notes.flatMap((note) => inTone('plain', this.pen.wrap(note, this.pen.width, 3)));
  }
}
