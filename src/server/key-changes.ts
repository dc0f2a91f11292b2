import { Attempts } from '../engine/daily/attempts';
import { folderOf, type Player } from '../storage/player';
import { causeOf, UserError } from '../text/errors';
import { connectionsOf, serialized, type Community } from './community';
import { expectForgettable, forget } from './forget';
import { ownSubject } from './forget-subject';
import { digestOfFingerprint, fingerprintOfDigest } from './keys';
import { LINK_MINUTES } from './link-codes';
import type { Identity } from './login';
import { disconnect } from './open-connection';

/** What typing a code would do. */
export interface Link {
  readonly to: Player;
  readonly toName: string;
  /** The name of the SSH key's present player, unless the key is a newcomer's. */
  readonly fromName: string | undefined;
  /** Whether that player has no other key, and so is forgotten. */
  readonly forgets: boolean;
}

/** Throws if the code cannot be used. */
export async function linkFor(community: Community, { player }: Identity, code: string): Promise<Link> {
  const { linkCodes, names, keys, bans } = community;
  if (player.guest)
    throw new UserError('A guest has no key to link. Connect with an SSH key, and type the code then.');
  const to = linkCodes.playerOf(code);
  const toName = to && (await names.nameOf(to));
  if (!to || !toName || (await keys.of(to)).some((key) => bans.onKey(fingerprintOfDigest(key))))
    throw new UserError(`That link code is wrong, used, or over ${LINK_MINUTES} minutes old.`);
  if (to.id === player.id)
    throw new UserError('This key is yours already. Type the code where you use the other.');
  const [fromName, forgets] = [await names.nameOf(player), (await keys.of(player)).length <= 1];
  if (forgets) expectForgettable(community, { name: 'Your player', ids: new Set(names.idsOf(player.id)) });
  return { to, toName, fromName, forgets };
}

/** Whoever held an SSH key has seen the dice of the daily attempts that the key's player began today. */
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

/** Revokes the player's link code: the code has been used, or whoever holds the removed SSH key may know it. */
function keysChanged({ linkCodes, bus }: Community, player: Player): void {
  linkCodes.revoke(player);
  bus.emit('keys', player.id);
}

function tell(community: Community, player: Player, text: string): void {
  for (const { session } of connectionsOf(community, player).flatMap(({ fronts }) => fronts))
    session.announce(text);
}

/** Gives the connection's SSH key to the player who issued the code. The key's terminals restart as that player. */
export function linkKey(community: Community, identity: Identity, code: string): Promise<void> {
  return serialized(community, async () => {
    const { keys, connections, log } = community;
    const { player: from, fingerprint = '' } = identity;
    const { to, toName, fromName, forgets } = await linkFor(community, identity, code);
    await passOnAttempts(community, from, to);
    await keys.link(digestOfFingerprint(fingerprint)!, to);
    keysChanged(community, from);
    keysChanged(community, to);
    log(`${fingerprint} is linked to ${JSON.stringify(toName)}`);
    tell(community, to, `Another key is now yours: ${fingerprint}`);

    const same = [...connections].filter((each) => each.identity?.fingerprint === fingerprint);
    await Promise.all(same.map((each) => each.become(to, `This key now plays as ${toName}.`)));
    if (!forgets) return;
    try {
      // A newcomer at the welcome has left nothing to remove.
      if (!fromName && (await community.arcade.disk.size(folderOf(from))) === undefined) return;
      const subject = await ownSubject(community, from, fromName ?? from.id);
      await forget(community, subject, 'Your key is linked to another player now.');
    } catch (error) {
      // The terminal that asked has started again, so only the log can be told.
      log(`cannot remove ${from.id}, who has no key now: ${causeOf(error)}`);
    }
  });
}

/** Whoever logs in with that SSH key afterwards is a newcomer. */
export function removeKey(community: Community, player: Player, key: string): Promise<void> {
  return serialized(community, async () => {
    const { keys, log } = community;
    const own = await keys.of(player);
    if (!own.includes(key)) return;
    if (own.length === 1) throw new UserError('That is your last key, so it stays. Link another first.');
    const fingerprint = fingerprintOfDigest(key);
    await keys.release(key);
    keysChanged(community, player);
    log(`${fingerprint} is removed by its player`);
    const text = 'This key was removed from its player, whose other keys still work.';
    const using = connectionsOf(community, player).filter(
      ({ identity }) => identity?.fingerprint === fingerprint,
    );
    void disconnect(using, { why: 'its key was removed', text, final: true });
    await passOnAttempts(community, player, await keys.playerOf(key));
  });
}
