import type { ThemeName } from '../../storage/settings';
import { Canvas, FIRST_CLUSTER, GLYPH_MASK, STYLE_SHIFT, WIDE_TAIL } from '../canvas';
import { looksOf } from '../theme';
import { attributeOf, CellScreen, moveTo } from './blessed';
import type { Profile } from './profile';

const CLEAR = '\x1b[m\x1b[H\x1b[2J';
// What that leaves in every cell: a space, in no style of the theme.
const CLEARED = (-1 << STYLE_SHIFT) | 0x20;
const UNSTYLED = attributeOf({ fg: undefined, bg: undefined, bold: false, inverse: false });

/** The other screen, no cursor, no wrapping at the right edge, and pastes marked as such. */
export const ENTER_SCREEN = '\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?2004h';

export function leaveScreen({ alternateScreen }: Profile): string {
  return `${alternateScreen ? '\x1b[m' : CLEAR}\x1b[?2004l\x1b[?7h\x1b[?25h\x1b[?1049l`;
}

/** A canvas, and what the terminal shows of it. One lasts until the size or the looks change. */
export class Display {
  readonly canvas: Canvas;
  private readonly shown: Int32Array;
  private readonly screen: CellScreen;
  private readonly attributes: number[];
  private fresh = true;

  constructor(columns: number, rows: number, profile: Profile, theme: ThemeName) {
    this.canvas = new Canvas(columns, rows, profile.ascii);
    this.shown = new Int32Array(columns * rows).fill(CLEARED);
    this.screen = new CellScreen(columns, rows);
    this.attributes = looksOf(theme, profile.colors).map(attributeOf);
  }

  /** What to send so that the terminal shows the canvas. */
  flush(): string {
    const { shown } = this;
    const { cells, width } = this.canvas;
    let resendUntil = 0;
    for (let index = 0; index < cells.length; index++) {
      const cell = cells[index] ?? 0;
      const before = shown[index] ?? 0;
      if (cell === before && index >= resendUntil) continue;
      const x = index % width;
      const y = (index - x) / width;
      // Terminals disagree on how wide an emoji is, so whatever it may have covered is sent again.
      const cluster = (cell & GLYPH_MASK) >= FIRST_CLUSTER;
      if (cluster || (before & GLYPH_MASK) >= FIRST_CLUSTER) resendUntil = (y + 1) * width;
      shown[index] = cell;
      const attribute = this.attributeAt(cell);
      const looksTheSame = ((cell ^ before) & GLYPH_MASK) === 0 && attribute === this.attributeAt(before);
      if (looksTheSame && index >= resendUntil) continue;
      this.screen.set(x, y, attribute, cluster ? this.pinned(x, y) : characterOf(cell));
    }
    const text = (this.fresh ? CLEAR : '') + this.screen.draw();
    this.fresh = false;
    return text;
  }

  private attributeAt(cell: number): number {
    return cell === CLEARED ? UNSTYLED : (this.attributes[cell >> STYLE_SHIFT] ?? 0);
  }

  /** A cluster on blanked cells, with the cursor then put where this program believes it ends. */
  private pinned(x: number, y: number): string {
    const { cells, clusters, width } = this.canvas;
    const glyphAt = (column: number): number => (cells[y * width + column] ?? 0) & GLYPH_MASK;
    const room = x + 1 < width && glyphAt(x + 1) === WIDE_TAIL ? '  ' : ' ';
    return `${room}${moveTo(y, x)}${clusters[glyphAt(x) - FIRST_CLUSTER]}${moveTo(y, x + room.length)}`;
  }
}

function characterOf(cell: number): string {
  const glyph = cell & GLYPH_MASK;
  return glyph === WIDE_TAIL ? '' : String.fromCharCode(glyph);
}
