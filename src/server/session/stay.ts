import type { Front, Frontend, Menu } from '../../play/front';
import { nameField } from '../../play/menus/items';
import { Visit, type Hosting, type VisitOptions } from '../../play/visit';
import type { House } from '../house';
import { rematch } from '../lobby/challenge-menus';
import { lobbyMenu } from '../lobby/menu';
import type { Identity } from '../login';
import type { Person } from '../names';

/** A visitor's time in the arcade, from getting a name to leaving the lobby. */
export class Stay {
  private front: Front | undefined;
  private over = false;

  private constructor(
    private readonly house: House,
    private readonly person: Person,
    private readonly user: string,
    readonly visit: Visit,
  ) {}

  static async open(
    house: House,
    { player, user }: Identity,
    options: Pick<VisitOptions, 'clock' | 'fail'>,
  ): Promise<Stay> {
    const { arcade, names, lobby } = house;
    const hosting: Hosting = {
      name: () => person.name,
      rename: (name) => names.rename(person, name),
      lobby: (front) => lobbyMenu(lobby, front),
      rematch: (front, record) => rematch(lobby, front, record),
    };
    const visit = await Visit.open(arcade, { ...options, player, hosting });
    const person = await names.arrive(player, user);
    return new Stay(house, person, user, visit);
  }

  begin(front: Frontend): void {
    this.front = front;
    front.start(async () => {
      if (this.person.name) return this.enter(front);
      await front.open(this.nameForm(front, await this.house.names.suggest(this.person, this.user)));
    });
  }

  end(): void {
    if (this.over) return;
    this.over = true;
    const { visit, house } = this;
    if (this.front) house.lobby.leave(this.front);
    house.names.leave(this.person);
    // Work that was under way, such as a challenge being accepted, may yet seat this visitor.
    visit.bus.on('place', () => queueMicrotask(() => void visit.leaveMatch()));
  }

  private async enter(front: Front): Promise<void> {
    if (this.over) return;
    this.house.lobby.enter(front);
    await front.home();
  }

  private nameForm(front: Front, offered: string): Menu {
    const field = nameField(offered, async (name) => {
      const problem = await this.house.names.rename(this.person, name);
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
