import type { Target } from '../mouse';
import { contains, Pen } from '../pen';
import {
  CellBox,
  type Box,
  type BoxClass,
  type BoxOptions,
  type Coords,
  type Display,
  type Position,
} from '../terminal/blessed';

export type { Position };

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
 * What a widget keeps from frame to frame. These fields are not on the widget itself, because V8 finds a field
 * slowly in code that a hundred classes share.
 */
class Drawing<Data> {
  parent: Drawing<unknown> | undefined = undefined;
  current: Data | undefined = undefined;
  painted: Data | undefined = undefined;
  pen: Pen | undefined = undefined;
  /** Whether the widget or a descendant has changed since the last frame. */
  changed = true;
  inputs: readonly unknown[] = [];
  // The display's `layout` at the last `isOutdated`, `setData` and `render`.
  inputsIn = -1;
  arrangedIn = -1;
  renderedIn = -1;

  constructor(
    readonly display: Display,
    readonly paints: boolean,
    readonly arranges: boolean,
  ) {}

  markChanged(): void {
    this.changed = true;
    this.parent?.markChanged();
  }
}

/** One of blessed's own elements has no `drawing`, and changes only with its parent. */
function drawingOf(element: Box): Drawing<unknown> | undefined {
  return (element as { drawing?: Drawing<unknown> }).drawing;
}

export function isWidget(element: Box | null | undefined): element is Widget<unknown> {
  return element ? drawingOf(element) !== undefined : false;
}

// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- the type is that of the class
function writingCells(Base: BoxClass) {
  return class<Data> extends Base {
    /** What a click on the widget means, except where a child or `paint` has a target of its own. */
    target: Target | undefined;
    /** Whether each child is drawn again whenever a child beneath it is. */
    protected readonly layered?: boolean;
    private readonly drawing: Drawing<Data>;

    constructor(options: WidgetOptions) {
      const { left, right, top, bottom, width, height, hidden, border, padding, align } = options;
      const parent = 'parent' in options ? (options.parent as Box) : undefined;
      const screen = 'screen' in options ? options.screen : (options.parent.screen as Display);
      // blessed reads fifty options, which is slow unless they always come in one shape.
      super({ left, right, top, bottom, width, height, hidden, border, padding, align, screen });
      this.target = options.target;
      this.drawing = new Drawing(screen, this.paint !== undefined, this.arrange !== undefined);
      parent?.append(this);
    }

    /** Knows the room inside the border and the padding, and how text fits. A pen is valid until any element moves. */
    get pen(): Pen {
      const { drawing } = this;
      if (drawing.pen?.isValid) return drawing.pen;
      // blessed works out a place from the parent's.
      if (isWidget(this.parent)) void this.parent.pen;
      return (drawing.pen = new Pen(this));
    }

    protected get current(): Data | undefined {
      return this.drawing.current;
    }

    /** Data is compared by value with the next call's, so it must be plain and never be changed in place. */
    setData(data: Data): void {
      const { drawing } = this;
      const same = isSame(data, drawing.current);
      if (same && drawing.arrangedIn === drawing.display.layout) return;
      drawing.arrangedIn = drawing.display.layout;
      if (!same) drawing.current = data;
      if (!same && drawing.paints) drawing.markChanged();
      if (drawing.arranges) this.arrange?.(data);
    }

    /** Whether the layout or any input has changed since the last call. Use this to skip work that depends on nothing else. */
    isOutdated(...inputs: unknown[]): boolean {
      const { drawing } = this;
      const { layout } = drawing.display;
      const known = drawing.inputs;
      if (layout === drawing.inputsIn && inputs.every((input, index) => input === known[index])) return false;
      drawing.inputs = inputs;
      drawing.inputsIn = layout;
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

    /** Shows or hides the widget. Returns the widget only if shown. */
    showIf(shown: unknown): this | undefined {
      if (this.hidden !== !shown) {
        this.toggle();
        this.clearPos();
      }
      return shown ? this : undefined;
    }

    /** What a click on a cell of the screen means, by what the last frame showed there. */
    targetAt(x: number, y: number): Target | undefined {
      const { pen } = this.drawing;
      if (this.hidden || !pen || !contains(pen.bounds, x, y)) return undefined;
      const inner = this.children.map((child) => (isWidget(child) ? child.targetAt(x, y) : undefined));
      return inner.findLast(Boolean) ?? pen.targetAt(x, y) ?? this.target;
    }

    override insert(child: Box, index: number): void {
      super.insert(child, index);
      const drawing = drawingOf(child);
      if (drawing) drawing.parent = this.drawing;
    }

    override clearPos(): void {
      this.screen.invalidate();
    }

    override render(): Coords {
      const { drawing } = this;
      if (this.hidden) return this.lpos;
      const { current, painted, display } = drawing;
      const intact = drawing.renderedIn === display.layout;
      const pen = (intact && drawing.pen) || this.pen;
      if (intact && (current === painted || !drawing.paints)) this.renderChangedChildren();
      else if (intact && this.repair && current && painted) this.repair(pen, current, painted);
      else {
        for (const child of this.children) {
          const inner = drawingOf(child);
          if (inner) inner.renderedIn = -1;
        }
        pen.forget();
        this.renderAll(pen);
      }
      drawing.painted = current;
      drawing.renderedIn = display.layout;
      drawing.changed = false;
      return pen.bounds;
    }

    /** Places the children and gives them data. Called when the widget's data or the layout has changed. */
    protected arrange?(data: Data): void;

    /** Writes the widget's cells, after its room is cleared and its children are drawn. */
    protected paint?(pen: Pen, data: Data): void;

    protected renderAll(pen: Pen): void {
      pen.clear();
      for (const child of this.children) child.render();
      const { current, paints } = this.drawing;
      if (current !== undefined && paints) this.paint?.(pen, current);
    }

    /** A large element with small changes can write just the cells in which `data` and `before` differ. */
    protected repair?(pen: Pen, data: Data, before: Data): void;

    protected markChanged(): void {
      this.drawing.markChanged();
    }

    private renderChangedChildren(): void {
      let covered = false;
      for (const child of this.children) {
        const drawing = drawingOf(child);
        if (!drawing || !(covered || drawing.changed)) continue;
        if (covered) drawing.renderedIn = -1;
        child.render();
        covered = this.layered === true;
      }
    }
  };
}

/**
 * A blessed box that writes its own cells, in `paint`, and only when its data or the layout has changed.
 * A widget without `paint` only holds children. Children must not overlap unless the widget is `layered`.
 */
export class Widget<Data = never> extends writingCells(CellBox)<Data> {}

/** Makes a `Widget` of another of blessed's or blessed-contrib's classes, such as the list. */
export function widgetOf<Members>(
  Base: BoxClass<Members>,
): new <Data>(options: WidgetOptions) => Widget<Data> & Members {
  return writingCells(Base) as never;
}
