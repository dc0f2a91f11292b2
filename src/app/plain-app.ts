import type { Menu } from '../engine/front';
import { PlainFront } from '../plain/front';
import { mainMenu } from './main-menu';
import { scoresMenu } from './top5-menu';

/** The arcade's menus in plain mode. */
export class PlainApp extends PlainFront {
  showScores(): Promise<void> {
    return this.open(scoresMenu(this));
  }

  protected mainMenu(): Menu {
    return mainMenu(this);
  }
}
