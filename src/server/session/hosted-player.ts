import { playCode } from '../../app/play-code';
import type { Front, Frontend } from '../../engine/front';
import { Session, type Hosting, type SessionOptions } from '../../engine/session';
import { rematch } from '../lobby/challenge-menus';
import { LobbyMenu } from '../lobby/menu';
import type { Identity } from '../login';
import type { ServerServices } from '../services';
import { keysMenu } from './keys-menu';
import { welcome } from './welcome';

export interface HostedPlayer {
  readonly session: Session;
  /** Asks for a name if the player has none, enters the lobby, and starts the game of a `code`. */
  begin(front: Frontend, code?: string): void;
  /** Leaves the lobby, and frees the name of a guest. */
  end(): void;
}

/** Opens a player's session on the server. */
export async function hostPlayer(
  services: ServerServices,
  identity: Identity,
  options: Pick<SessionOptions, 'clock' | 'fail'>,
): Promise<HostedPlayer> {
  const { arcade, names, lobby } = services;
  const { player } = identity;
  let begun: Front | undefined;
  let over = false;
  let firstCode: string | undefined;
  const hosting: Hosting = {
    name: () => visitor.name,
    rename: (name) => names.rename(visitor, name),
    // Only a menu asks for these, and menus open after `begin`.
    lobby: () => new LobbyMenu(lobby, begun!),
    rematch: (record) => rematch(lobby, begun!, record),
    keys: () => keysMenu({ community: services, identity, front: begun! }),
  };
  const session = await Session.open(arcade, { ...options, player, hosting });
  const visitor = await names.arrive(player);

  const enter = async (front: Front): Promise<void> => {
    if (over) return;
    lobby.enter(front);
    await front.home();
    if (firstCode) await playCode(front, firstCode);
  };
  return {
    session,
    begin(front, code) {
      begun = front;
      firstCode = code;
      front.start(() =>
        visitor.name
          ? enter(front)
          : welcome(front, { community: services, visitor, identity }, () => enter(front)),
      );
    },
    end() {
      over = true;
      if (begun) lobby.leave(begun);
      names.leave(visitor);
      // Work still in progress, such as accepting a challenge, may seat the player after this. Leave at once.
      session.bus.listen('seat', () => queueMicrotask(() => void session.leaveMatch()));
    },
  };
}
