import { pictureOf, pixelAt, resized, WHITE, type Picture } from '../../input/picture';
import type { Pen } from '../pen';
import { Widget, type Size } from './widget';

/** A QR code, black on white in every theme. Like any picture, it needs a terminal that shows pixels. */
export class QrCode extends Widget<Picture> {
  /** Shows the code as large as `room` allows, and returns its width. Hides and returns 0 if it does not fit. */
  fit(code: Picture | undefined, room: Size): number {
    const side = code?.width ?? Infinity;
    const scale = Math.floor(Math.min(room.width, 2 * room.height) / side);
    if (!this.showIf(scale > 0 && this.screen.showsPixels) || !code) return 0;
    this.place({ width: side * scale, height: Math.ceil((side * scale) / 2) }).setData(code);
    return side * scale;
  }

  protected override paint(pen: Pen, code: Picture): void {
    const large = resized(code, pen.width / code.width);
    pen.picture(pictureOf(pen.width, 2 * pen.height, (x, y) => pixelAt(large, x, y) || WHITE));
  }
}
