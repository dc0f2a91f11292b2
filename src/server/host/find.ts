import { withTodaysName } from '../../app/top5-names';
import type { ScoreEntry } from '../../storage/formats/scores';
import type { Player } from '../../storage/player';
import { RoomFiles } from '../../storage/rooms';
import { foldName } from '../../storage/visitors';
import { InputError } from '../../text/errors';
import { connectionsOf, type Community } from '../community';
import { digestOfFingerprint, fingerprintOfDigest } from '../keys';
import type { OpenConnection } from '../open-connection';
import { guestCalled } from '../rooms/amend';

/** Whom the host means. */
export interface Target {
  /** Undefined for a guest who is only in the top 5 or a room's table by now. */
  readonly player: Player | undefined;
  /** The fingerprint, for a key that has no name. */
  readonly name: string;
  readonly keys: readonly string[];
  readonly connections: readonly OpenConnection[];
}

export const GUEST_MARK = /\s*\(guest\)\s*$/i;

export async function targetOf(community: Community, player: Player): Promise<Target> {
  const keys = (await community.keys.of(player)).map(fingerprintOfDigest);
  const name = (await community.names.nameOf(player)) ?? keys[0] ?? 'A guest';
  return { player, name, keys, connections: connectionsOf(community, player) };
}

/** The entries that the lists show as this guest's, which includes a friend at someone's keyboard. */
export async function guestEntries(community: Community, name: string): Promise<ScoreEntry[]> {
  const stored = (await community.store.scores.lists()).flatMap(({ entries }) => entries);
  const shown = await Promise.all(stored.map((entry) => withTodaysName(community, entry)));
  return shown.filter((entry) => entry.guest && foldName(entry.name) === foldName(name));
}

/** By a key's fingerprint or a display name. "Bill (guest)" is the guest, even where a key has that name. */
export async function findTarget(community: Community, text: string): Promise<Target> {
  const { names, keys } = community;
  const key = digestOfFingerprint(text);
  if (key) return targetOf(community, await keys.playerOf(key));
  const [name, guest] = [text.replace(GUEST_MARK, ''), GUEST_MARK.test(text)];
  const online = names.called(name).find((player) => player.guest || !guest);
  if (online) return targetOf(community, online);
  const holder = guest ? undefined : await names.register.holderOf(name);
  if (holder) return targetOf(community, holder);
  const entry =
    (await guestEntries(community, name))[0] ??
    (await new RoomFiles(community.store.access).findMember(guestCalled(name)));
  if (entry) return { player: undefined, name: entry.name, keys: [], connections: [] };
  throw new InputError(`Nobody is called "${text}". "host who" and "host players" list names and keys.`);
}
