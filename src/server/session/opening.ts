import type { Front } from '../../engine/front';

/** What a session begins with, in place of the main menu. */
export interface Opening {
  /** For a guest who is coming back. */
  readonly name?: string;
  /** For someone who only looks: they need no name, and the lobby does not list them. */
  readonly unseen?: boolean;
  show(front: Front): Promise<void>;
}
