import { Pen } from '../pen';
import { Box, type BoxOptions, type Display, type Rendered } from '../terminal/blessed';

/** Every element is told its screen or its parent: there is no global screen to fall back on. */
export type WidgetOptions = Omit<BoxOptions, 'parent' | 'screen'> &
  ({ parent: Box | Display } | { screen: Display });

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

type Position = Pick<BoxOptions, 'left' | 'right' | 'top' | 'bottom' | 'width' | 'height'>;

/**
 * A blessed element that writes its own cells, in `paint`, and only when its data has changed or something beneath
 * it was drawn. Without `paint`, it just holds other elements.
 */
export class Widget<Data = never> extends Box {
  protected current: Data | undefined;
  /** Whether the next frame must draw it from nothing. */
  protected stale = true;
  /** Whether it or an element inside it has changed since the last frame. */
  private changed = true;
  private painted: Data | undefined;
  private arrangedIn = -1;
  private lastPen: Pen | undefined;

  constructor(options: WidgetOptions) {
    super({ ...options, screen: 'parent' in options ? options.parent.screen : options.screen });
  }

  /** Knows the room inside the border and the padding, and how text fits. It lasts until an element moves. */
  get pen(): Pen {
    if (this.lastPen?.isValid) return this.lastPen;
    // blessed works out a place from the parent's.
    if (this.parent instanceof Widget) void this.parent.pen;
    return (this.lastPen = new Pen(this));
  }

  /** The data is compared with the next, so it must be plain and never be changed in place. */
  setData(data: Data): void {
    const same = isSame(data, this.current);
    if (same && this.arrangedIn === this.screen.layout) return;
    this.arrangedIn = this.screen.layout;
    if (!same) this.current = data;
    if (!same && this.paint) this.markChanged();
    this.arrange?.(data);
  }

  /** Sets those of blessed's position properties that are given. */
  place(position: Position): this {
    const now: Position = this.position;
    for (const key in position)
      if (position[key as keyof Position] !== now[key as keyof Position])
        return Object.assign(this, position);
    return this;
  }

  /** Shows or hides it, and returns it only if shown. */
  showIf(shown: unknown): this | undefined {
    if (this.hidden !== !shown) {
      this.toggle();
      this.clearPos();
    }
    return shown ? this : undefined;
  }

  override clearPos(): void {
    this.screen.invalidate();
  }

  override render(): Rendered {
    if (this.hidden) return this.lpos as Rendered;
    const { pen, current, painted, screen } = this;
    const overdrawn = screen.isOverdrawn(pen.bounds);
    if (overdrawn || this.stale || (this.paint && current !== painted)) {
      screen.markOverdrawn(pen.bounds);
      if (overdrawn || this.stale || painted === undefined || current === undefined) this.renderAll(pen);
      else this.renderChange(pen, current, painted);
    } else if (this.changed) {
      for (const child of this.children) child.render();
    }
    this.painted = current;
    this.stale = this.changed = false;
    return this.lpos as Rendered;
  }

  /** Gives its children their places and data, whenever its own have changed. */
  protected arrange?(data: Data): void;

  /** Writes its cells, over its blank room and its children. */
  protected paint?(pen: Pen, data: Data): void;

  protected renderAll(pen: Pen): void {
    pen.clear();
    for (const child of this.children) child.render();
    if (this.current !== undefined) this.paint?.(pen, this.current);
  }

  /** A large element with small changes can write just the cells in which the two differ. */
  protected renderChange(pen: Pen, _data: Data, _before: Data): void {
    this.renderAll(pen);
  }

  protected markChanged(): void {
    this.changed = true;
    if (this.parent instanceof Widget) this.parent.markChanged();
  }
}
