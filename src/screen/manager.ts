import { cancelAll, type Cancel } from '../engine/clock';
import type { GameDefinition } from '../engine/definition';
import type { Departure, Frontend, MainMenu } from '../engine/front';
import type { Seat } from '../engine/match/match';
import type { PacedGame } from '../engine/match/paced-game';
import type { Action, Menu } from '../engine/menu';
import type { NewGame } from '../engine/new-game';
import type { Session } from '../engine/session';
import type { GameScreens } from './game-view';
import { KeyQueue, type Press } from './key-queue';
import { bindingFor } from './keymap';
import { Painter, type Terminal } from './painter';
import { Pointer, runMouse } from './pointer';
import type { Scenery } from './scenery';
import type { Screen } from './screen';
import type { ScreenFront } from './screen-front';
import { GameScreen } from './screens/game';
import { MenuScreen } from './screens/menu';
import type { Box, Display } from './terminal/blessed';
import { KeyReader, type Key } from './terminal/keys';
import { Window } from './widgets/window';

export interface FullScreenTerminal extends Terminal {
  /** Called on Ctrl-Z. Only a local terminal can be suspended. */
  suspend?(): void;
}

/** What the manager shows. */
export interface App {
  readonly mainMenu: MainMenu;
  /** By the name of the game. */
  readonly screens: ReadonlyMap<string, GameScreens>;
  createScenery(parent: Box, front: Frontend): Scenery;
}

/** The full-screen front end of one terminal: a stack of screens, with the keys going to the top screen. */
export class ScreenManager implements Frontend, ScreenFront {
  readonly can = { redraw: true, point: true };
  readonly done: Promise<Departure>;
  readonly display: Display;
  direct = true;
  stopped = false;

  private resolveDone: (why: Departure) => void = () => undefined;
  private stack: Screen[] = [];
  private notices: string[] = [];
  /** The display's `layout` at the last full update, or -1 if another is due. */
  private updatedIn = -1;
  private lastPressed: Screen | undefined;
  private unseen: Screen | undefined = undefined;
  private readonly painter: Painter;
  private readonly window: Window;
  private readonly pointer: Pointer;
  private readonly reader: KeyReader;
  private readonly keys: KeyQueue;
  private readonly stopListening: Cancel;

  constructor(
    readonly session: Session,
    private readonly terminal: FullScreenTerminal,
    private readonly app: App,
  ) {
    this.done = new Promise((resolve) => (this.resolveDone = resolve));
    this.painter = new Painter(session, terminal, () => this.update());
    this.display = this.painter.display;
    this.window = new Window({ parent: this.display });
    this.pointer = new Pointer(session.clock, this.window);
    this.reader = new KeyReader(session.clock, (key) => this.receive(key));
    this.keys = new KeyQueue(
      session.clock,
      (press) => this.handle(press),
      (error) => session.report(error),
      () => this.settle(),
    );
    this.stopListening = cancelAll(
      session.bus.listen('notice', () => this.redraw()),
      session.bus.listen('retracted', (retracted) => {
        this.notices = this.notices.filter((notice) => notice !== retracted);
        this.redraw();
      }),
      session.bus.listen('settings', () => this.redraw()),
    );
  }

  /** Whether a key's work, such as loading or saving, is still under way. */
  get busy(): boolean {
    return this.keys.busy;
  }

  get passingTime(): boolean {
    return this.stack.at(-1)?.interruptsWork === true;
  }

  start(first: Action): void {
    this.keys.run(async () => first());
  }

  input(text: string): void {
    if (!this.stopped) this.reader.read(text);
  }

  endInput(): void {
    this.stop();
  }

  drained(): void {
    this.painter.drained();
  }

  resize(columns: number, rows: number): void {
    this.painter.setSize(columns, rows);
    this.changed();
  }

  /** Gives the terminal back for a while, and resolves when the game is saved. */
  async suspend(): Promise<void> {
    this.painter.leave();
    this.changed();
    await this.session.ownSeat?.match.save();
  }

