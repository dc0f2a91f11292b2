import type { Cancel } from '../../engine/clock';
import type { Debrief, Showing } from '../../engine/debrief';
import type { DebriefPage } from '../../engine/round';
import type { GameTypes } from '../../storage/formats/games';
import { GameViewer } from '../../engine/viewer';
import { bigHeight, bigWidth, largestScale, writeBig } from '../big-text';
import type { DebriefView, GameView, ViewContext } from '../game-view';
import { bind, KEYS, type Binding } from '../keymap';
import type { Pen } from '../pen';
import type { ScreenFront } from '../screen-front';
import { inTone, Lines } from '../widgets/text';
import { Widget, type WidgetOptions } from '../widgets/widget';

const FRAME_MS = 75;
/** The rows that the largest generated puzzle needs, which the headline leaves to the picture. */
const LEAST_PICTURE = 14;
const CAPTION = { rows: 3, columns: 110 };
/** The big letters of every page have one size: that at which the longest headline fits. */
const HEADLINE_DOTS = 76;

interface Heading {
  readonly title: string;
  readonly index: number;
  readonly length: number;
}

/** The page's title, and a number to click for each page. */
class TopLine extends Widget<Heading> {
  protected override paint(pen: Pen, { title, index, length }: Heading): void {
    const first = pen.width - 1 - 3 * length;
    for (let page = 0; page < length; page++) {
      const x = first + 3 * page;
      pen.text(
        x,
        0,
        page === index ? `[${page + 1}]` : ` ${page + 1} `,
        page === index ? 'selected' : 'quiet',
      );
      pen.target(x, 0, 3, 1, { name: 'page', index: page });
    }
    pen.text(1, 0, title, 'title', first - 2);
  }
}

class Headline extends Widget<{ readonly text: string; readonly scale: number }> {
  protected override paint(pen: Pen, { text, scale: largest }: NonNullable<Headline['current']>): void {
    const scale = largestScale(
      this.screen.ascii,
      (scale) => scale <= largest && bigWidth(text, scale) <= pen.width - 2,
    );
    if (scale === 0) return pen.centred(pen.height >> 1, text, 'warning');
    const top = (pen.height - bigHeight(scale) + 1) >> 1;
    writeBig(pen, (pen.width - bigWidth(text, scale)) >> 1, top, { text, scale, style: 'warning' });
  }
}

/** The caption in as few rows as it needs: broken between sentences where that fits, or else in rows of about one length. */
export function captionRows(pen: Pen, text: string): string[] {
  const widest = Math.min(CAPTION.columns, pen.width - 2);
  const rows = pen.wrap(text, widest, CAPTION.rows + 1);
  const halves = [...text.matchAll(/(?<=[.?]) /g)]
    .map(({ index }) => [text.slice(0, index), text.slice(index + 1)])
    .findLast((parts) => parts.every((part) => pen.measure(part) <= widest));
  if (rows.length === 1) return rows;
  if (halves) return halves;
  for (let width = Math.ceil(pen.measure(text) / rows.length); width < widest; width += 2) {
    const even = pen.wrap(text, width);
    if (even.length === rows.length) return even;
  }
  return rows;
}

/** One terminal's look at a showing, through the game's own view. */
class Onlooker extends GameViewer<ScreenFront> implements ViewContext<GameTypes> {
  readonly view: GameView<GameTypes>;

  constructor(front: ScreenFront, { game }: Showing) {
    super(front, game);
    this.view = front.screensOf(game.definition).createView(this);
    this.untilLeft(game.bus.listen('change', () => front.redraw()));
  }

  speedBinding(): Binding {
    return bind(KEYS.speed, () => undefined);
  }

  update(): void {
    const { front, game } = this;
    this.view.update(front.session.settings.reducedMotion ? game.step : game.scene);
  }

  override leave(): void {
    super.leave();
    this.view.leave?.();
    this.view.element.detach();
  }

