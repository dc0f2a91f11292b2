import type { AuthContext, AuthenticationType, PublicKeyAuthContext } from 'ssh2';
import type { Player } from '../storage/player';
import { keyPlayer, newGuest } from '../storage/visitors';
import { clipName } from '../text/name';
import type { AuthorizedKeys } from './authorized-keys';
import { digestOf, fingerprintOf, readKey } from './keys';

export interface Identity {
  readonly player: Player;
  /** The SSH user name, made printable. */
  readonly user: string;
  readonly fingerprint?: string;
}

export interface LoginEvents {
  /** Called just before the client is told that its login succeeded. */
  admitted(identity: Identity): void;
  refused(why: string): void;
}

/** The user name for clients that try no method but `none`, such as `ssh -o BatchMode=yes` without a key. */
const GUEST_USER = 'guest';
const MAX_ATTEMPTS = 64;

/** Authenticates one client, by its key or as a guest. */
export class Login {
  private attempts = 0;

  constructor(
    private readonly authorizedKeys: AuthorizedKeys | undefined,
    private readonly events: LoginEvents,
  ) {}

  async attempt(context: AuthContext): Promise<void> {
    if (++this.attempts > MAX_ATTEMPTS) return this.events.refused('too many attempts to log in');
    if (context.method === 'publickey') return this.withKey(context);
    // Every client tries `none` first, so accepting it from all would make guests of those who have a key.
    const asGuest =
      context.method === 'keyboard-interactive' ||
      context.method === 'password' ||
      (context.method === 'none' && context.username === GUEST_USER);
    if (asGuest && !this.authorizedKeys) this.admit(context, { player: newGuest() });
    else context.reject(this.methods);
  }

  /** `password` is never offered, so that no client asks for one. */
  private get methods(): AuthenticationType[] {
    return this.authorizedKeys ? ['publickey'] : ['publickey', 'keyboard-interactive'];
  }

  private async withKey(context: PublicKeyAuthContext): Promise<void> {
    const { signature, blob, hashAlgo } = context;
    const key = readKey(`${context.key.algo} ${context.key.data.toString('base64')}`);
    if (!key || (this.authorizedKeys && !(await this.authorizedKeys.admits(key))))
      return context.reject(this.methods);
    // Without a signature the client only asks whether the key would do.
    if (!signature || !blob) return context.accept();
    // `verify` returns an Error, which is truthy, for a signature that it cannot even read.
    if (key.verify(blob, signature, hashAlgo) !== true) {
      context.reject(['publickey']);
      return this.events.refused(`a wrong signature for ${fingerprintOf(key)}`);
    }
    this.admit(context, { player: keyPlayer(digestOf(key)), fingerprint: fingerprintOf(key) });
  }

  private admit(context: AuthContext, who: Omit<Identity, 'user'>): void {
    this.events.admitted({ ...who, user: clipName(context.username.slice(0, 1000)).trim() });
    context.accept();
  }
}
