import type { Cancel } from '../../../engine/clock';
import type { Campaign } from '../../../input/campaigns';
import { bind, directionOf, KEYS, moved, type Binding } from '../../../screen/keymap';
import { onClick, onRowClick } from '../../../screen/mouse';
import type { Screen } from '../../../screen/screen';
import type { ScreenFront } from '../../../screen/screen-front';
import { FieldEditor } from '../../../screen/screens/field';
import type { Key } from '../../../screen/terminal/keys';
import { grouped } from '../../../text/format';
import { Gallery } from '../../common/arena/gallery';
import { typedValue, withStep } from './cells';
import { askToLeave, askToTune, save } from './dialogs';
import {
  columnsOf,
  fighterAt,
  isStat,
  MOST_ENEMIES,
  withEnemyAfter,
  withEnemyMoved,
  withoutEnemy,
  withValue,
  type Column,
  type Draft,
  type Stat,
} from './draft';
import { keyOfGame, WORKSHOP_KEYS, WorkshopHelp } from './help';
import { COLUMNS, type Cursor } from './table';
import { WorkshopView } from './view';
import type { Workshop } from './workshop';

/** The workshop in the full screen. */
export class WorkshopScreen implements Screen {
  readonly outlastsGames = true;
  private view: { element: WorkshopView; looks: Campaign } | undefined;
  private cursor: Cursor = { row: 0, column: 1 };
  private editor: FieldEditor | undefined;
  /** The draft as it would be with what is being typed, so that the odds follow that too. */
  private preview: Draft | undefined;
  private held = false;
  private readonly stopListening: Cancel;

  constructor(
    private readonly front: ScreenFront,
    private readonly workshop: Workshop,
  ) {
    this.stopListening = workshop.bus.listen('change', () => front.redraw());
  }

  /** A gallery keeps its pictures, so other art needs another view. */
  get element(): WorkshopView {
    const { front } = this;
    const looks = this.workshop.source.campaign;
    if (this.view?.looks !== looks)
      this.view = { looks, element: new WorkshopView(front.display, new Gallery(front, looks)) };
    return this.view.element;
  }

  private get column(): Column {
    return columnsOf(this.cursor.row)[this.cursor.column] ?? 'name';
  }

  private get holdsNumber(): boolean {
    return isStat(this.column) || this.column === 'limit';
  }

  /** The number that the chart is about. */
  private get stat(): Stat {
    return isStat(this.column) ? this.column : 'hp';
  }

  refresh(): Promise<void> {
    return this.workshop.discardTrials();
  }

  setHeld(held: boolean): void {
    this.held = held;
  }

  leave(): void {
    this.stopListening();
    this.workshop.close();
  }

  update(): void {
    const { workshop, cursor, stat } = this;
    const { forecast } = workshop;
    const draft = this.preview ?? workshop.draft;
    forecast.follow(draft);
    forecast.vary(draft, cursor.row, stat);
    const { survey, fresh, verdict, freshVerdict, alternatives } = forecast;
    const status = [
      workshop.tuning && 'TUNING',
      fresh && survey?.margin !== 0 && 'too big for exact odds',
      workshop.unsaved ? 'not saved' : 'saved',
    ];
    this.element.setHeader(
      `Workshop · ${workshop.source.campaign.title}`,
      status.filter(Boolean).join(' · '),
    );
    const moreKeys = this.editor || this.held ? [] : [WORKSHOP_KEYS.pick, ...this.moreBindings()];
    this.element.update({
      draft,
      cursor,
      stat,
      typed: this.editor,
      covered: this.held,
      survey,
      fresh,
      puzzleTitle: workshop.puzzleTitle,
      verdict,
      freshVerdict,
      alternatives,
      moreKeys,
    });
  }

  bindings(): Binding[] {
    if (this.editor) return this.editorBindings(this.editor);
    const { front, workshop, cursor } = this;
    const { row } = cursor;
    const { length } = workshop.draft.enemies;
    const move = (key: string): void =>
      this.goTo(moved(row, key, length + 1, this.element.table.visibleRows, true));
    const sideways = (key: string): void =>
      this.goTo(row, (cursor.column + directionOf(key) + COLUMNS) % COLUMNS);
    const select = (index: number): void => this.goTo(Math.floor(index / COLUMNS), index % COLUMNS);
    return [
      ...[bind(KEYS.move, move), bind(KEYS.sideways, sideways), ...this.moreBindings()].map((each) => ({
        ...each,
        hidden: true,
      })),
      onRowClick('cell', row * COLUMNS + cursor.column, select, () => this.edit()),
      onClick('row', (index) => this.goTo(index)),
      onClick('value', (value) => this.change(withValue(workshop.draft, row, this.stat, value))),
      ...(this.column === 'name'
        ? []
        : [bind(WORKSHOP_KEYS.step, (key) => this.step('+='.includes(key) ? 1 : -1))]),
      bind(WORKSHOP_KEYS.add, () => this.add()),
      ...(row > 0 && length > 1 ? this.enemyBindings(row) : []),
      bind(WORKSHOP_KEYS.tune, () => (workshop.tuning ? undefined : askToTune(workshop))),
      bind(WORKSHOP_KEYS.save, () => save(workshop)),
      bind(KEYS.help, () => front.push(new WorkshopHelp(front, workshop.games))),
      bind(KEYS.back, () => askToLeave(workshop, () => front.remove(this))),
    ];
  }

