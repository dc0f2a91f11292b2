import type { Front, Frontend } from '../../engine/front';
import type { Field, Menu } from '../../engine/menu';
import { nameField } from '../../engine/menu-items';
import { Session, type Hosting, type SessionOptions } from '../../engine/session';
import { rematch } from '../lobby/challenge-menus';
import { LobbyMenu } from '../lobby/menu';
import type { Identity } from '../login';
import type { ServerServices } from '../services';

export interface HostedPlayer {
  readonly session: Session;
  /** Asks for a name if the player has none, and enters the lobby. */
  begin(front: Frontend): void;
  /** Leaves the lobby, and frees the name of a guest. */
  end(): void;
}

function nameForm(field: Field): Menu {
  return {
    page: () => ({
      title: 'Welcome to Wonderland',
      style: 'form',
      intro: [
        'What shall we call you? Others see this name in the lobby and in the top 5. It stays with your SSH key, as your games do.',
      ],
      items: [{ label: 'Your name', value: field.text, field }],
    }),
  };
}

/** Opens a player's session on the server. */
export async function hostPlayer(
  { arcade, names, lobby }: ServerServices,
  { player, user }: Identity,
  options: Pick<SessionOptions, 'clock' | 'fail'>,
): Promise<HostedPlayer> {
  let begun: Front | undefined;
  let over = false;
  const hosting: Hosting = {
    name: () => visitor.name,
    rename: (name) => names.rename(visitor, name),
    // Only a menu asks for these, and menus open after `begin`.
    lobby: () => new LobbyMenu(lobby, begun!),
    rematch: (record) => rematch(lobby, begun!, record),
  };
  const session = await Session.open(arcade, { ...options, player, hosting });
  const visitor = await names.arrive(player, user);

  const enter = async (front: Front): Promise<void> => {
    if (over) return;
    lobby.enter(front);
    await front.home();
  };
  const askForName = async (front: Front): Promise<void> => {
    const field = nameField(await names.suggest(visitor, user), async (name) => {
      const problem = await names.rename(visitor, name);
      if (!problem) await enter(front);
      return problem;
    });
    await front.open(nameForm(field));
  };
  return {
    session,
    begin(front) {
      begun = front;
      front.start(() => (visitor.name ? enter(front) : askForName(front)));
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
