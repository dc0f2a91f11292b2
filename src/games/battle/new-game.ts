import type { NewGame } from '../../engine/new-game';
import type { Campaign } from '../../input/campaigns';
import type { BattleTypes } from './schema';

export function newBattle({ id, title, cast, portraits }: Campaign, player: string): NewGame<BattleTypes> {
  return { game: 'battle', setup: () => ({ campaign: id, title, player, cast, portraits }) };
}