  /** A digit on a number starts typing it. */
  other(key: Key): void | Promise<void> {
    const { text, submit } = key;
    if (!this.editor && this.holdsNumber && /^[\d０-９]/.test(text ?? '')) this.edit();
    const { editor } = this;
    if (!editor) return;
    editor.press(key);
    this.previewTyped(editor);
    if (submit) return this.submit(editor);
  }

  private moreBindings(): Binding[] {
    const { workshop } = this;
    const travel = (go: () => void) => (): void => {
      go();
      this.goTo(this.cursor.row);
    };
    return [
      bind(WORKSHOP_KEYS.type, () => this.edit()),
      ...workshop.games.map((game) => bind(keyOfGame(game), () => workshop.play(game))),
      ...(workshop.canUndo
        ? [
            bind(
              WORKSHOP_KEYS.undo,
              travel(() => workshop.undo()),
            ),
          ]
        : []),
      ...(workshop.canRedo
        ? [
            bind(
              WORKSHOP_KEYS.redo,
              travel(() => workshop.redo()),
            ),
          ]
        : []),
    ];
  }

  private enemyBindings(row: number): Binding[] {
    const { draft } = this.workshop;
    const shift = (key: string): void => {
      const to = Math.max(1, Math.min(draft.enemies.length, row + ('[<,'.includes(key) ? -1 : 1)));
      this.change(withEnemyMoved(draft, row, to), to);
    };
    return [
      bind(WORKSHOP_KEYS.remove, () => this.change(withoutEnemy(draft, row))),
      bind(WORKSHOP_KEYS.shift, shift),
    ];
  }

  private editorBindings(editor: FieldEditor): Binding[] {
    const step = (key: string): void => {
      const draft = this.stepped(this.preview ?? this.workshop.draft, directionOf(key) === 1 ? -1 : 1);
      editor.change(String(fighterAt(draft, this.cursor.row)[this.column]));
      editor.selected = true;
      this.preview = draft;
    };
    const then = (next: (key: string, index?: number) => void) => async (key: string, index?: number) => {
      await this.submit(editor);
      if (!this.editor) next(key, index);
    };
    const { row, column } = this.cursor;
    const across = then((key) => this.goTo(row, (column + directionOf(key) + COLUMNS) % COLUMNS));
    const click = then((_, index = 0) => this.goTo(Math.floor(index / COLUMNS), index % COLUMNS));
    return [
      ...(this.column === 'name' ? [] : [bind({ keys: ['up', 'down'], shown: '↑↓', label: 'change' }, step)]),
      bind(KEYS.choose, () => this.submit(editor), 'done'),
      bind({ keys: ['tab', 'shift-tab'], shown: 'Tab', label: 'next' }, across),
      onClick('cell', (index) => click('cell', index)),
      bind(
        { keys: ['escape'], shown: 'Esc', label: 'cancel' },
        () => void (this.editor = this.preview = undefined),
      ),
    ];
  }

  private goTo(row: number, column = this.cursor.column): void {
    this.cursor = { row: Math.min(row, this.workshop.draft.enemies.length), column };
  }

  private change(draft: Draft, row = this.cursor.row): void {
    this.workshop.change(draft);
    this.goTo(row);
  }

  private stepped(draft: Draft, direction: -1 | 1): Draft {
    return withStep(draft, this.cursor.row, this.column, direction);
  }

  private step(direction: -1 | 1): void {
    this.change(this.stepped(this.workshop.draft, direction));
  }

  private add(): void {
    const { draft } = this.workshop;
    if (draft.enemies.length >= MOST_ENEMIES)
      return this.front.session.notify(`The workshop takes at most ${grouped(MOST_ENEMIES)} enemies.`);
    this.workshop.change(withEnemyAfter(draft, this.cursor.row));
    this.goTo(this.cursor.row + 1, 0);
    this.edit();
  }

  private edit(): void {
    const { workshop, column, cursor } = this;
    const accept = (text: string): string | undefined => {
      const typed = typedValue(column, text);
      if ('problem' in typed) return typed.problem;
      return void workshop.change(withValue(workshop.draft, cursor.row, column, typed.value));
    };
    this.editor = new FieldEditor({ text: String(fighterAt(workshop.draft, cursor.row)[column]), accept });
  }

  private previewTyped({ text }: FieldEditor): void {
    const { column } = this;
    const typed = typedValue(column, text);
    const known = 'value' in typed && column !== 'name';
    this.preview = known ? withValue(this.workshop.draft, this.cursor.row, column, typed.value) : undefined;
  }

  private async submit(editor: FieldEditor): Promise<void> {
    if (await editor.submit()) this.editor = this.preview = undefined;
    else this.front.session.notify(editor.problem ?? '');
  }
}
