import type { Standing } from '../../engine/standings';
import { cutApart } from '../../text/cut-apart';
import { count, ordinal } from '../../text/format';
import { bigHeight, bigWidth, hasBigForm, largestScale, writeBig } from '../big-text';
import type { Pen } from '../pen';
import type { Style } from '../theme';
import { Widget } from '../widgets/widget';

const PLACE_STYLES: readonly Style[] = ['warning', 'poison', 'critical'];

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

/** The first three on their steps, the winner in the middle. Those who share a place stand equally high. */
export class Podium extends Widget<readonly Standing[]> {
  protected override paint(pen: Pen, best: readonly Standing[]): void {
    const width = Math.min(4 * pen.height, Math.floor(pen.width / 3));
    const floor = pen.height - 1;
    const rise = Math.max(1, Math.floor(floor / 6));
    const scale = largestScale(
      this.screen.ascii,
      (scale) =>
        bigHeight(scale) + 1 + 4 * rise <= floor &&
        best.every(({ name }) => hasBigForm(name) && bigWidth(name.toUpperCase(), scale) < width),
    );
    const names = cutApart(
      best.map(({ name }) => name),
      (text) => pen.measure(text) < width,
    );
    best.forEach(({ name, place, points }, index) => {
      const x = ((pen.width - 3 * width) >> 1) + [1, 0, 2][index]! * width;
      const centre = (columns: number): number => x + ((width - columns) >> 1);
      const style = placeStyle(place) ?? 'plain';
      const top = Math.max(1, bigHeight(scale) + (scale >> 1)) + ((place ?? 3) - 1) * rise;
      const [text, shown] = [name.toUpperCase(), names[index]!];
      const textTop = top - bigHeight(scale) - (scale >> 1);
      if (scale > 0) writeBig(pen, centre(bigWidth(text, scale)), textTop, { text, scale, style });
      else pen.text(centre(pen.measure(shown)), top - 1, shown, style);
      for (let y = top; y < floor; y++) pen.run(x + 1, y, width - 2, '█', style);
      const labels = [`${ordinal(place ?? 3)} · ${count(points, 'point')}`, ordinal(place ?? 3)];
      const label = ` ${labels.find(({ length }) => length + 4 <= width) ?? labels[1]} `;
      pen.text(centre(label.length), (top + floor - 1) >> 1, label, style);
    });
  }
}
