import { Attempts } from '../engine/daily/attempts';
import { folderOf, type Player } from '../storage/player';
import { causeOf, UserError } from '../text/errors';
import { connectionsOf, isAuthorized, serialized, type Community } from './community';
import { expectForgettable, forget } from './forget';
import { ownSubject } from './forget-subject';
import { digestOfFingerprint, fingerprintOfDigest, isBrowser, kindOf } from './keys';
import { LINK_MINUTES } from './link-codes';
import type { Identity } from './login';
import { disconnect, type OpenConnection } from './open-connection';
import { expectToOwnNoKeptRoom } from './rooms/amend';

/** What typing a code would do. */
export interface Link {
  readonly to: Player;
  readonly toName: string;
  /** The name of the key's present player, unless the key is a newcomer's. */
  readonly fromName: string | undefined;
  /** Whether that player has no other key, and so is forgotten. */
  readonly forgets: boolean;
}

/** Throws if the code cannot be used. */
export async function linkFor(community: Community, identity: Identity, code: string): Promise<Link> {
  const { player, inBrowser, fingerprint } = identity;
  const { linkCodes, names, keys, bans } = community;
  if (player.guest)
    throw new UserError(
      inBrowser
        ? 'A guest cannot be linked. Open the arcade in a new tab, and type the code there.'
        : 'A guest has no key to link. Connect with an SSH key, and type the code then.',
    );
  const to = linkCodes.playerOf(code);
  const toName = to && (await names.nameOf(to));
  if (!to || !toName || (await keys.of(to)).some((key) => bans.onKey(fingerprintOfDigest(key))))
    throw new UserError(`That link code is wrong, used, or over ${LINK_MINUTES} minutes old.`);
  if (inBrowser && !(await isAuthorized(community, to)))
    throw new UserError("That code's player is no longer on the host's list.");
  if (to.id === player.id)
    throw new UserError(
      `This ${kindOf(fingerprint)} is yours already. Type the code where you use the other.`,
    );
  const [fromName, forgets] = [await names.nameOf(player), (await keys.of(player)).length <= 1];
  if (forgets) {
    await expectToOwnNoKeptRoom(community, player);
    expectForgettable(community, { name: 'Your player', ids: new Set(names.idsOf(player.id)) });
  }
  return { to, toName, fromName, forgets };
}

/** Whoever held a key has seen the dice of the daily attempts that the key's player began today. */
async function passOnAttempts({ arcade, store }: Community, from: Player, to: Player): Promise<void> {
  const { today } = arcade.calendar;
  for (const game of arcade.games.all.filter(({ daily }) => daily)) {
    const [spent, attempts] = [
      await new Attempts(store.of(from), game).read(),
      new Attempts(store.of(to), game),
    ];
    if (spent.finished.includes(today)) await attempts.markFinished(today);
    else if (spent.begun.includes(today)) await attempts.markBegun(today);
  }
}

/** Revokes the player's link code: the code has been used, or whoever holds the removed key may know it. */
function keysChanged({ linkCodes, bus }: Community, player: Player): void {
  linkCodes.revoke(player);
  bus.emit('keys', player.id);
}

function tell(community: Community, player: Player, text: string): void {
  for (const { session } of connectionsOf(community, player).flatMap(({ fronts }) => fronts))
    session.announce(text);
}

/** Gives the connection's key to the player who issued the code. The key's terminals restart as that player. */
export function linkKey(community: Community, identity: Identity, code: string): Promise<void> {
  return serialized(community, async () => {
    const { keys, connections, log } = community;
    const { player: from, fingerprint = '' } = identity;
    const kind = kindOf(fingerprint);
    const { to, toName, fromName, forgets } = await linkFor(community, identity, code);
    await passOnAttempts(community, from, to);
    await keys.link(digestOfFingerprint(fingerprint)!, to);
    keysChanged(community, from);
    keysChanged(community, to);
    log(`${fingerprint} is linked to ${JSON.stringify(toName)}`);
    tell(community, to, `Another ${kind} is now yours: ${fingerprint}`);

    const same = [...connections].filter((each) => each.identity?.fingerprint === fingerprint);
    await Promise.all(same.map((each) => each.become(to, `This ${kind} now plays as ${toName}.`)));
    if (!forgets) return;
    try {
      // A newcomer at the welcome has left nothing to remove.
      if (!fromName && (await community.arcade.disk.size(folderOf(from))) === undefined) return;
      const subject = await ownSubject(community, from, fromName ?? from.id);
      await forget(community, subject, `Your ${kind} is linked to another player now.`);
    } catch (error) {
      // The terminal that asked has started again, so only the log can be told.
      log(`cannot remove ${from.id}, who has no key now: ${causeOf(error)}`);
    }
  });
}

function usersOf(community: Community, player: Player, fingerprint: string): OpenConnection[] {
  return connectionsOf(community, player).filter(({ identity }) => identity?.fingerprint === fingerprint);
}

/** Whoever logs in with that SSH key afterwards is a newcomer. A browser is given a new cookie. */
export function removeKey(community: Community, player: Player, key: string): Promise<void> {
  return serialized(community, async () => {
    const { keys, log } = community;
    const own = await keys.of(player);
    if (!own.includes(key)) return;
    const fingerprint = fingerprintOfDigest(key);
    const kind = kindOf(fingerprint);
    if (own.length === 1) throw new UserError(`That is your last ${kind}, so it stays. Link another first.`);
    await (isBrowser(fingerprint) ? keys.retire(key) : keys.release(key));
    keysChanged(community, player);
    log(`${fingerprint} is removed by its player`);
    const text = `This ${kind} was removed from its player, whose other keys still work.`;
    void disconnect(usersOf(community, player, fingerprint), {
      why: 'its key was removed',
      text,
      final: true,
    });
    if (!isBrowser(fingerprint)) await passOnAttempts(community, player, await keys.playerOf(key));
  });
}

/** Takes a browser from its player for good, even if the player has no other key. What the player has stored stays. */
export function signOut(community: Community, identity: Identity): Promise<void> {
  return serialized(community, async () => {
    const { player, fingerprint = '' } = identity;
    await community.keys.retire(digestOfFingerprint(fingerprint)!);
    keysChanged(community, player);
    const reason = { why: 'signed out', text: 'This browser has been signed out.', status: 0, final: true };
    // Only one tab reloads, or each would be given a cookie of its own.
    for (const connection of usersOf(community, player, fingerprint))
      connection.close({ ...reason, next: connection.identity === identity ? 'afresh' : undefined });
  });
}
