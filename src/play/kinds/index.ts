import type { GameName, GameRecord } from '../../storage/formats/games';
import { battle } from './battle';
import type { Kind } from './kind';
import { quest } from './quest';
import { race } from './race';

const KINDS: { readonly [G in GameName]: Kind<G> } = { race, battle, quest };

export function kindOf<G extends GameName>(record: Pick<GameRecord<G>, 'game'>): Kind<G> {
  return KINDS[record.game];
}
