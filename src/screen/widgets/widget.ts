import { Pen, TextFitter } from '../pen';
import { Box, type BoxOptions, type Display, type Rendered } from '../terminal/blessed';
import type { Style } from '../theme';

/** Every element is told its screen or its parent: there is no global screen to fall back on. */
export type WidgetOptions = Omit<BoxOptions, 'parent' | 'screen'> & { fill?: Style } & (
    { parent: Box | Display } | { screen: Display }
  );

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** Whether two pieces of plain data are alike. `util.isDeepStrictEqual` would be most of the cost of a frame. */
function isSame(one: unknown, other: unknown): boolean {
  if (Object.is(one, other)) return true;
  if (typeof one !== 'object' || typeof other !== 'object' || !one || !other) return false;
  if (Array.isArray(one) && Array.isArray(other))
    return one.length === other.length && one.every((item, index) => isSame(item, other[index]));
  const [a, b] = [one as Record<string, unknown>, other as Record<string, unknown>];
  for (const key in a) if (!isSame(a[key], b[key])) return false;
  for (const key in b) if (!(key in a)) return false;
  return true;
}

/**
 * A blessed box in the theme's colours, which is rendered only when its data has changed or something beneath it
 * was rendered. A subclass writes its cells in `paint`; without data, it only holds other elements.
 */
export class Widget<Data = never> extends Box {
  protected current: Data | undefined;
  /** Whether the next frame must render all of it. */
  protected stale = true;
  protected borderStyle: Style = 'frame';
  private painted: Data | undefined;
  private readonly fill: Style;

  constructor(options: WidgetOptions) {
    super({ ...options, screen: 'parent' in options ? options.parent.screen : options.screen });
    this.fill = options.fill ?? 'plain';
  }

  /** The room inside the border and the padding. */
  get inner(): Size {
    return { width: this.width - this.iwidth, height: this.height - this.iheight };
  }

  get fitter(): TextFitter {
    return new TextFitter(this.screen);
  }

  /** The data is compared with the next, so it must be plain and never be changed in place. */
  setData(data: Data): void {
    if (!isSame(data, this.current)) this.current = data;
  }

  /** Sets those of blessed's position properties that are given. */
  place(position: Pick<BoxOptions, 'left' | 'right' | 'top' | 'bottom' | 'width' | 'height'>): this {
    return Object.assign(this, position);
  }

  /** Shows or hides it, and returns it only if shown. */
  showIf(shown: unknown): this | undefined {
    if (shown) this.show();
    else this.hide();
    return shown ? this : undefined;
  }

  /** Whatever lay beneath its old place must be drawn again. */
  override clearPos(): void {
    if (!this.detached) this.screen.invalidate();
  }

  override render(): Rendered {
    const { current, painted } = this;
    const intact = !this.stale && this.lpos && !this.screen.isOverdrawn(this.lpos);
    if (this.hidden) this.stale = true;
    else if (!intact || (current !== painted && !this.repair)) this.renderAll();
    else {
      if (current !== undefined && painted !== undefined && current !== painted) {
        this.screen.markOverdrawn(this.lpos);
        this.repair?.(new Pen(this), current, painted);
      }
      for (const child of this.children) if (child instanceof Widget) child.render();
    }
    this.painted = current;
    return this.lpos as Rendered;
  }

  /** Writes its cells, after blessed has filled the box, drawn the border and rendered the children. */
  protected paint?(pen: Pen, data: Data): void;

  /** For a large element with small changes: turns the cells of `before` into those of `data`. */
  protected repair?(pen: Pen, data: Data, before: Data): void;

  protected renderAll(): void {
    const { screen, current } = this;
    screen.markOverdrawn(this._getCoords(true));
    this.style = { ...screen.looks[this.fill], border: screen.looks[this.borderStyle] };
    // blessed renders nothing of a box without room.
    this.stale = !super.render();
    if (!this.stale && current !== undefined) this.paint?.(new Pen(this), current);
  }
}
