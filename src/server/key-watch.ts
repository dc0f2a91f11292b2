import { cancelAll, type Cancel } from '../engine/clock';
import { fingerprintsOf } from './community';
import { every } from './every';
import type { Identity } from './login';
import { disconnect, type OpenConnection } from './open-connection';
import type { ServerServices } from './services';

export const KEY_CHECK_MS = 1000;

/** Ends the sessions of an SSH key that has been taken out of `--authorized-keys`, and of the browsers that it let in. */
export function watchAuthorizedKeys(services: ServerServices): Cancel | undefined {
  const { arcade, authorized, connections, bus } = services;
  if (!authorized) return undefined;
  // Reading every browser's keys from the disk each second would cost too much.
  let known = new WeakMap<Identity, readonly string[]>();
  const keysOf = async (identity: Identity): Promise<readonly string[]> => {
    if (!identity.inBrowser) return [identity.fingerprint ?? ''];
    const cache = known;
    const keys = cache.get(identity) ?? (await fingerprintsOf(services, identity.player));
    cache.set(identity, keys);
    return keys;
  };
  const check = async (): Promise<void> => {
    const allowed = await authorized.settled();
    if (!allowed) return;
    const removed: OpenConnection[] = [];
    for (const connection of [...connections]) {
      const { identity } = connection;
      if (!identity || identity.needsLinkCode) continue;
      // A disk error costs nobody their session, and the next check reads again.
      const keys = await keysOf(identity).catch(() => undefined);
      if (keys && !keys.some((key) => allowed.has(key))) removed.push(connection);
    }
    void disconnect(removed, {
      why: 'its key is no longer authorized',
      text: 'The host has taken your key off the list.',
      final: true,
    });
  };
  return cancelAll(
    every(arcade.clock, KEY_CHECK_MS, () => void arcade.disk.track(check())),
    bus.listen('keys', () => (known = new WeakMap())),
  );
}
