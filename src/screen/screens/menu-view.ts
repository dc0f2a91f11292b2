import type { Item, Page as MenuPage } from '../../engine/menu';
import { PORTRAIT_COLUMNS, PORTRAIT_ROWS } from '../../input/portraits';
import type { Pen } from '../pen';
import type { Box } from '../terminal/blessed';
import { Banner, bannerHeight, bannerScale, CHESHIRE_CAT } from '../widgets/banner';
import { ChanceGauge } from '../widgets/bars';
import { Frame } from '../widgets/frame';
import { ItemList } from '../widgets/item-list';
import { Page } from '../widgets/page';
import { inTone, Lines } from '../widgets/text';
import { Widget, type WidgetOptions } from '../widgets/widget';
import type { FieldEditor } from './field';

interface MenuState {
  readonly page: MenuPage;
  readonly selected: number;
  readonly editor: FieldEditor | undefined;
  readonly covered: boolean;
}

export interface MenuView extends Box {
  readonly list: ItemList;
  update(state: MenuState): void;
}

class MainMenuView extends Widget implements MenuView {
  private readonly banner = new Banner({ parent: this });
  private readonly frame = new Frame({ parent: this, width: 26 });
  readonly list = new ItemList({ parent: this.frame });
  private readonly aside = new Widget({ parent: this, width: 39, height: CHESHIRE_CAT.length + 3 });
  private readonly cat = new Lines({ parent: this.aside, left: 10, height: CHESHIRE_CAT.length });
  private readonly about = new Lines({ parent: this.aside, bottom: 0, height: 2, align: 'center' });
  private readonly notes = new Lines({ parent: this, align: 'center' });

  update(state: MenuState): void {
    const { items, intro = [] } = state.page;
    const { pen } = this;
    const scale = bannerScale(pen);
    const spacing = pen.height >= bannerHeight(scale) + 2 * items.length + 10 ? 2 : 1;
    const height = Math.max(9, (items.length - 1) * spacing + 1 + 2 * spacing);
    const notes = intro.flatMap((line) => pen.wrap(line, 72));
    const spare = pen.height - bannerHeight(scale) - height - notes.length;
    const bannerTop = Math.max(0, Math.floor(spare * 0.4));
    const top = bannerTop + bannerHeight(scale) + Math.min(scale, spare >> 1);
    const left = (pen.width - 68) >> 1;
    this.banner.place({ top: bannerTop, height: bannerHeight(scale) }).setData(scale);
    this.frame.place({ left, top, height });
    this.list.place({ top: spacing - 1 }).setItems(items, state, spacing);
    this.aside.place({ left: left + 29, top: top + ((height - 9) >> 1) });
    this.cat.setData(inTone('poison', CHESHIRE_CAT));
    const about = items[state.selected]?.about?.join(' ') ?? '';
    this.about.setData(inTone('plain', pen.wrap(about, this.aside.width, 2)));
    this.notes.place({ top: top + height, height: notes.length }).setData(inTone('quiet', notes));
  }
}

/** A band across the window, with the question in its middle. */
class DialogView extends Widget implements MenuView {
  private readonly frame = new Frame({ parent: this, width: 60 });
  private readonly intro = new Lines({ parent: this.frame, top: 1 });
  readonly list = new ItemList({ parent: this.frame });
  private readonly problem = new Lines({ parent: this.frame, bottom: 0, height: 2 });

  update(state: MenuState): void {
    const { title, intro = [], items, style } = state.page;
    const { frame, pen, screen } = this;
    const gap = style === 'form' ? [''] : [];
    const lines = intro.flatMap((line) => [...gap, ...pen.wrap(line, frame.pen.width, 4)]).slice(gap.length);
    const height = lines.length + items.length + (style === 'form' ? 7 : 5);
    this.place({ top: (screen.rows - 1 - height) >> 1, height });
    frame.place({ left: (this.width - frame.width) >> 1 }).setTitle(title, 'title', 'title');
    this.intro.place({ height: lines.length }).setData(inTone('plain', lines));
    this.list.place({ top: lines.length + 2, height: items.length }).setItems(items, state);
    const problem = pen.wrap(state.editor?.problem ?? '', frame.pen.width, 2);
    this.problem.showIf(style === 'form')?.setData(inTone('bad', problem));
  }
}

interface About extends Pick<Item, 'portraits' | 'about'> {
  readonly problem: string | undefined;
  readonly textTop: number;
}

/** What there is to know about the chosen item. */
class AboutPanel extends Frame<About> {
  private readonly gauge = new ChanceGauge({ parent: this, height: 1, hidden: true });

  setItem({ label, portraits, about, chance }: Item, problem: string | undefined): void {
    const { width } = this.pen;
    const top = 1 + (portraits ? PORTRAIT_ROWS + 1 : 0);
    this.setTitle(this.pen.measure(label) <= width - 2 ? label : '');
    this.setData({ portraits, about, problem, textTop: top + (chance ? 2 : 0) });
    this.gauge.showIf(chance);
    if (chance) this.gauge.place({ top, width: Math.min(width, 60) }).setChance(chance);
  }

  protected override paint(pen: Pen, { portraits, about = [], problem, textTop }: About): void {
    portraits?.forEach((art, index) =>
      pen.lines(index * (PORTRAIT_COLUMNS + 8), 1, art, index ? 'two' : 'one'),
    );
    if (portraits) pen.text(PORTRAIT_COLUMNS + 3, 3, 'vs', 'quiet');
    const top = problem ? pen.paragraphs(textTop, 80, [problem], 'bad') : textTop;
    pen.paragraphs(top, 80, portraits && pen.height < 23 ? [about.join(' ')] : about);
  }
}

class ListMenuView extends Page implements MenuView {
  private readonly intro = new Lines({ parent: this.body, left: 1 });
  private readonly frame = new Frame({ parent: this.body });
  readonly list = new ItemList({ parent: this.frame });
  private readonly aside = new AboutPanel({ parent: this.body });

  update(state: MenuState): void {
    const { title, intro = [], items } = state.page;
    this.setHeader(
      title,
      items.length > this.list.visibleItems ? `${state.selected + 1} of ${items.length}` : '',
    );
    const lines = intro.flatMap((line) => this.pen.wrap(line, this.width - 2, 2));
    const [top, width] = [lines.length, Math.max(46, Math.min(80, this.width >> 1))];
    this.intro.place({ height: top }).setData(inTone('quiet', lines));
    const spacing = 2 * items.length < this.frame.place({ top, width }).pen.height ? 2 : 1;
    this.list.place({ top: spacing - 1 }).setItems(items, state, spacing);
    this.aside
      .place({ top, left: width })
      .setItem(items[state.selected] ?? { label: '' }, state.editor?.problem);
  }
}

export const MENU_VIEWS: Record<
  NonNullable<MenuPage['style']> | 'list',
  new (options: WidgetOptions) => MenuView
> = {
  main: MainMenuView,
  dialog: DialogView,
  form: DialogView,
  list: ListMenuView,
};
