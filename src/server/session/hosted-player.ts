import type { Front, Frontend } from '../../engine/front';
import type { Menu } from '../../engine/menu';
import { nameField } from '../../engine/menu-items';
import { Session, type Hosting, type SessionOptions } from '../../engine/session';
import { rematch } from '../lobby/challenge-menus';
import { lobbyMenu } from '../lobby/menu';
import type { Identity } from '../login';
import type { OnlineVisitor } from '../names';
import type { ServerServices } from '../services';

/** A player's session on the server: gets them a name, enters the lobby, and undoes both at the end. */
export class HostedPlayer {
  private front: Front | undefined;
  private over = false;

  private constructor(
    private readonly services: ServerServices,
    private readonly visitor: OnlineVisitor,
    private readonly user: string,
    readonly session: Session,
  ) {}

  static async open(
    services: ServerServices,
    { player, user }: Identity,
    options: Pick<SessionOptions, 'clock' | 'fail'>,
  ): Promise<HostedPlayer> {
    const { arcade, names, lobby } = services;
    const hosting: Hosting = {
      name: () => visitor.name,
      rename: (name) => names.rename(visitor, name),
      // Only a menu asks for these, and menus open after `begin`.
      lobby: () => lobbyMenu(lobby, hosted.front!),
      rematch: (record) => rematch(lobby, hosted.front!, record),
    };
    const session = await Session.open(arcade, { ...options, player, hosting });
    const visitor = await names.arrive(player, user);
    const hosted = new HostedPlayer(services, visitor, user, session);
    return hosted;
  }

  begin(front: Frontend): void {
    this.front = front;
    front.start(async () => {
      if (this.visitor.name) return this.enter(front);
      await front.open(this.nameForm(front, await this.services.names.suggest(this.visitor, this.user)));
    });
  }

  end(): void {
    if (this.over) return;
    this.over = true;
    const { session, services } = this;
    if (this.front) services.lobby.leave(this.front);
    services.names.leave(this.visitor);
    // Work still in progress, such as accepting a challenge, may seat the player after this. Leave at once.
    session.bus.listen('seat', () => queueMicrotask(() => void session.leaveMatch()));
  }

  private async enter(front: Front): Promise<void> {
    if (this.over) return;
    this.services.lobby.enter(front);
    await front.home();
  }

  private nameForm(front: Front, offered: string): Menu {
    const field = nameField(offered, async (name) => {
      const problem = await this.services.names.rename(this.visitor, name);
      if (!problem) await this.enter(front);
      return problem;
    });
    return {
      page: () => ({
        title: 'Welcome to Wonderland',
        style: 'form',
        intro: [
          'What shall we call you? Others see this name in the lobby and in the top 5. It stays with your SSH key, as your games do.',
        ],
        items: [{ label: 'Your name', value: offered, field }],
      }),
    };
  }
}