  resume(): void {
    if (this.stopped) return;
    this.painter.comeBack();
    this.changed();
  }

  copy(text: string): void {
    this.painter.copy(text);
  }

  redraw(): void {
    this.updatedIn = -1;
    this.redrawHeader();
  }

  redrawHeader(): void {
    if (this.stack.length > 0) this.painter.request();
  }

  async push(screen: Screen): Promise<void> {
    await this.load(screen);
    this.swap([], screen);
  }

  dismissNotices(): void {
    this.notices = this.notices.filter((notice) => this.session.outlastsKeys(notice));
  }

  remove(screen: Screen): void {
    if (!this.stack.includes(screen)) return;
    this.swap([screen]);
    const top = this.stack.at(-1);
    this.keys.run(() => (top ? top.refresh?.() : this.settle()));
  }

  replace(screen: Screen, by: Screen): void {
    const index = this.stack.indexOf(screen);
    if (index >= 0) this.stack.splice(index, 0, by);
    this.swap([index >= 0 ? screen : by]);
  }

  open(menu: Menu): Promise<void> {
    const top = this.stack.at(-1);
    return this.push(new MenuScreen(this, menu, top instanceof MenuScreen ? top.game : undefined));
  }

  close(menu: Menu): void {
    const screen = this.stack.find((each) => each instanceof MenuScreen && each.menu === menu);
    if (screen) this.remove(screen);
  }

  async home(): Promise<void> {
    this.direct = false;
    // The menu can only offer a game that is saved.
    await this.session.leaveMatch();
    const kept = this.stack.findLast(({ outlastsGames }) => outlastsGames);
    if (kept) {
      await kept.refresh?.();
      return this.swap(this.aboveKept());
    }
    const screen = new MenuScreen(this, this.app.mainMenu(this));
    await this.load(screen);
    this.swap(this.stack, screen);
  }

  play(ownSeat: Seat): void {
    const leaving = this.aboveKept();
    if (leaving.length < this.stack.length) this.direct = false;
    this.swap(leaving, new GameScreen(this, ownSeat.match, ownSeat));
  }

  watch(game: PacedGame): void {
    this.swap([], new GameScreen(this, game));
  }

  playUnseen(ownSeat: Seat): void {
    this.play(ownSeat);
    this.unseen = this.stack.at(-1);
    this.painter.withhold();
    this.updateHolds();
  }

  reveal(): void {
    this.unseen = undefined;
    this.painter.sendWithheld();
    this.updateHolds();
  }

  showDealing(newGame: NewGame, backOut: () => void): Cancel | undefined {
    const definition = this.session.arcade.games.definitionOf(newGame);
    const screen = this.screensOf(definition).createDealing?.(this, newGame, backOut);
    if (screen) this.swap([], screen);
    return screen && (() => this.remove(screen));
  }

  screensOf({ name, rules }: GameDefinition): GameScreens {
    const screens = this.app.screens.get(name);
    if (!screens) throw new RangeError(`${name} has no screens`);
    return screens.olderRules?.[rules] ?? screens;
  }

  createScenery(parent: Box): Scenery {
    return this.app.createScenery(parent, this);
  }

  exit(): void {
    this.stop('exit');
  }

  stop(why: Departure = 'stopped'): void {
    if (this.stopped) return;
    this.stopped = true;
    // `stop` also runs after a crash, when any part may fail again. One failure must not skip the other parts.
    const parts = [
      () => this.painter.leave(),
      () => this.reader.stop(),
      () => this.stopListening(),
      () => this.swap(this.stack),
      () => this.session.leaveMatch({ cutOff: why === 'stopped' }),
    ];
    const attempts = parts.map(async (part) => part());
    void Promise.allSettled(attempts).then((results) => {
      for (const result of results) if (result.status === 'rejected') this.session.report(result.reason);
      this.resolveDone(why);
    });
  }

  /** The screens that a game replaces. */
  private aboveKept(): Screen[] {
    return this.stack.slice(this.stack.findLastIndex(({ outlastsGames }) => outlastsGames) + 1);
  }

