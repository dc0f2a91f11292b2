import type { Player } from '../../storage/player';
import { playerWithId } from '../../storage/visitors';
import { InputError, UserError } from '../../text/errors';
import { listed } from '../../text/format';
import { connectionsOf, fingerprintsOf, type Community } from '../community';
import { guestsCalled, keptSeatsOf } from '../guests';
import { digestOfFingerprint } from '../keys';
import type { OpenConnection } from '../open-connection';

/** Whom the host means. */
export interface Target {
  /** Undefined for a guest who has left, and is a member of no open room. */
  readonly player: Player | undefined;
  /** The fingerprint, for a key that has no name. */
  readonly name: string;
  /** The fingerprints of the player's SSH keys and browsers. */
  readonly keys: readonly string[];
  readonly connections: readonly OpenConnection[];
}

export const GUEST_MARK = /\s*\(guest\)\s*$/i;

export async function targetOf(community: Community, player: Player): Promise<Target> {
  const keys = await fingerprintsOf(community, player);
  const name = (await community.names.nameOf(player)) ?? keys[0] ?? 'A guest';
  return { player, name, keys, connections: connectionsOf(community, player) };
}

export function nobodyCalled(text: string): InputError {
  return new InputError(`Nobody is called "${text}". "host who" and "host players" list names and keys.`);
}

/** The guest of that name who is connected, or else a member of an open room. That room is loaded, as it holds their name. */
async function presentGuest(community: Community, name: string): Promise<Player | undefined> {
  const known = community.names.called(name).find(({ guest }) => guest);
  if (known && connectionsOf(community, known).length > 0) return known;
  const seats = await keptSeatsOf(community, name);
  if (new Set(seats.map(({ player }) => player)).size > 1)
    throw new UserError(
      `Different guests are called ${name}, in rooms ${listed([...new Set(seats.map(({ code }) => code))].sort())}. A room's owner can rename theirs.`,
    );
  for (const { code } of seats) await community.rooms?.load(code);
  return known ?? (seats[0] && playerWithId(seats[0].player));
}

/** By a key's fingerprint or by today's name. "Bill (guest)" is the guest, even where a player with a key has that name. */
export async function lookUpTarget(community: Community, text: string): Promise<Target | undefined> {
  const { names, keys } = community;
  const digest = digestOfFingerprint(text);
  if (digest) return targetOf(community, await keys.playerOf(digest));
  const [name, guest] = [text.replace(GUEST_MARK, ''), GUEST_MARK.test(text)];
  const keyPlayer = guest
    ? undefined
    : (names.called(name).find((each) => !each.guest) ?? (await names.register.holderOf(name)));
  const player = keyPlayer ?? (await presentGuest(community, name));
  if (player) return targetOf(community, player);
  const [departed] = name.trim() ? await guestsCalled(community, name) : [];
  return departed && { player: undefined, name: departed.name, keys: [], connections: [] };
}

export async function findTarget(community: Community, text: string): Promise<Target> {
  const target = await lookUpTarget(community, text);
  if (!target) throw nobodyCalled(text);
  return target;
}
