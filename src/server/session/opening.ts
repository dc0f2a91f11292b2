import type { Front } from '../../engine/front';

/** What a session begins with, in place of the main menu. */
export interface Opening {
  /** For a guest who is coming back. */
  readonly name?: string;
  /** For someone who only looks: they need no name, and the lobby does not list them. */
  readonly unseen?: boolean;
  /** Set if it opens a main screen of its own, so that none need be made before it. */
  readonly replacesHome?: boolean;
  show(front: Front): Promise<void>;
}