  private async load(screen: Screen): Promise<void> {
    try {
      await screen.refresh?.();
    } catch (error) {
      screen.leave?.();
      throw error;
    }
  }

  private swap(leaving: readonly Screen[], entering?: Screen): void {
    this.stack = this.stack.filter((screen) => !leaving.includes(screen));
    for (const screen of leaving) screen.leave?.();
    if (this.unseen && leaving.includes(this.unseen)) {
      this.unseen = undefined;
      this.painter.dropWithheld();
    }
    if (entering && !this.stopped) this.stack.push(entering);
    else entering?.leave?.();
    this.changed();
  }

  private changed(): void {
    this.updateHolds();
    this.redraw();
  }

  private updateHolds(): void {
    for (const screen of this.stack) screen.setHeld?.(screen !== this.stack.at(-1) || !this.painter.visible);
  }

  private settle(): void {
    // Work that was under way when the terminal closed may since have seated the player in a match.
    if (this.stopped) void this.session.leaveMatch();
    else if (this.stack.length === 0 && !this.keys.busy) this.stop('finished');
    this.redraw();
  }

  private receive(key: Key): void {
    if (this.stopped) return;
    if (key.name === 'ctrl-c') this.stop('interrupt');
    else if (key.name === 'ctrl-z') this.terminal.suspend?.();
    else if (key.name === 'ctrl-l') this.painter.repaint();
    else if (!this.painter.visible || (key.at && !this.session.settings.mouse)) return;
    else if (key.name === 'click' && key.at) this.deliver({ ...key, click: this.pointer.click(key.at) });
    else this.deliver(key);
  }

  private deliver(key: Key & Pick<Press, 'click'>): void {
    const top = this.stack.at(-1);
    const name = key.click?.target?.name ?? key.name;
    const binding = top?.interruptsWork ? bindingFor(top.bindings(), name) : undefined;
    if (!binding) return this.keys.add(key);
    this.keys.dropWaiting();
    this.keys.run(() => binding.run(name));
  }

  private handle(press: Press): void | Promise<void> {
    const top = this.stack.at(-1);
    // The window may have shrunk while the key waited in the queue.
    if (!top || this.painter.tooSmall) return;
    if (press.repeated && top.ignoresKeyRepeat && top !== this.lastPressed) return;
    this.lastPressed = top;
    // Keys do not wait for frames, but what a key does may depend on the layout.
    if (this.painter.fitDisplay() || this.window.topScreen !== top.element) this.layOut();
    if (press.name !== 'paste') this.dismissNotices();
    this.redraw();
    if (press.at) return runMouse(top, press);
    const binding = bindingFor(top.bindings(), press.name);
    return binding ? binding.run(press.name) : top.other?.(press);
  }

  /** Brings all elements up to date, just before a frame. */
  private update(): void {
    const { stack, window, display } = this;
    if (this.updatedIn === display.layout) return stack.forEach((screen) => screen.updateHeader?.());
    // Not afterwards, because updating may move elements, which then need another update.
    this.updatedIn = display.layout;
    window.setTooSmall(this.painter.tooSmall, this.session);
    if (this.painter.tooSmall) return;
    this.layOut();
    const fresh = this.session.takeNotices();
    this.notices = window.showNotices([...this.notices.filter((old) => !fresh.includes(old)), ...fresh]);
    const keys =
      stack
        .at(-1)
        ?.bindings()
        .filter(({ hidden }) => !hidden) ?? [];
    window.setKeys(keys);
    this.painter.controls?.setKeys(keys);
  }

  /** Attaches the screens that can be seen and has them update their elements. The others are detached. */
  private layOut(): void {
    const lowest = this.stack.findLastIndex((screen) => !screen.overlay);
    const shown = this.stack.slice(Math.max(0, lowest));
    this.window.setScreens(shown.map(({ element }) => element));
    for (const screen of shown) screen.update();
  }
}
