import type { GameName } from '../../storage/formats/games';
import { BattleView } from './battle';
import { QuestView } from './quest';
import { RaceView } from './race';
import type { GameView, Table } from './view';

const VIEWS: { readonly [G in GameName]: new (table: Table<G>) => GameView<G> } = {
  race: RaceView,
  battle: BattleView,
  quest: QuestView,
};

export function viewOf<G extends GameName>(table: Table<G>): GameView<G> {
  return new VIEWS[table.show.record.game](table);
}
