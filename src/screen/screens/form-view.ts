import { fitsScenery, LEAST_PICTURED_COLUMNS, type Scenery } from '../scenery';
import type { ScreenFront } from '../screen-front';
import type { ItemList } from '../widgets/item-list';
import { Widget } from '../widgets/widget';
import { DialogView } from './dialog-view';
import type { MenuState, MenuView } from './menu-view';

/** A question with the window to itself. A picture fills any room below the question. */
export class FormView extends Widget implements MenuView {
  private readonly question: DialogView;
  private readonly scenery: Scenery;
  readonly list: ItemList;

  constructor(front: ScreenFront) {
    super({ screen: front.display });
    this.question = new DialogView(front, this);
    this.list = this.question.list;
    this.scenery = front.createScenery(this);
  }

  update(state: MenuState): void {
    const height = this.question.fill(state);
    const top = height + 2;
    const pictured = this.width >= LEAST_PICTURED_COLUMNS && fitsScenery(this, this.height - top);
    this.question.place({ top: pictured ? 1 : (this.height - height) >> 1, height });
    this.scenery.showIf(pictured)?.place({ top }).setSubject(state.game);
  }
}
