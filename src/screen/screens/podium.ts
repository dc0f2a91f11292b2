import type { Standing } from '../../engine/standings';
import { cutApart } from '../../text/cut-apart';
import { count, ordinal } from '../../text/format';
import { bigHeight, bigWidth, hasBigForm, largestScale, writeBig } from '../big-text';
import type { Pen } from '../pen';
import type { Style } from '../theme';
import { Widget } from '../widgets/widget';

const PLACE_STYLES: readonly Style[] = ['warning', 'poison', 'critical'];
/** The same colours, as backgrounds. */
const STEP_STYLES: readonly Style[] = ['tokenTwo', 'poisonFlash', 'trapFlash'];
const CROWN = ['█▄ ▄█▄ ▄█', '▀▀▀▀▀▀▀▀▀'];
const CONFETTI: readonly Style[] = ['title', 'one', 'good', 'warning', 'critical'];
const CONFETTI_SPACING = 17;
/** The rows from which a podium has a crown, confetti and big numbers on its steps. */
const LEAST_FESTIVE = 13;

/** The colour of one of the first three places. */
export function placeStyle(place: number | null): Style | undefined {
  return PLACE_STYLES[(place ?? 0) - 1];
}

/** The first three rows of a table, of those that have a place on a podium. */
export function bestOf(players: readonly Standing[]): Standing[] {
  return players.slice(0, 3).filter(({ place }) => placeStyle(place));
}

/** The rows of a podium in a panel of `room` rows. */
export function podiumRows(room: number): number {
  return room >= 44 ? 14 : room >= 26 ? 9 : 6;
}

/** Each row has its pieces at even steps, and is shifted by the golden section of a step, which looks scattered. */
function paintConfetti(pen: Pen, rows: number): void {
  for (let y = 0, piece = 0; y < rows; y++)
    for (
      let x = Math.floor(y * 0.618 * CONFETTI_SPACING) % CONFETTI_SPACING;
      x < pen.width;
      x += CONFETTI_SPACING
    )
      pen.run(x, y, 1, '*+·'.charAt(++piece % 3), CONFETTI[piece % CONFETTI.length]!);
}

/** The first three on their steps, the winner in the middle. Those who share a place stand equally high. */
export class Podium extends Widget<readonly Standing[]> {
  protected override paint(pen: Pen, best: readonly Standing[]): void {
    const { ascii } = this.screen;
    const width = Math.min(4 * pen.height, Math.floor(pen.width / 3));
    const festive = pen.height >= LEAST_FESTIVE;
    const floor = festive ? pen.height : pen.height - 1;
    const rise = Math.max(1, Math.floor(floor / 6));
    const sky = festive && !ascii ? CROWN.length : 0;
    const nameRowsAt = (scale: number): number => Math.max(1, bigHeight(scale) + (scale >> 1));
    const scale = largestScale(
      ascii,
      (scale) =>
        sky + nameRowsAt(scale) + 2 * rise + Math.max(3, 2 * rise) <= floor &&
        best.every(({ name }) => hasBigForm(name) && bigWidth(name.toUpperCase(), scale) < width),
    );
    const names = cutApart(
      best.map(({ name }) => name),
      (text) => pen.measure(text) < width,
    );
    const nameRows = nameRowsAt(scale);
    const highest = sky + nameRows + Number(festive && scale === 0);
    if (festive) paintConfetti(pen, highest + 2 * rise);
    best.forEach(({ name, place, points }, index) => {
      const x = ((pen.width - 3 * width) >> 1) + [1, 0, 2][index]! * width;
      const centre = (columns: number): number => x + ((width - columns) >> 1);
      const rank = place ?? 3;
      const [style, step] = [PLACE_STYLES[rank - 1]!, STEP_STYLES[rank - 1]!];
      const top = highest + (rank - 1) * rise;
      const [text, shown] = [name.toUpperCase(), names[index]!];
      const nameWidth = scale > 0 ? bigWidth(text, scale) : pen.measure(shown);
      const clear = Math.min(width, Math.max(nameWidth, CROWN[0]!.length) + 4);
      for (let y = top - highest; y < top; y++) pen.run(centre(clear), y, clear, ' ', 'plain');
      if (rank === 1 && sky > 0) pen.lines(centre(CROWN[0]!.length), top - nameRows - sky, CROWN, style);
      if (scale > 0) writeBig(pen, centre(nameWidth), top - nameRows, { text, scale, style });
      else pen.text(centre(nameWidth), top - 1, shown, style);

      for (let y = top; y < floor; y++) pen.run(x + 1, y, width - 2, ' ', step);
      const numberScale = largestScale(
        ascii,
        (size) => festive && size <= Math.max(1, scale) && bigHeight(size) + 2 + (size >> 1) <= floor - top,
      );
      const total = count(points, 'point');
      const labels = numberScale > 0 ? [total] : [`${ordinal(rank)} · ${total}`, ordinal(rank)];
      const label = labels.find(({ length }) => length + 4 <= width) ?? labels.at(-1)!;
      const numberRows = bigHeight(numberScale) + (numberScale >> 1);
      const y = (top + floor - numberRows - Number(numberScale === 0)) >> 1;
      const number = { text: String(rank), scale: numberScale, style: step };
      if (numberScale > 0) writeBig(pen, centre(bigWidth(number.text, numberScale)), y, number);
      pen.text(centre(label.length), y + numberRows, label, step);
    });
  }
}
