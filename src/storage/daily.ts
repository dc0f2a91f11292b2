import * as v from 'valibot';
import { Document } from './document';
import { day, type Format } from './formats/format';
import { folderOf } from './player';
import type { Store } from './store';

/** The dates on which a player began, and finished, the attempt that counts. */
export type DailyAttempts = Readonly<Record<'begun' | 'finished', readonly string[]>>;

export const NO_ATTEMPTS: DailyAttempts = { begun: [], finished: [] };

export const ATTEMPTS_FORMAT: Format<DailyAttempts> = {
  name: 'daily',
  upgrades: [],
  schema: v.object({ begun: v.array(day), finished: v.array(day) }),
};

/** Each daily game has a file of its own. */
export function attemptsOf({ access, player }: Store, file: string): Document<DailyAttempts> {
  return new Document(access, `${folderOf(player)}/${file}.json`, ATTEMPTS_FORMAT);
}
