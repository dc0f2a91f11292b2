import type { Player } from '../storage/player';

/** Who has logged in, as the transport has established. */
export interface Identity {
  readonly player: Player;
  /** The login name, made printable. */
  readonly user: string;
  readonly inBrowser?: boolean;
  /** Of the SSH key that the client proved. A guest has none. */
  readonly fingerprint?: string;
  /** For a guest who offered an SSH key: why the arcade could not use that key. */
  readonly passedOver?: string;
}

/** The SSH keys that may enter a private arcade, by fingerprint. */
export interface AuthorizedKeys {
  has(fingerprint: string): Promise<boolean>;
  /**
   * The fingerprints, if the file is readable and unchanged since the last call. An editor leaves a file missing or
   * empty for a moment while saving, and that must cost nobody their session.
   */
  settled(): Promise<ReadonlySet<string> | undefined>;
}
