import type { Front } from '../../engine/front';
import type { Shortcut } from '../../engine/menu';
import type { Member } from '../../storage/rooms';
import { UserError } from '../../text/errors';
import type { Room } from './room';
import type { Rooms } from './rooms';

/** What a room's menus need of the terminal that shows them. */
export interface Visit {
  readonly front: Front;
  readonly rooms: Rooms;
  readonly room: Room;
  /** As the member is now. */
  readonly member: Member;
  readonly isOwner: boolean;
  /** Whether a round's end took this terminal out of its game a moment ago. */
  readonly justInterrupted: boolean;
  readonly comeBack: string | undefined;
  readonly shortcuts: readonly Shortcut[];
  play(): void;
  playHomework(): void;
  /** Gives up the seat, and goes to the main menu. */
  leave(): Promise<void>;
  /** Keeps the seat, and goes to the main menu. */
  stepOut(): Promise<void>;
}

/** A menu can be a moment behind, so every action of the owner's asks again who owns the room. */
export function asOwner<Args extends unknown[], Result>(
  visit: Visit,
  work: (...args: Args) => Result,
): (...args: Args) => Result {
  return (...args) => {
    if (!visit.isOwner || visit.room.closed) throw new UserError('This room is no longer yours.');
    return work(...args);
  };
}
