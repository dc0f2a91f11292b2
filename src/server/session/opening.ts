import type { Front } from '../../engine/front';

/** How a room finds out whether a newcomer is one of its guests, back without the return code. */
export interface Returning {
  /** Whether a guest of that name is away from the room. */
  isAway(name: string): boolean;
  /** Whether the visitor may be a guest of the room: by the name that they gave or, with no name, by their login. */
  mayBe(name?: string): boolean;
  /** What to tell a visitor who gives the name of a guest whom the room's owner removed. */
  refusal(name: string): string | undefined;
  /** Asks "Is this you?", and calls `Names.takeUp` once that is proved. Either way, closes its menus and calls `done`. */
  ask(front: Front, name: string | undefined, done: () => Promise<void>): Promise<void>;
}

export interface GuestsSeat {
  readonly guest: string;
  /** A player who has no seat in the room takes the guest's. */
  readonly takesOver: boolean;
}

/** What a session begins with, in place of the main menu. */
export interface Opening {
  /** The id of the guest whom a return code names. The visitor goes on as that guest, with no welcome. */
  readonly former?: string;
  /** The name that a guest had a moment ago. If it is still free, the guest is not asked again. */
  readonly guestName?: string;
  /** Set for a player who comes with a guest's return code. */
  readonly guestsSeat?: GuestsSeat;
  readonly returning?: Returning;
  /** For someone who only looks: they need no name, and the lobby does not list them. */
  readonly unseen?: boolean;
  /** Set if `show` opens a home screen of its own, so that the main menu need not be made first. */
  readonly replacesHome?: boolean;
  show(front: Front): Promise<void>;
  /** Asked when the session ends: how to get the same screen again, if that is possible. */
  wayBack?(): string | undefined;
}
