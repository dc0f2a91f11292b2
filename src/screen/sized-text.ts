// Text that grows with its room: in big letters from scale 1 on, and in ordinary ones at scale 0.
import { bigHeight, bigWidth, writeBig } from './big-text';
import type { Pen } from './pen';

/** For the program's own figures and words, which take one column a character. */
export function widthAt(text: string, scale: number): number {
  return scale > 0 ? bigWidth(text, scale) : text.length;
}

export function heightAt(scale: number): number {
  return Math.max(1, bigHeight(scale));
}

export function writeAt(pen: Pen, x: number, y: number, sized: Parameters<typeof writeBig>[3]): void {
  if (sized.scale > 0) writeBig(pen, x, y, sized);
  else pen.text(x, y, sized.text, sized.style);
}
