import type { Menu } from '../engine/menu';
import type { Session } from '../engine/session';
import type { GameEntry } from '../games/entry';
import { PlainFront, type PlainOptions } from '../plain/front';
import { mainMenu } from './main-menu';
import { scoresMenu } from './top5-menu';

/** The arcade's menus in plain mode. */
export class PlainApp extends PlainFront {
  constructor(
    session: Session,
    options: PlainOptions,
    private readonly games: readonly GameEntry[],
  ) {
    super(session, options);
  }

  showScores(): Promise<void> {
    return this.open(scoresMenu(this));
  }

  protected mainMenu(): Menu {
    return mainMenu(this, this.games);
  }
}
