import type { Cancel } from '../../engine/clock';
import type { Action, Item, Menu, Page } from '../../engine/menu';
import { exitSafely } from '../../engine/unsaved';
import { bind, bindingFor, bindShortcut, directionOf, hidden, KEYS, moved, type Binding } from '../keymap';
import { onClick } from '../mouse';
import type { Screen } from '../screen';
import type { ScreenHost } from '../screen-host';
import type { Key } from '../terminal/keys';
import { numberKeys } from '../widgets/item-list';
import { DialogView } from './dialog-view';
import { FieldEditor } from './field';
import { FormView } from './form-view';
import { helpBinding } from './help';
import { ListMenuView } from './list-menu-view';
import { MainMenuView } from './main-menu-view';
import type { MenuView } from './menu-view';
import { RoomView } from './room-view';

const VIEWS: Record<NonNullable<Page['style']> | 'list', new (host: ScreenHost) => MenuView> = {
  main: MainMenuView,
  dialog: DialogView,
  form: FormView,
  list: ListMenuView,
  room: RoomView,
};

function keyOf(item: Item | undefined): string | undefined {
  return item?.key ?? item?.label;
}

/** Shows any menu, and edits its fields. */
export class MenuScreen implements Screen {
  private page: Page = { title: '', items: [] };
  private selected = 0;
  private editor: FieldEditor | undefined;
  private loads = 0;
  private held = false;
  private open = true;
  private view: MenuView | undefined;
  private readonly stopWatching: Cancel | undefined;

  constructor(
    private readonly host: ScreenHost,
    readonly menu: Menu,
    private readonly inheritedGame?: string,
  ) {
    this.stopWatching = menu.watch?.(() => {
      if (!this.held) this.refresh().catch((error: unknown) => host.session.report(error));
    });
  }

  get element(): MenuView {
    const View = this.overlay ? DialogView : VIEWS[this.page.style ?? 'list'];
    return this.view instanceof View ? this.view : (this.view = new View(this.host));
  }

  get overlay(): boolean {
    return this.page.style === 'dialog' || this.page.floats === true;
  }

  /** The game that the chosen item is about. */
  get game(): string | undefined {
    return this.page.items[this.selected]?.game ?? this.inheritedGame;
  }

  async refresh(): Promise<void> {
    const load = ++this.loads;
    const page = await this.menu.page();
    if (load !== this.loads && this.page.title !== '') return;
    const chosen = keyOf(this.page.items[this.selected]);
    const index = page.items.findIndex((item) =>
      chosen === undefined ? item.startsChosen : keyOf(item) === chosen,
    );
    this.selected = Math.max(0, index < 0 ? Math.min(this.selected, page.items.length - 1) : index);
    this.page = page;
    const field = page.items[0]?.field;
    if (page.style === 'form' && field) this.editor ??= new FieldEditor(field);
    this.host.redraw();
  }

  setHeld(held: boolean): void {
    this.held = held;
  }

  update(): void {
    const { page, selected, editor, held, game } = this;
    this.element.update({ page, selected, editor, covered: held, game });
  }

  bindings(): Binding[] {
    if (this.editor) return this.editorBindings(this.editor);
    const { items, style, shortcuts = [], leave } = this.page;
    const item = items[this.selected];
    const bindings: Binding[] = [];
    const move = (key: string): void => {
      this.selected = moved(this.selected, key, items.length, this.element.list.visibleItems, true);
    };
    if (items.length > 1) bindings.push(bind(KEYS.move, move));
    if (item) bindings.push(...this.itemBindings(item));
    const pick = onClick('item', (index) => this.pick(index));
    const keys = numberKeys(items);
    bindings.push(pick, { ...pick, keys, run: (key) => this.pick(keys.indexOf(key)) });
    bindings.push(...shortcuts.map((each) => bindShortcut({ ...each, run: () => this.act(each.run) })));
    if (style === 'dialog') bindings.push(hidden(bind(KEYS.sideways, move)), ...this.answerBindings());
    else bindings.push(helpBinding(this.host, this.game));
    if (leave) bindings.push(bind(KEYS.back, leave, 'leave'));
    else if (style !== 'main') bindings.push(bind(KEYS.back, () => this.host.remove(this)));
    else bindings.push(bind(KEYS.exit, () => exitSafely(this.host)));
    return bindings;
  }

  other({ name, text, submit }: Key): void | Promise<void> {
    const { editor } = this;
    if (!editor) return;
    if (text !== undefined) editor.type(text);
    else if (name === 'backspace') editor.backspace();
    else if (name === 'ctrl-u') editor.change('');
    else if (name === 'left' || name === 'right' || name === 'end') editor.change(editor.text);
    if (submit) return this.submit(editor);
  }

  leave(): void {
    this.open = false;
    this.stopWatching?.();
  }

  /** Goes to an item, and does what Enter does there. */
  private pick(index: number): void | Promise<void> {
    const item = this.page.items[index];
    if (!item) return;
    this.selected = index;
    return bindingFor(this.itemBindings(item), 'enter')?.run('enter');
  }

  private itemBindings({ choose, adjust, field, discard }: Item): Binding[] {
    const bindings: Binding[] = [];
    if (adjust) bindings.push(bind(KEYS.sideways, (key) => this.act(() => adjust(directionOf(key)))));
    if (choose) bindings.push(bind(KEYS.choose, () => this.act(choose)));
    else if (field)
      bindings.push(bind(KEYS.choose, () => void (this.editor = new FieldEditor(field)), 'type'));
    else if (adjust) bindings.push(bind(KEYS.choose, () => this.act(() => adjust(1)), 'next'));
    if (discard) bindings.push(bind(KEYS.discard, () => this.act(discard)));
    return bindings;
  }

  /** In a question, `y` and `n` answer at once. */
  private answerBindings(): Binding[] {
    return this.page.items.flatMap(({ label, choose }) => {
      const letter = /^(Yes|No)\b/.test(label) ? label.charAt(0) : undefined;
      if (!letter || !choose) return [];
      return {
        keys: [letter.toLowerCase()],
        shown: letter.toLowerCase(),
        label: letter === 'Y' ? 'yes' : 'no',
        run: () => this.act(choose),
      };
    });
  }

  private editorBindings(editor: FieldEditor): Binding[] {
    const form = this.page.style === 'form';
    const cancel = (): void => (form ? this.host.remove(this) : (this.editor = undefined));
    return [
      bind(KEYS.choose, () => this.submit(editor), 'done'),
      { keys: ['escape'], shown: 'Esc', label: form ? 'leave' : 'cancel', run: cancel },
      onClick('item', async (index) => {
        if (index === this.selected) return editor.change(editor.text);
        await this.submit(editor);
        if (!this.editor && this.open) await this.pick(index);
      }),
    ];
  }

  private submit(editor: FieldEditor): Promise<void> {
    return this.act(async () => {
      if (await editor.submit()) this.editor = undefined;
    });
  }

  private async act(action: Action): Promise<void> {
    try {
      await action();
    } finally {
      if (this.open && !this.held) await this.refresh();
    }
  }
}
