import path from 'node:path';
import { loadApp } from '../../src/app/main-menu';
import { Arcade } from '../../src/engine/arcade';
import type { Front } from '../../src/engine/front';
import type { GameList } from '../../src/engine/game-list';
import { Session, type LaunchOptions } from '../../src/engine/session';
import { GAMES } from '../../src/games';
import { ScreenManager } from '../../src/screen/manager';
import { DOUBLE_CLICK_MS } from '../../src/screen/mouse';
import { ESCAPE_WAIT_MS } from '../../src/screen/terminal/keys';
import { profileOf } from '../../src/screen/terminal/profile';
import { DEFAULT_LIMITS } from '../../src/server/limits';
import { localPlayer } from '../../src/storage/player';
import { FakeClock } from './clock';
import { clickOn, Emulator, KEY, until } from './emulator';
import { GAME_LIST } from './games';
import { InlineWorkers } from './inline-workers';
import { ROOT, scratchFolder } from './scratch';

const LONGEST_WAIT_MS = 6 * 3_600_000;

export interface SeatOptions extends LaunchOptions {
  games?: GameList;
  saves?: string;
  clock?: FakeClock;
  user?: string;
  columns?: number;
  rows?: number;
  env?: Record<string, string>;
  /** What opens first; the main menu by default. */
  first?: (front: Front) => Promise<void>;
}

export function testArcade({
  saves = scratchFolder(),
  clock = new FakeClock(),
  hosted = false,
  games = GAME_LIST,
  mostKiB = DEFAULT_LIMITS.maxCampaign,
}: SeatOptions & { hosted?: boolean; mostKiB?: number } = {}) {
  return new Arcade({
    games,
    saves,
    clock,
    hosted,
    hostedReading: hosted ? { mostKiB } : undefined,
    assets: path.join(ROOT, 'assets'),
    workers: new InlineWorkers(),
  });
}

export async function testSession(options: SeatOptions, fail: (error: unknown) => void) {
  const { seed, delay, auto, name, user = 'alice' } = options;
  return Session.open(testArcade(options), {
    player: localPlayer(user),
    launch: { seed, delay, auto, name },
    fail,
  });
}

/** A person at a terminal: the whole arcade in this process, on an emulator and a fake clock. */
export class Seat extends Emulator {
  manager!: ScreenManager;
  session!: Session;
  clock!: FakeClock;
  saves!: string;
  /** Whether the terminal says that it cannot keep up. */
  behind = false;
  private failure: unknown;
  private lastClick = '';

  static async open(options: SeatOptions = {}) {
    const {
      columns = 80,
      rows = 24,
      env = { TERM: 'xterm-256color', LANG: 'C.UTF-8' },
      first = (front) => front.home(),
    } = options;
    const seat = new Seat(columns, rows);
    seat.session = await testSession(options, (error) => (seat.failure ??= error));
    seat.clock = seat.session.arcade.clock as FakeClock;
    seat.saves = seat.session.arcade.disk.root;
    const write = (text: string) => (seat.write(text), !seat.behind);
    seat.manager = new ScreenManager(
      seat.session,
      { profile: profileOf(env), columns, rows, write },
      await loadApp(GAMES),
    );
    seat.manager.start(() => first(seat.manager));
    await seat.settle();
    return seat;
  }

  /** Waits until nothing more happens without a key or the passing of time. Rethrows any fault of the program. */
  async settle() {
    const quiet = () => !this.manager.busy && !this.clock.workWaiting && !this.session.ownSeat?.match.storing;
    do {
      await until(quiet, () => this.text);
      await this.session.arcade.disk.idle();
      await new Promise(setImmediate);
    } while (!quiet());
    if (this.failure) throw this.failure;
  }

  /** Presses keys one by one, as bytes. */
  async press(...keys: string[]) {
    for (const key of keys) {
      this.manager.input(key);
      if (key === KEY.escape) this.clock.advance(ESCAPE_WAIT_MS);
      await this.settle();
    }
  }

  /** Clicks on the start of each text in turn, and never so fast that two make a double click. */
  async click(...texts: (string | RegExp)[]) {
    for (const text of texts) {
      const click = clickOn(...this.find(text));
      if (click === this.lastClick) await this.wait(DOUBLE_CLICK_MS);
      await this.press((this.lastClick = click));
    }
  }

  async wait(ms: number) {
    const end = this.clock.time + ms;
    while (this.clock.fireNext(end)) await this.settle();
    this.clock.time = end;
  }

  /** Lets time pass until the screen shows something, calling `look` at every frame on the way. */
  async waitFor(wanted: string | RegExp, look: () => void = () => undefined) {
    // The main menu's clock ticks for ever.
    const limit = this.clock.time + LONGEST_WAIT_MS;
    await until(
      async () => {
        for (look(); !this.shows(wanted) && this.clock.fireNext(limit); look()) await this.settle();
        await this.settle();
        return this.shows(wanted);
      },
      () => `for ${wanted} on:\n${this.text}`,
    );
  }

  /** Moves to the menu item that starts with `label`. */
  async moveTo(label: string) {
    for (let moves = 0; !this.selected?.startsWith(label); moves++) {
      if (moves > 60) throw new Error(`No item "${label}" on:\n${this.text}`);
      await this.press(KEY.down);
    }
  }

  async choose(...labels: string[]) {
    for (const label of labels) {
      await this.moveTo(label);
      await this.press(KEY.enter);
    }
  }

  async resize(columns: number, rows: number) {
    this.terminal.resize(columns, rows);
    this.manager.resize(columns, rows);
    await this.settle();
  }

  async leave() {
    this.manager.stop();
    await this.manager.done;
    await this.session.arcade.disk.idle();
  }
}
