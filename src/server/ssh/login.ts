import type { AuthContext, AuthenticationType, PublicKeyAuthContext } from 'ssh2';
import type { Player } from '../../storage/player';
import type { PlayerKeys } from '../../storage/player-keys';
import { newGuest } from '../../storage/visitors';
import { clipName } from '../../text/name';
import type { AuthorizedKeys, Identity } from '../login';
import { digestOf, fingerprintOf, kindOfKey, readPlayerKey } from './keys';

export interface LoginEvents {
  /** Called just before the client is told that its login succeeded. */
  admitted(identity: Identity): void;
  refused(why: string): void;
  /** Called for the first key of a kind that the arcade does not take. The client may have others. */
  passedOver(why: string): void;
}

/** The user name for clients that try no method but `none`, such as `ssh -o BatchMode=yes` without a key. */
const GUEST_USER = 'guest';
const MAX_ATTEMPTS = 64;

/** Returns the handler of one client's attempts to log in, with an SSH key or as a guest. */
export function loginHandler(
  { authorized, keys }: { authorized?: AuthorizedKeys; keys: PlayerKeys },
  events: LoginEvents,
): (context: AuthContext) => Promise<void> {
  // `password` is never offered, so that no client prompts for a password.
  const methods: AuthenticationType[] = authorized ? ['publickey'] : ['publickey', 'keyboard-interactive'];
  let attempts = 0;
  let passedOver: string | undefined;

  const admit = (context: AuthContext, player: Player, fingerprint?: string): void => {
    const user = clipName(context.username.slice(0, 1000)).trim();
    events.admitted({ player, fingerprint, user, passedOver: player.guest ? passedOver : undefined });
    context.accept();
  };

  const passOver = (type: string): void => {
    if (passedOver) return;
    passedOver = `Your ${kindOfKey(type)} was passed over: the arcade takes only plain Ed25519, ECDSA and RSA keys.`;
    events.passedOver(passedOver);
  };

  const withKey = async (context: PublicKeyAuthContext): Promise<void> => {
    const { signature, blob, hashAlgo } = context;
    const key = readPlayerKey(context.key.algo, context.key.data.toString('base64'));
    if (!key) passOver(context.key.algo);
    if (!key || (authorized && !(await authorized.has(fingerprintOf(key))))) return context.reject(methods);
    // Without a signature the client only asks whether the key would do.
    if (!signature || !blob) return context.accept();
    // `verify` returns an Error, which is truthy, for a malformed signature.
    if (key.verify(blob, signature, hashAlgo) !== true) {
      context.reject(['publickey']);
      return events.refused(`a wrong signature for ${fingerprintOf(key)}`);
    }
    admit(context, await keys.playerOf(digestOf(key)), fingerprintOf(key));
  };

  return async (context) => {
    if (++attempts > MAX_ATTEMPTS) return events.refused('too many attempts to log in');
    if (context.method === 'publickey') return withKey(context);
    // Every client tries `none` first, so accepting `none` from all would make guests of those who have a key.
    const asGuest =
      context.method === 'keyboard-interactive' ||
      context.method === 'password' ||
      (context.method === 'none' && context.username === GUEST_USER);
    if (asGuest && !authorized) admit(context, newGuest());
    else context.reject(methods);
  };
}
