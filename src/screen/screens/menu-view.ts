import type { Page } from '../../engine/menu';
import type { Box } from '../terminal/blessed';
import type { ItemList } from '../widgets/item-list';
import type { FieldEditor } from './field';

export interface MenuState {
  readonly page: Page;
  readonly selected: number;
  readonly editor: FieldEditor | undefined;
  readonly covered: boolean;
  /** The game that the chosen item is about. */
  readonly game: string | undefined;
}

export interface MenuView extends Box {
  readonly list: ItemList;
  update(state: MenuState): void;
}
