import type { Cancel } from '../../engine/clock';
import type { PacedGame } from '../../engine/match/paced-game';
import { cycle } from '../../engine/menu-items';
import type { LiveStandings } from '../../engine/standings';
import { THEMES } from '../../storage/settings';
import type { BoardView } from '../game-view';
import { bind, KEYS, type Binding } from '../keymap';
import type { Screen } from '../screen';
import type { ScreenFront } from '../screen-front';
import { StandingsView } from './standings-view';

const THEME_KEY = { keys: ['t'], shown: 't', label: 'theme' };

/** A room on a projector: how to join, the clock, and the table or the board. */
export class StandingsScreen implements Screen {
  readonly element: StandingsView;
  private readonly stopWatching: Cancel;
  private board: { game: PacedGame; view: BoardView; stopListening: Cancel } | undefined;

  constructor(
    private readonly front: ScreenFront,
    private readonly room: LiveStandings,
  ) {
    this.element = new StandingsView({ screen: front.display });
    this.stopWatching = room.watch(() => front.redraw());
  }

  update(): void {
    const standings = this.room.standings();
    this.follow(standings.phase === 'playing' && !standings.closed ? standings.board : undefined);
    const signpost = this.front.session.hosting?.addresses.signpost(standings.code);
    this.element.update(standings, this.board !== undefined, signpost);
    this.board?.view.update();
  }

  bindings(): Binding[] {
    return [
      bind(THEME_KEY, () => this.nextTheme()),
      bind({ ...KEYS.exit, keys: KEYS.back.keys }, () => this.front.exit()),
    ];
  }

  leave(): void {
    this.stopWatching();
    this.follow(undefined);
  }

  /** The theme is not stored: what suits a projector need not suit its owner's laptop. */
  private nextTheme(): void {
    const { session } = this.front;
    session.settings = { ...session.settings, theme: cycle(THEMES, session.settings.theme, 1) };
    this.front.redraw();
  }

  private follow(game: PacedGame | undefined): void {
    const { front, board } = this;
    if (game === board?.game) return;
    board?.stopListening();
    board?.view.stop();
    board?.view.detach();
    const view = game && front.screensOf(game.definition).createBoard?.(front, game);
    this.board = view && { game, view, stopListening: game.bus.listen('change', () => front.redraw()) };
    if (view) this.element.stage.append(view);
    front.display.invalidate();
  }
}
