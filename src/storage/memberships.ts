import * as v from 'valibot';
import { Document, type Access } from './document';
import type { Format } from './formats/format';
import { folderOf, type Player } from './player';
import { ROOM_CODE } from './rooms';

interface Memberships {
  readonly codes: readonly string[];
}

export const MEMBERSHIPS_FORMAT: Format<Memberships> = {
  name: 'memberships',
  upgrades: [],
  schema: v.object({ codes: v.array(v.pipe(v.string(), v.regex(ROOM_CODE))) }),
};

/** The kept rooms that a player has joined. The rooms' own files have the last word: this only says which to read. */
export function membershipsOf(access: Access, player: Pick<Player, 'id'>): Document<Memberships> {
  return new Document(access, `${folderOf(player)}/rooms.json`, MEMBERSHIPS_FORMAT);
}
