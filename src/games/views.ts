import type { GameName } from '../storage/formats/games';
import { BattleView } from './battle/view';
import { QuestView } from './quest/view';
import { RaceView } from './race/view';
import type { GameView, ViewContext } from '../screen/game-view';

const VIEWS: { readonly [G in GameName]: new (context: ViewContext<G>) => GameView<G> } = {
  race: RaceView,
  battle: BattleView,
  quest: QuestView,
};

export function viewOf<G extends GameName>(context: ViewContext<G>): GameView<G> {
  return new VIEWS[context.game.record.game](context);
}
