import type { Menu } from '../engine/menu';
import type { Session } from '../engine/session';
import type { GameEntry } from '../games/entry';
import type { ScreensByGame } from '../screen/game-view';
import { ScreenManager, type FullScreenTerminal } from '../screen/manager';
import { mainMenu } from './main-menu';
import { ScoresScreen } from './top5-screen';

export async function loadScreens(games: readonly GameEntry[]): Promise<ScreensByGame> {
  return new Map(await Promise.all(games.map(async (game) => [game.name, await game.screens()] as const)));
}

/** The arcade's menus on the full screen. */
export class FullScreenApp extends ScreenManager {
  constructor(
    session: Session,
    terminal: FullScreenTerminal,
    private readonly games: readonly GameEntry[],
    screens: ScreensByGame,
  ) {
    super(session, terminal, screens);
  }

  showScores(): Promise<void> {
    return this.push(new ScoresScreen(this));
  }

  protected mainMenu(): Menu {
    return mainMenu(this, this.games);
  }
}
