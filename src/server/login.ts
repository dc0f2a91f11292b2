import type { Player } from '../storage/player';

/** Who has logged in, as the transport has established. */
export interface Identity {
  readonly player: Player;
  /** The login name, made printable. */
  readonly user: string;
  readonly inBrowser?: boolean;
  /** Of the SSH key or the cookie that the client proved. A guest has none. */
  readonly fingerprint?: string;
  /** Set for a browser at a private arcade, until it is linked to a player. It is shown nothing but the request for a code. */
  readonly needsLinkCode?: boolean;
  /** For a guest who did not choose to be one: why the arcade could not use their SSH key or browser. */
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
