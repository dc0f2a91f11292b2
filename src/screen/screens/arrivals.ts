import { markedName, type Standing } from '../../engine/standings';
import { bigHeight, bigWidth, hasBigForm, largestScale, writeBig } from '../big-text';
import type { Pen } from '../pen';
import type { Style } from '../theme';
import { Widget } from '../widgets/widget';
import { namesIn } from './standings-names';

interface Tag {
  readonly player: Standing;
  readonly style: Style;
  readonly width: number;
}

const STYLES: readonly Style[] = ['strong', 'warning', 'good', 'poison', 'critical'];
const LARGEST_SCALE = 3;

/** At scale 0 names are in ordinary letters. */
function gapAt(scale: number): number {
  return 2 + 3 * scale;
}

function linesOf(pen: Pen, players: readonly Standing[], scale: number, widest = pen.width): Tag[][] {
  const lines: Tag[][] = [];
  let used = Infinity;
  players.forEach((player, index) => {
    const big = hasBigForm(player.name) ? bigWidth(player.name.toUpperCase(), scale) : 0;
    const width = Math.max(big, Math.min(widest, pen.measure(markedName(player))));
    const tag = { player, width, style: player.away ? 'quiet' : STYLES[index % STYLES.length]! };
    used += gapAt(scale) + width;
    if (used <= pen.width) return void lines.at(-1)?.push(tag);
    lines.push([tag]);
    used = width;
  });
  return lines;
}

/** Who has come, in centred lines of the largest letters that hold every name whole. */
export class Arrivals extends Widget<readonly Standing[]> {
  protected override paint(pen: Pen, players: readonly Standing[]): void {
    if (players.length === 0) return pen.centred(pen.height >> 1, 'Nobody has come yet.', 'quiet');
    const scale = largestScale(this.screen.ascii, (scale) => {
      const lines = linesOf(pen, players, scale);
      const fitsAcross = lines.flat().every(({ width }) => width <= pen.width);
      return scale <= LARGEST_SCALE && fitsAcross && lines.length * (bigHeight(scale) + 1) <= pen.height;
    });
    let lines = linesOf(pen, players, scale);
    let widest = pen.width;
    while (lines.length > pen.height && widest > 2) lines = linesOf(pen, players, scale, --widest);
    const names = namesIn(pen, players, widest);

    const height = bigHeight(scale) + 1;
    const down = Math.min(height + 1, Math.floor(pen.height / lines.length));
    const first = (pen.height - (lines.length - 1) * down - height) >> 1;
    lines.forEach((line, row) => {
      let x = (pen.width - line.reduce((sum, { width }) => sum + width + gapAt(scale), -gapAt(scale))) >> 1;
      for (const { player, style, width } of line) {
        const [y, big] = [first + row * down, scale > 0 && hasBigForm(player.name)];
        if (big) writeBig(pen, x, y, { text: player.name.toUpperCase(), scale, style });
        pen.text(x, y + height - 1, names[players.indexOf(player)]!, big ? 'quiet' : style, width);
        x += width + gapAt(scale);
      }
    });
  }
}
