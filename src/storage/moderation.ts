import * as v from 'valibot';
import { Document, type Access } from './document';
import { caption, identifier, personName, timestamp, type Format } from './formats/format';
import { folderOf, type Player } from './player';

const ban = v.object({
  /** At the time of the ban. */
  name: v.optional(personName),
  /** Fingerprints of SSH keys. A guest's ban has none, but an end, the guest's id and, if known, their `network`. */
  keys: v.array(caption),
  guest: v.optional(identifier),
  network: v.optional(caption),
  until: v.optional(timestamp),
});

export type Ban = v.InferOutput<typeof ban>;

export const BANS_FORMAT: Format<{ bans: Ban[] }> = {
  name: 'bans',
  upgrades: [],
  schema: v.object({ bans: v.array(ban) }),
};

export const UNSCORED_FORMAT: Format<{ date: string }> = {
  name: 'unscored',
  upgrades: [],
  schema: v.object({ date: timestamp }),
};

export function bansOf(access: Access): Document<{ bans: Ban[] }> {
  return new Document(access, 'host/bans.json', BANS_FORMAT);
}

/** When the host last struck out the player's scores. */
export function unscoredOf(access: Access, player: Player): Document<{ date: string }> {
  return new Document(access, `${folderOf(player)}/unscored.json`, UNSCORED_FORMAT);
}
