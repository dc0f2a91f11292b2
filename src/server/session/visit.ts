import type { Front, Frontend } from '../../engine/front';
import { Session, type Hosting, type SessionOptions } from '../../engine/session';
import { rematch } from '../lobby/challenge-menus';
import { LobbyMenu } from '../lobby/menu';
import type { Identity } from '../login';
import { Attendance } from '../rooms/attendance';
import { roomItems } from '../rooms/lobby-items';
import { ownRoomItems } from '../rooms/own-rooms';
import type { ServerServices } from '../services';
import { keysMenu } from './keys-menu';
import type { Opening } from './opening';
import { signOutItem } from './sign-out';
import { welcome } from './welcome';

/** A player's stay on the server: their session, their name, and their place in the lobby. */
export interface Visit {
  readonly session: Session;
  /** Asks for a name if the player has none, enters the lobby, and shows the main menu or the `opening`. */
  begin(front: Frontend, opening?: Opening): void;
  /** Leaves the lobby, and frees the name of a guest. Returns the way back to a room or its big screen, if there is one. */
  end(): string | undefined;
}

export async function openVisit(
  services: ServerServices,
  identity: Identity,
  address: string,
  options: Pick<SessionOptions, 'clock' | 'fail'>,
): Promise<Visit> {
  const { arcade, names, lobby, rooms } = services;
  const { player } = identity;
  let begun: Front | undefined;
  let opened: Opening | undefined;
  let over = false;
  const hosting: Hosting = {
    addresses: rooms.addresses,
    inBrowser: identity.inBrowser === true,
    name: () => visitor.name,
    rename: (name) => names.rename(visitor, name),
    // Only a menu asks for these, and menus open after `begin`.
    lobby: () => new LobbyMenu(lobby, begun!, () => roomItems(rooms, begun!, address)),
    ownRooms: () => ownRoomItems(rooms, begun!, address),
    rematch: (record) => rematch(lobby, begun!, record),
    keys: () => keysMenu({ community: services, identity, front: begun! }),
    get signOut() {
      return identity.inBrowser ? signOutItem({ community: services, identity, front: begun! }) : undefined;
    },
  };
  const session = await Session.open(arcade, { player, hosting, ...options });
  const visitor = await names.arrive(player, { address, user: identity.user });

  const enter = async (front: Front, opening?: Opening): Promise<void> => {
    if (over) return;
    lobby.enter(front);
    if (opening?.replacesHome)
      return opening.show(front).catch(async (error: unknown) => {
        await front.home();
        throw error;
      });
    await front.home();
    if (!over) await opening?.show(front);
  };
  const arrive = async (front: Front, opening?: Opening): Promise<void> => {
    if (opening?.unseen) return opening.show(front);
    return welcome(front, { community: services, visitor, identity, opening }, () => enter(front, opening));
  };
  const leaveRoom = (): string | undefined =>
    session.room instanceof Attendance ? session.room.drop() : undefined;
  return {
    session,
    begin(front, opening) {
      [begun, opened] = [front, opening];
      front.start(() => arrive(front, opening));
    },
    end() {
      over = true;
      if (begun) lobby.leave(begun);
      names.leave(visitor);
      // Work still in progress, such as accepting a challenge, may seat the player after this. Leave at once.
      session.bus.listen('seat', () => queueMicrotask(() => void session.leaveMatch()));
      session.bus.listen('room', () => queueMicrotask(leaveRoom));
      return leaveRoom() ?? opened?.wayBack?.();
    },
  };
}
