import type { Item, Page } from '../../engine/menu';
import { describeEstimate } from '../../engine/odds/tracker';
import { PORTRAIT_COLUMNS, PORTRAIT_ROWS } from '../../input/portraits';
import type { Canvas, Rect } from '../canvas';
import { drawHeader } from '../chrome';
import { bannerHeight, bannerScale, CHESHIRE_CAT, drawBanner } from '../widgets/banner';
import { ChanceGauge } from '../widgets/bars';
import { drawArt, drawParagraphs } from '../widgets/log';
import type { FieldEditor } from './field';

export interface MenuState {
  readonly page: Page;
  readonly selected: number;
  readonly editor: FieldEditor | undefined;
  /** Under a dialog, which has the only cursor. */
  readonly covered: boolean;
}

/** Draws a page in its style. */
export class MenuView {
  /** How many items fitted when it was last drawn. */
  visibleItems = 10;
  private firstShown = 0;
  private readonly gauge = new ChanceGauge();

  draw(canvas: Canvas, area: Rect, state: MenuState): void {
    const { style } = state.page;
    if (style === 'main') this.drawMain(canvas, area, state);
    else if (style === 'dialog' || style === 'form') this.drawDialog(canvas, area, state);
    else this.drawList(canvas, area, state);
  }

  private drawMain(canvas: Canvas, area: Rect, state: MenuState): void {
    const { items, intro = [] } = state.page;
    const scale = bannerScale(area);
    const spacing = area.height >= bannerHeight(scale) + 2 * items.length + 10 ? 2 : 1;
    const listHeight = Math.max(9, (items.length - 1) * spacing + 1 + 2 * spacing);
    const notes = intro.flatMap((line) => canvas.wrap(line, 72));
    const spare = area.height - bannerHeight(scale) - listHeight - notes.length;
    const top = Math.max(0, Math.floor(spare * 0.4));
    drawBanner(canvas, area, top, scale);

    const y = top + bannerHeight(scale) + Math.min(scale, spare >> 1);
    const x = area.x + ((area.width - 68) >> 1);
    const list = canvas.box({ x, y, width: 26, height: listHeight });
    this.drawItems(canvas, { ...list, y: list.y + spacing - 1 }, state, spacing);
    const aside = { x: x + 29, width: 39 };
    const catTop = y + Math.max(0, (listHeight - 9) >> 1);
    drawArt(canvas, aside.x + 10, catTop, CHESHIRE_CAT, 'poison');
    const about = canvas.wrap(items[state.selected]?.about?.join(' ') ?? '', aside.width, 2);
    about.forEach((line, row) => canvas.centred(aside, catTop + CHESHIRE_CAT.length + 1 + row, line));
    notes.forEach((line, row) => canvas.centred(area, y + listHeight + row, line, 'quiet'));
  }

  private drawDialog(canvas: Canvas, area: Rect, state: MenuState): void {
    const { title, intro = [], items } = state.page;
    const width = 60;
    const lines = intro.flatMap((line) => canvas.wrap(line, width - 4, 4));
    const height = lines.length + items.length + (state.page.style === 'form' ? 7 : 5);
    const frame = { x: (area.width - width) >> 1, y: (area.height - height) >> 1, width, height };
    canvas.blank({ ...area, y: frame.y, height });
    const inner = canvas.box(frame, title, 'title');
    lines.forEach((line, row) => canvas.text(inner.x, inner.y + 1 + row, line));
    const y = inner.y + lines.length + 2;
    this.drawItems(canvas, { ...inner, y, height: items.length }, state, 1);
    drawParagraphs(
      canvas,
      { ...inner, y: y + items.length + 1, height: 2 },
      [state.editor?.problem ?? ''],
      'bad',
    );
  }

  private drawList(canvas: Canvas, whole: Rect, state: MenuState): void {
    const { title, intro = [], items } = state.page;
    const place = items.length > this.visibleItems ? `${state.selected + 1} of ${items.length}` : '';
    const area = drawHeader(canvas, whole, title, place);
    const lines = intro.flatMap((line) => canvas.wrap(line, area.width - 2, 2));
    lines.forEach((line, row) => canvas.text(1, area.y + row, line, 'quiet'));
    const body = { ...area, y: area.y + lines.length, height: area.height - lines.length };
    const width = Math.max(46, Math.min(80, body.width >> 1));
    const list = canvas.box({ ...body, width });
    const spacing = 2 * items.length < list.height ? 2 : 1;
    this.drawItems(
      canvas,
      { ...list, y: list.y + spacing - 1, height: list.height - spacing + 1 },
      state,
      spacing,
    );
    const item = items[state.selected];
    const labelFits = item && canvas.measure(item.label) <= body.width - width - 6;
    const aside = canvas.box({ ...body, x: width, width: body.width - width }, labelFits ? item.label : '');
    if (item)
      this.drawAbout(
        canvas,
        { ...aside, y: aside.y + 1, height: aside.height - 1 },
        item,
        state.editor?.problem,
      );
  }

  private drawAbout(
    canvas: Canvas,
    area: Rect,
    { portraits, about = [], chance }: Item,
    problem: string | undefined,
  ): void {
    let y = area.y;
    if (portraits) {
      portraits.forEach((art, index) =>
        drawArt(canvas, area.x + index * (PORTRAIT_COLUMNS + 8), y, art, index === 0 ? 'one' : 'two'),
      );
      canvas.text(area.x + PORTRAIT_COLUMNS + 3, y + 2, 'vs', 'quiet');
      y += PORTRAIT_ROWS + 1;
    }
    if (chance) {
      this.gauge.draw(
        canvas,
        { ...area, y, width: Math.min(area.width, 60) },
        chance.chance,
        describeEstimate(chance),
      );
      y += 2;
    }
    const rest = (from: number): Rect => ({
      ...area,
      y: from,
      width: Math.min(area.width, 80),
      height: area.y + area.height - from,
    });
    if (problem) y = drawParagraphs(canvas, rest(y), [problem], 'bad');
    drawParagraphs(canvas, rest(y), portraits && area.height < 22 ? [about.join(' ')] : about);
  }

  private drawItems(
    canvas: Canvas,
    area: Rect,
    { page, selected, editor, covered }: MenuState,
    spacing: number,
  ): void {
    const room = (this.visibleItems = Math.ceil(area.height / spacing));
    this.firstShown = Math.max(
      0,
      selected - room + 1,
      Math.min(this.firstShown, selected, page.items.length - room),
    );
    page.items.slice(this.firstShown, this.firstShown + room).forEach((item, row) => {
      const chosen = !covered && this.firstShown + row === selected;
      const y = area.y + row * spacing;
      const right = area.x + area.width - 1;
      const style = chosen && !editor ? 'selected' : 'plain';
      canvas.run(area.x, y, area.width, ' ', style);
      const value = item.adjust && chosen ? `‹ ${item.value} ›` : (item.value ?? '');
      const valueRoom = Math.max(14, area.width - canvas.measure(item.label) - 5);
      const typing = chosen && editor;
      const valueStart = typing
        ? right - valueRoom
        : canvas.textRight(right, y, value, chosen ? style : 'quiet', valueRoom);
      if (typing) editor.draw(canvas, valueStart, y, valueRoom);
      canvas.text(area.x, y, `${chosen ? '>' : ' '} ${item.label}`, style, valueStart - area.x - 1);
    });
  }
}
