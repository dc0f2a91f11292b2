import type { Target } from '../mouse';
import { contains, Pen } from '../pen';
import { CellBox, type Box, type BoxOptions, type Display, type Rendered } from '../terminal/blessed';

export type Position = Pick<BoxOptions, 'left' | 'right' | 'top' | 'bottom' | 'width' | 'height'>;

/** Every element is told its screen or its parent: there is no global screen to fall back on. */
export type WidgetOptions = Position &
  Pick<BoxOptions, 'hidden' | 'border' | 'padding' | 'align'> & { target?: Target } & (
    { parent: Box | Display } | { screen: Display }
  );

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** Whether two pieces of plain data are alike. `util.isDeepStrictEqual` makes a frame a sixth slower. */
function isSame(one: unknown, other: unknown): boolean {
  if (Object.is(one, other)) return true;
  if (typeof one !== 'object' || typeof other !== 'object' || !one || !other) return false;
  if (Array.isArray(one) && Array.isArray(other)) {
    for (let index = 0; index < one.length; index++) if (!isSame(one[index], other[index])) return false;
    return one.length === other.length;
  }
  const [a, b] = [one as Record<string, unknown>, other as Record<string, unknown>];
  for (const key in a) if (!isSame(a[key], b[key])) return false;
  for (const key in b) if (!(key in a)) return false;
  return true;
}

/**
 * A blessed element that writes its own cells, in `paint`, and only when its data or the layout has changed.
 * Without `paint`, it just holds other elements. They must not overlap unless it is `layered`.
 */
export class Widget<Data = never> extends CellBox {
  /** What a click anywhere on it means, except where a child or its `paint` has a target of its own. */
  target: Target | undefined;
  protected current: Data | undefined = undefined;
  /** Whether the next frame must draw it from nothing. */
  protected stale = true;
  /** Whether each child is drawn again whenever one beneath it is. */
  protected layered = false;
  /** Whether it or an element inside it has changed since the last frame. */
  private changed = true;
  private painted: Data | undefined = undefined;
  private lastPen: Pen | undefined = undefined;
  private inputs: readonly unknown[] = [];
  private inputsIn = -1;
  private arrangedIn = -1;
  private renderedIn = -1;

  constructor(options: WidgetOptions) {
    const { left, right, top, bottom, width, height, hidden, border, padding, align, parent }: BoxOptions =
      options;
    const screen = 'parent' in options ? options.parent.screen : options.screen;
    // blessed reads fifty options, which is slow unless they always come in one shape.
    super({ left, right, top, bottom, width, height, hidden, border, padding, align, parent, screen });
    this.target = options.target;
  }

  /** Knows the room inside the border and the padding, and how text fits. It lasts until an element moves. */
  get pen(): Pen {
    const { lastPen } = this;
    if (lastPen?.isValid) return lastPen;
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

  /** Whether the layout or any of these differs from the last call. Work that depends on nothing else can wait for that. */
  isOutdated(...inputs: unknown[]): boolean {
    const { layout } = this.screen;
    const known = this.inputs;
    if (layout === this.inputsIn && inputs.every((input, index) => input === known[index])) return false;
    this.inputs = inputs;
    this.inputsIn = layout;
    return true;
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

  /** What a click on a cell of the screen means, by what the last frame showed there. */
  targetAt(x: number, y: number): Target | undefined {
    const pen = this.lastPen;
    if (this.hidden || !pen || !contains(pen.bounds, x, y)) return undefined;
    const inner = this.children.map((child) => (child instanceof Widget ? child.targetAt(x, y) : undefined));
    return inner.findLast(Boolean) ?? pen.targetAt(x, y) ?? this.target;
  }

  override clearPos(): void {
    this.screen.invalidate();
  }

  override render(): Rendered {
    const { current, painted } = this;
    const intact = !this.stale && this.renderedIn === this.screen.layout;
    if (this.hidden) return this.lpos as Rendered;
    if (intact && (current === painted || !this.paint)) this.renderChangedChildren();
    else if (intact && this.repair && current && painted) this.repair(this.pen, current, painted);
    else {
      for (const child of this.children) if (child instanceof Widget) child.stale = true;
      this.pen.forget();
      this.renderAll(this.pen);
    }
    this.painted = current;
    this.renderedIn = this.screen.layout;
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
  protected repair?(pen: Pen, data: Data, before: Data): void;

  protected markChanged(): void {
    this.changed = true;
    if (this.parent instanceof Widget) this.parent.markChanged();
  }

  private renderChangedChildren(): void {
    let covered = false;
    for (const child of this.children as Widget[]) {
      if (covered) child.stale = true;
      else if (!child.changed) continue;
      child.render();
      covered = this.layered;
    }
  }
}
