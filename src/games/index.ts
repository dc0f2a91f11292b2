import type { GameName, GameRecord } from '../storage/formats/games';
import { battle } from './battle/definition';
import type { GameDefinition } from '../engine/definition';
import { quest } from './quest/definition';
import { race } from './race/definition';

const KINDS: { readonly [G in GameName]: GameDefinition<G> } = { race, battle, quest };

export function definitionOf<G extends GameName>(record: Pick<GameRecord<G>, 'game'>): GameDefinition<G> {
  return KINDS[record.game];
}
