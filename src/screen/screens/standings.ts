import type { Cancel } from '../../engine/clock';
import type { PacedGame } from '../../engine/match/paced-game';
import { cycle } from '../../engine/menu-items';
import { NAMED_ON_BIG_SCREEN, type LiveStandings } from '../../engine/standings';
import { THEMES } from '../../storage/settings';
import type { BoardView } from '../game-view';
import { bind, KEYS, type Binding } from '../keymap';
import type { Screen } from '../screen';
import type { ScreenFront } from '../screen-front';
import { steeringBindings } from './debrief';
import { DebriefSlide } from './debrief-slide';
import { StandingsView } from './standings-view';

const THEME_KEY = { keys: ['t'], shown: 't', label: 'theme' };

/** A room on a projector: how to join, the clock, and the table or the board; or else the debrief. */
export class StandingsScreen implements Screen {
  private readonly view: StandingsView;
  private slide: DebriefSlide | undefined = undefined;
  private readonly stopWatching: Cancel;
  private board: { game: PacedGame; listed: number; view: BoardView; stopListening: Cancel } | undefined;

  constructor(
    private readonly front: ScreenFront,
    private readonly room: LiveStandings,
    /** Whether this terminal's player owns the room, and so may turn a debrief's pages here too. */
    private readonly isOwners: () => boolean = () => false,
  ) {
    this.view = new StandingsView({ screen: front.display });
    this.stopWatching = room.watch(() => front.redraw());
  }

  get element(): StandingsView | DebriefSlide {
    const { front, slide } = this;
    const { debrief } = this.room.standings();
    if (debrief !== slide?.debrief) {
      slide?.stop();
      this.slide = debrief && new DebriefSlide({ screen: front.display }, front, debrief);
    }
    return this.slide ?? this.view;
  }

  update(): void {
    const standings = this.room.standings();
    const listed = standings.namesAll ? Infinity : NAMED_ON_BIG_SCREEN;
    this.follow(standings.phase === 'playing' && !standings.closed ? standings.board : undefined, listed);
    if (this.slide) return this.slide.update();
    const signpost = this.front.session.hosting?.addresses.signpost(standings.code);
    this.view.update(standings, this.board !== undefined, signpost);
    this.board?.view.update();
  }

  bindings(): Binding[] {
    const { debrief } = this.room.standings();
    const theme = bind(THEME_KEY, () => this.nextTheme());
    if (debrief && this.isOwners()) return [theme, ...steeringBindings(debrief)];
    return [theme, bind({ ...KEYS.exit, keys: KEYS.back.keys }, () => this.front.exit())];
  }

  leave(): void {
    this.stopWatching();
    this.slide?.stop();
    this.follow(undefined, 0);
  }

  /** The theme is not stored with the player: what suits a projector need not suit its owner's laptop. */
  private nextTheme(): void {
    const { session } = this.front;
    session.settings = { ...session.settings, theme: cycle(THEMES, session.settings.theme, 1) };
    session.bus.emit('settings');
    this.front.redraw();
  }

  private follow(game: PacedGame | undefined, listed: number): void {
    const { front, board } = this;
    if (game === board?.game && (!board || listed === board.listed)) return;
    board?.stopListening();
    board?.view.stop();
    board?.view.detach();
    const view = game && front.screensOf(game.definition).createBoard?.(front, game, listed);
    this.board = view && {
      game,
      listed,
      view,
      stopListening: game.bus.listen('change', () => front.redraw()),
    };
    if (view) this.view.stage.append(view);
    front.display.invalidate();
  }
}
