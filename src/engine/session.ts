import type { GameRecord } from '../storage/formats/games';
import type { Player } from '../storage/player';
import { DEFAULT_SETTINGS, delaySetting, type Settings } from '../storage/settings';
import { Store } from '../storage/store';
import { causeOf, isSystemError, UserError } from '../text/errors';
import type { Addresses } from './addresses';
import type { Arcade } from './arcade';
import { Bus } from './bus';
import { guardedClock, type Clock } from './clock';
import type { GameDefinition } from './definition';
import type { Match, Seat } from './match/match';
import type { PacedGame } from './match/paced-game';
import type { Item, Menu, Shortcut } from './menu';
import { shareOf, type Share } from './share';
import type { LiveStandings } from './standings';
import { RetryingWriter } from './saving/retrying-writer';

/** Command-line options that outrank the settings for one session. */
export interface LaunchOptions {
  readonly seed?: string;
  readonly delay?: number;
  readonly auto?: boolean;
  readonly name?: string;
}

/** What a server adds to a session. */
export interface Hosting {
  readonly addresses: Addresses;
  /** Whether the visitor came by a link, and so has no use for an `ssh` command. */
  readonly inBrowser: boolean;
  /** The visitor's display name, which is unique on the server. */
  name(): string;
  /** Resolves to an error message if the name is refused. */
  rename(name: string): Promise<string | undefined>;
  lobby(): Menu;
  /** The main menu's lines for the visitor's kept rooms and their homework. */
  ownRooms(): Promise<Item[]>;
  /** "Not you?", in a browser, which may be a shared computer's. */
  readonly signOut: Item | undefined;
  /** The player's SSH keys and browsers. */
  keys(): Menu;
  /** Challenges the opponent of a finished duel again. */
  rematch(record: GameRecord): void | Promise<void>;
}

/** The room that a visitor is in. */
export interface RoomPresence {
  /** Repeats the owner's trial of a chosen puzzle, which is the only game in a room with an ending of its own. */
  tryAgain(): Promise<void>;
  /** The room's menu, which replaces the main menu. */
  menu(): Menu;
  /** The time left and the player's place, while a round runs. */
  readonly status: string;
  /** A sign for the top line, while the room cannot be stored. */
  readonly warning: string | undefined;
  /** The latest cheer, while it lasts. */
  readonly cheer: string | undefined;
  readonly shortcuts: readonly Shortcut[];
  /** Whether a game belongs to the round that is running. */
  isPlaying(game: PacedGame): boolean;
  isHomework(game: PacedGame): boolean;
}

export interface SessionOptions {
  readonly player: Player;
  readonly launch?: LaunchOptions;
  readonly hosting?: Hosting;
  /** The arcade's, by default. */
  readonly clock?: Clock;
  /** Called with an error that is a bug in the program, to end the session. */
  fail(error: unknown): void;
}

export const ANNOUNCEMENT_MS = 10_000;

/** One player at one terminal. */
export class Session {
  readonly bus = new Bus<{
    notice: [];
    retracted: [notice: string];
    settings: [];
    seat: [];
    room: [];
    watch: [PacedGame | undefined];
  }>();
  readonly player: Player;
  readonly store: Store;
  readonly clock: Clock;
  launch: LaunchOptions;
  readonly hosting: Hosting | undefined;
  settings: Settings = DEFAULT_SETTINGS;
  /** The match being played. */
  ownSeat: Seat | undefined = undefined;
  room: RoomPresence | undefined = undefined;
  /** The room whose big screen this terminal is. */
  projecting: LiveStandings | undefined = undefined;
  /** The replay or the other people's match on this screen. */
  watching: PacedGame | undefined = undefined;

  /** Resolves when every match that was left is saved. */
  left: Promise<void> = Promise.resolve();

  private unstored: Partial<Settings> | undefined = undefined;
  private readonly settingsWriter: RetryingWriter;
  /** The latest line to share of each game. */
  private readonly shares = new Map<string, string>();
  /** Whether a game has been begun since the latest was finished. */
  private hasUnfinished = false;
  private notices: string[] = [];
  private announced: { message: string; until: number }[] = [];

  private constructor(
    readonly arcade: Arcade,
    private readonly options: SessionOptions,
  ) {
    const { disk, hosted, games } = arcade;
    this.player = options.player;
    this.launch = options.launch ?? {};
    this.hosting = options.hosting;
    this.bus.listen('watch', (game) => (this.watching = game));
    this.clock = guardedClock(options.clock ?? arcade.clock, options.fail);
    const shown = (file: string): string =>
      hosted ? `${file.split('/').at(-1)} on the server` : disk.pathOf(file);
    const notify = (message: string): void => this.notify(message);
    this.store = new Store({ disk, shown, notify }, this.player, games.formats);
    this.settingsWriter = new RetryingWriter(arcade.backlog, {
      failed: (error, cause, isFirstFailure) => {
        if (isFirstFailure) this.notify(`Cannot save the settings: ${cause}`);
        return isSystemError(error) ? { player: this.player.id } : undefined;
      },
    });
  }

