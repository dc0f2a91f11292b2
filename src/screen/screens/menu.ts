import type { Item, Menu, Page } from '../../engine/menu';
import { OpenMenu, type MenuCommand } from '../../engine/open-menu';
import { bind, bindShortcut, directionOf, hidden, KEYS, moved, type Binding, type KeySpec } from '../keymap';
import { onClick } from '../mouse';
import type { Screen } from '../screen';
import type { ScreenFront } from '../screen-front';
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
import { copyBinding } from './share';

const VIEWS: Record<NonNullable<Page['style']> | 'list', new (front: ScreenFront) => MenuView> = {
  main: MainMenuView,
  dialog: DialogView,
  form: FormView,
  list: ListMenuView,
  room: RoomView,
};

const ANSWER_KEYS = {
  yes: { keys: ['y'], shown: 'y', label: 'yes' },
  no: { keys: ['n'], shown: 'n', label: 'no' },
} as const satisfies Record<string, KeySpec>;

function identityOf(item: Item | undefined): string | undefined {
  return item?.key ?? item?.label;
}

/** Shows any menu, and edits its fields. Keys go to blessed's list, whose events become commands on the menu's bus. */
export class MenuScreen implements Screen {
  private readonly open: OpenMenu;
  private page: Page = { title: '', items: [] };
  private editor: FieldEditor | undefined;
  private view: MenuView | undefined;

  constructor(
    private readonly front: ScreenFront,
    readonly menu: Menu,
    private readonly inheritedGame?: string,
  ) {
    this.open = new OpenMenu(front, menu);
    this.open.bus.listen('page', (page) => this.show(page));
    this.open.bus.listen('submitted', (problem) => {
      if (problem === undefined) this.editor = undefined;
      else if (this.editor) this.editor.problem = problem;
    });
  }

  get outlastsGames(): boolean | undefined {
    return this.menu.outlastsGames;
  }

  get element(): MenuView {
    const View = this.overlay ? DialogView : VIEWS[this.page.style ?? 'list'];
    if (this.view instanceof View) return this.view;
    const view = (this.view = new View(this.front));
    view.list.on('select', (item, index) => this.enter(item, index));
    view.list.on('cancel', () => void this.send({ type: 'back' }));
    return view;
  }

  get overlay(): boolean {
    return this.page.style === 'dialog' || this.page.floats === true;
  }

  /** The game that the selected item is about. */
  get game(): string | undefined {
    return this.page.items[this.selected]?.game ?? this.inheritedGame;
  }

  private get selected(): number {
    return this.view?.list.selected ?? 0;
  }

  refresh(): Promise<void> {
    return this.open.load();
  }

  setHeld(held: boolean): void {
    this.open.held = held;
  }

  update(): void {
    const { page, selected, editor, game } = this;
    this.element.update({ page, selected, editor, covered: this.open.held, game });
  }

  bindings(): Binding[] {
    if (this.editor) return this.editorBindings(this.editor);
    const { items, style, shortcuts = [], leave, share } = this.page;
    const { list } = this.element;
    const item = items[list.selected];
    const bindings: Binding[] = [];
    const move = (key: string): void =>
      list.select(moved(list.selected, key, items.length, list.visibleItems, true));
    if (items.length > 1) bindings.push(bind(KEYS.move, move));
    if (item) bindings.push(...this.itemBindings(item, list.selected));
    const pick = onClick('item', (index) => this.pick(index));
    const keys = numberKeys(items);
    bindings.push(pick, { ...pick, keys, run: (key) => this.pick(keys.indexOf(key)) });
    for (const shortcut of shortcuts)
      bindings.push(
        bindShortcut({ ...shortcut, run: () => this.send({ type: 'shortcut', key: shortcut.key }) }),
      );
    if (share) bindings.push(copyBinding(this.front, share, "copy today's result"));
    if (style === 'dialog') bindings.push(hidden(bind(KEYS.sideways, move)), ...this.answerBindings());
    else bindings.push(helpBinding(this.front, this.game));
    const cancel = (): void | Promise<void> => {
      list.cancelSelected();
      return this.open.working;
    };
    bindings.push(
      leave ? bind(KEYS.back, cancel, 'leave') : bind(style === 'main' ? KEYS.exit : KEYS.back, cancel),
    );
    return bindings;
  }

  other(key: Key): void | Promise<void> {
    const { editor } = this;
    editor?.press(key);
    if (editor && key.submit) return this.submit(editor);
  }

  leave(): void {
    this.open.close();
  }

  /** The cursor stays on its item, even if the new page has moved the item. */
  private show(page: Page): void {
    const { selected } = this;
    const identity = identityOf(this.page.items[selected]);
    const index = page.items.findIndex((item) =>
      identity === undefined ? item.startsChosen : identityOf(item) === identity,
    );
    this.page = page;
    const { list } = this.element;
    list.setItems(page.items);
    list.select(index < 0 ? selected : index);
    const field = page.items[0]?.field;
    if (page.style === 'form' && field) this.editor ??= new FieldEditor(field);
    this.front.redraw();
  }

  private send(command: MenuCommand): void | Promise<void> {
    this.open.bus.emit('command', command);
    return this.open.working;
  }

  /** Selects an item and presses Enter on it. */
  private pick(index: number): void | Promise<void> {
    if (!this.page.items[index]) return;
    this.element.list.enterSelected(index);
    return this.open.working;
  }

  private enter({ choose, field, adjust }: Item, item: number): void {
    if (choose) void this.send({ type: 'choose', item });
    else if (field) this.editor = new FieldEditor(field);
    else if (adjust) void this.send({ type: 'adjust', item, direction: 1 });
  }

  private itemBindings({ choose, adjust, field, discard }: Item, item: number): Binding[] {
    const bindings: Binding[] = [];
    if (adjust)
      bindings.push(
        bind(KEYS.sideways, (key) => this.send({ type: 'adjust', item, direction: directionOf(key) })),
      );
    if (choose ?? field ?? adjust)
      bindings.push(
        bind(KEYS.choose, () => this.pick(item), choose ? KEYS.choose.label : field ? 'type' : 'next'),
      );
    if (discard) bindings.push(bind(KEYS.discard, () => this.send({ type: 'discard', item })));
    return bindings;
  }

  private answerBindings(): Binding[] {
    return this.page.items.flatMap(({ answer }, index) =>
      answer ? bind(ANSWER_KEYS[answer], () => this.pick(index)) : [],
    );
  }

  private editorBindings(editor: FieldEditor): Binding[] {
    const form = this.page.style === 'form';
    const cancel = (): void => (form ? this.front.remove(this) : (this.editor = undefined));
    return [
      bind(KEYS.choose, () => this.submit(editor), 'done'),
      { keys: ['escape'], shown: 'Esc', label: form ? 'leave' : 'cancel', run: cancel },
      onClick('item', async (index) => {
        if (index === this.selected) return editor.change(editor.text);
        await this.submit(editor);
        if (!this.editor && !this.open.closed) await this.pick(index);
      }),
    ];
  }

  private submit({ field, text }: FieldEditor): void | Promise<void> {
    return this.send({ type: 'submit', field, text });
  }
}
