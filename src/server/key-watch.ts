import type { Cancel } from '../engine/clock';
import { every } from './every';
import { disconnect } from './open-connection';
import type { ServerServices } from './services';

export const KEY_CHECK_MS = 1000;

/** Ends the sessions of an SSH key that has been taken out of `--authorized-keys`. */
export function watchAuthorizedKeys({ arcade, authorized, connections }: ServerServices): Cancel | undefined {
  if (!authorized) return undefined;
  const check = async (): Promise<void> => {
    const allowed = await authorized.settled();
    if (!allowed) return;
    const removed = [...connections].filter(
      ({ identity }) => identity && !allowed.has(identity.fingerprint ?? ''),
    );
    void disconnect(removed, {
      why: 'its key is no longer authorized',
      text: 'The host has taken your key off the list.',
      final: true,
    });
  };
  return every(arcade.clock, KEY_CHECK_MS, () => void arcade.disk.track(check()));
}