  static async open(arcade: Arcade, options: SessionOptions): Promise<Session> {
    const session = new Session(arcade, options);
    [session.settings] = await Promise.all([session.store.settings.load(), session.loadCalendar()]);
    return session;
  }

  get name(): string {
    return this.hosting?.name() ?? this.launch.name ?? this.settings.name;
  }

  /** Rereads the time zone, which the host may have changed. A server hears of a change at once, and skips this. */
  async loadCalendar(): Promise<void> {
    const { hosted, calendar } = this.arcade;
    // A directory that cannot be read is reported by whatever else needs it.
    if (!hosted) await calendar.load(this.store.access).catch(() => undefined);
  }

  delayFor({ name, delay }: GameDefinition): number {
    return this.launch.delay ?? (this.settings[delaySetting(name)] as number | undefined) ?? delay.seconds;
  }

  /** Applies settings at once, and stores them in the background. */
  change(changes: Partial<Settings>): void {
    this.settings = { ...this.settings, ...changes };
    this.bus.emit('settings');
    this.unstored = { ...this.unstored, ...changes };
    void this.settingsWriter.write(() => this.storeChanges());
  }

  /** Like `change`, for a convenience that the player did not ask to keep: a failed write is neither told nor retried. */
  remember(changes: Partial<Settings>): void {
    this.settings = { ...this.settings, ...changes };
    void this.arcade.backlog.track(this.store.settings.change(changes).catch(() => undefined));
  }

  /** Drops a command-line option, once the player has chosen otherwise. */
  forget(option: keyof LaunchOptions): void {
    this.launch = { ...this.launch, [option]: undefined };
  }

  notify(message: string): void {
    if (!this.notices.includes(message)) this.notices.push(message);
    this.bus.emit('notice');
  }

  /** A notice that survives keystrokes for a while, so that a player in the middle of a game sees it too. */
  announce(message: string): void {
    const now = this.clock.now();
    this.announced = [
      ...this.announced.filter(({ until }) => until > now),
      { message, until: now + ANNOUNCEMENT_MS },
    ];
    this.notify(message);
  }

  /** Takes back a notice that is no longer true. */
  retract(message: string): void {
    this.notices = this.notices.filter((notice) => notice !== message);
    this.bus.emit('retracted', message);
  }

  outlastsKeys(notice: string): boolean {
    return this.announced.some(({ message, until }) => message === notice && until > this.clock.now());
  }

  /** The notices not yet shown. */
  takeNotices(): string[] {
    return this.notices.splice(0);
  }

  finished({ match, index }: Seat): void {
    const changes = match.definition.afterFirstGame ?? {};
    const isNew = Object.keys(changes).some((key) => this.settings[key] !== changes[key]);
    if (isNew && !match.isAutomatic(index)) this.change(changes);
    this.hasUnfinished = false;
    const ending = match.endingFor(index);
    const share = ending && shareOf(this, ending);
    if (share) this.keepToShare(share);
  }

  keepToShare({ game, line }: Share): void {
    this.shares.set(game, line);
  }

  /** What to print once a full screen has closed, which takes its lines with it. */
  get linesToShare(): string[] {
    const lines = [...this.shares.values()];
    return this.hasUnfinished && lines.length > 0 ? ['Finished earlier:', ...lines] : lines;
  }

  /** Whether a match that the player leaves, or has left, is under Continue. */
  canContinue(match: Match | undefined): boolean {
    return match !== undefined && !match.over && match.saving.is === 'saved' && !this.player.guest;
  }

  sit(match: Match, index: number): Seat {
    const ownSeat = (this.ownSeat = match.sit(index, (message) => this.notify(message)));
    this.hasUnfinished = true;
    this.bus.emit('seat');
    return ownSeat;
  }

  /**
   * Leaves the match being played, and resolves when that match is saved. A player who is `cutOff`, as by a lost
   * connection, keeps even a game without a move; so does a player who has begun to put a choice together.
   */
  leaveMatch({ cutOff = false } = {}): Promise<void> {
    const { ownSeat } = this;
    if (ownSeat) {
      this.ownSeat = undefined;
      this.bus.emit('seat');
      const saved = ownSeat.leave(!cutOff && this.arcade.drafts.of(ownSeat) === undefined);
      this.left = Promise.all([this.left, saved]).then(() => undefined);
    }
    return this.left;
  }

  /** A failure that the player can understand becomes a notice; any other ends the session. */
  report(error: unknown): void {
    if (error instanceof UserError) this.notify(error.message);
    else if (isSystemError(error)) this.notify(`Cannot use the save directory: ${causeOf(error)}.`);
    else this.options.fail(error);
  }

  /** Stores every change that is not stored yet, so one write may do the work of those queued behind it. */
  private async storeChanges(): Promise<void> {
    const changes = this.unstored;
    if (changes) await this.store.settings.change(changes);
    if (this.unstored === changes) this.unstored = undefined;
  }
}