  protected conclude(): void {
    this.front.redraw();
  }

  protected stop(): void {
    this.front.redraw();
  }
}

/** The present page of a debrief, as the big screen and each member's own screen show it. */
export class DebriefSlide extends Widget {
  private readonly topLine = new TopLine({ parent: this, height: 1 });
  private readonly body = new Widget({ parent: this, top: 1 });
  private readonly headline = new Headline({ parent: this.body });
  private readonly picture = new Widget({ parent: this.body });
  private readonly caption = new Lines({ parent: this.body, bottom: 0, align: 'center' });
  private readonly arena = new Widget({ parent: this, top: 1 });
  private view: DebriefView | undefined = undefined;
  private onlooker: Onlooker | undefined = undefined;
  private cancelFrame: Cancel | undefined = undefined;
  private readonly stopListening: Cancel;

  /** `member` is the reader, whose own game the pages pick out. */
  constructor(
    options: WidgetOptions,
    private readonly front: ScreenFront,
    readonly debrief: Debrief,
    private readonly member?: number,
  ) {
    super(options);
    const { definition, games } = debrief.material;
    front
      .screensOf(definition)
      .createDebrief?.(this.picture, front, games[0]!.played)
      .then(
        (view) => {
          this.view = view;
          front.redraw();
        },
        (error: unknown) => front.session.report(error),
      );
    this.stopListening = debrief.bus.listen('turn', () => front.redraw());
  }

  update(): void {
    const { page, showing, showings, index, length, material } = this.debrief;
    this.follow(showing);
    const whose = showing && showings[showing.index]?.member === this.member ? 'Your fights' : 'The fights';
    const which = showing && showings.length > 1 ? `, ${showing.index + 1} of ${showings.length}` : '';
    const title = page?.title ?? `${whose}${which}: ${showing?.title}`;
    this.topLine.setData({ title: `${material.title} · ${title}`, index, length });
    this.arena.showIf(showing);
    this.onlooker?.update();
    if (this.body.showIf(page) && page) this.updatePage(page);
  }

  stop(): void {
    this.stopListening();
    this.cancelFrame?.();
    this.follow(undefined);
  }

  private updatePage(page: DebriefPage): void {
    const { front, debrief, body } = this;
    const { clock, settings } = front.session;
    const { width, height } = body.pen;
    const caption = captionRows(body.pen, page.caption);
    const below = Math.max(caption.length, CAPTION.rows - 1);
    const rowsAt = (scale: number): number => bigHeight(scale) + 1 + (scale >> 1);
    const scale = largestScale(
      this.screen.ascii,
      (scale) =>
        rowsAt(scale) <= Math.min(height - below - LEAST_PICTURE, height / 4) &&
        HEADLINE_DOTS * scale <= width + 12,
    );
    this.picture.place({ top: rowsAt(scale), bottom: below });

    const { waits, startedAt = -Infinity } = debrief;
    const ms = waits ? 0 : settings.reducedMotion ? Infinity : clock.now() - startedAt;
    const own = debrief.material.games.find(({ member }) => member === this.member)?.played;
    const moves = this.view?.update(page, ms, own);
    const words = ((waits || moves !== false) && page.moving) || page;
    this.headline.place({ height: rowsAt(scale) }).setData({ text: words.headline.toUpperCase(), scale });
    this.caption.place({ height: below }).setData(inTone('strong', captionRows(body.pen, words.caption)));
    if (!moves || waits) return;
    this.cancelFrame ??= clock.after(FRAME_MS, () => {
      this.cancelFrame = undefined;
      front.redraw();
    });
  }

  private follow(showing: Showing | undefined): void {
    if (showing?.game === this.onlooker?.game) return;
    this.onlooker?.leave();
    this.onlooker = showing && new Onlooker(this.front, showing);
    if (this.onlooker) this.arena.append(this.onlooker.view.element);
    this.screen.invalidate();
  }
}
