// The questions that a guest may meet at a room's door.
import { cancelAll, type Cancel } from '../../engine/clock';
import type { Front } from '../../engine/front';
import type { Item, Menu, Page } from '../../engine/menu';
import type { Member } from '../../storage/rooms';
import { UserError } from '../../text/errors';
import { listed } from '../../text/format';
import { parseEntry } from './codes';
import type { Room } from './room';
import type { Rooms } from './rooms';

/** A room, as a visitor from one address has found it. */
export interface Door {
  readonly rooms: Rooms;
  readonly room: Room;
  readonly address: string;
}

/** Who a visitor has turned out to be: the guest with this return code, or else someone new. */
export interface Answer {
  readonly ticket?: string;
}

/** Asks "Is this you?". A seat is given back for its return code or the owner's yes, and never for a name. */
export class ReturnMenu implements Menu {
  private asking: { readonly name: string; readonly withdraw: Cancel } | undefined = undefined;
  /** The seats that the owner has refused this visitor, who cannot ask for them again. */
  private readonly refused = new Set<number>();

  constructor(
    private readonly front: Front,
    private readonly door: Door,
    private readonly seats: readonly Member[],
    private readonly answered: (answer: Answer) => Promise<void>,
  ) {}

  watch(changed: () => void): Cancel {
    const stop = this.door.room.watch(changed);
    return () => {
      stop();
      this.asking?.withdraw();
    };
  }

  page(): Page {
    const { seats } = this;
    const { state, roster } = this.door.room;
    const names = seats.length > 3 ? `${seats.length} guests` : listed(seats.map(({ name }) => name));
    const away = `, who ${seats.length > 1 ? 'are' : 'is'} away`;
    const isNew = (): Promise<void> => this.answered({});
    const code: Item = {
      label: 'Yes, I have the code',
      about: [`The room showed it after "Your way back", as ${state.code}-XXXX.`],
      field: { text: '', accept: (text) => this.tryCode(text) },
    };
    return {
      title: 'Is this you?',
      intro: [
        `Room ${state.code} keeps the game and the points of ${names}${seats.some((seat) => roster.isHere(seat)) ? '' : away}.`,
        ...this.news(),
      ],
      items: [
        code,
        { label: 'No, I am someone else', about: ['Join as a new player.'], choose: isNew },
        ...seats.flatMap((seat) => this.askItem(seat)),
      ],
    };
  }

  private news(): string[] {
    const { roster } = this.door.room;
    const { owner } = roster;
    if (this.seats.some(({ id }) => id === owner?.id))
      return ['An owner who has lost the return code can get it from the host of this arcade.'];
    if (!this.asking) return this.refused.size > 0 ? ['You were not given the seat.'] : [];
    const away = owner && roster.isHere(owner) ? '' : ', who is away,';
    return [`Waiting for ${owner?.name ?? 'the owner'}${away} to say that you are ${this.asking.name}.`];
  }

  private askItem(seat: Member): Item[] {
    const { room } = this.door;
    const { owner } = room.roster;
    if (!owner || owner.id === seat.id || this.refused.has(seat.id)) return [];
    const ask = (): void => {
      this.asking?.withdraw();
      this.asking = undefined;
      if (!room.roster.guests.some(({ player }) => player === seat.player))
        throw new UserError(`The seat of ${seat.name} is no longer free.`);
      const withdraw = room.claims.add(seat, (granted) => {
        this.asking = undefined;
        if (granted)
          this.answered({ ticket: seat.ticket }).catch((error: unknown) => this.front.session.report(error));
        else this.refused.add(seat.id);
      });
      this.asking = { name: seat.name, withdraw };
    };
    return [
      {
        label: `Yes, ask the owner: I am ${seat.name}`,
        about: [`${owner.name} can give you the seat back.`],
        choose: ask,
      },
    ];
  }

  private async tryCode(text: string): Promise<string | undefined> {
    const { rooms, room, address } = this.door;
    const typed = parseEntry(text);
    if (!typed) return text.trim() === '' ? undefined : 'A return code has four letters.';
    const ticket = typed.ticket ?? typed.code;
    try {
      await rooms.find({ code: room.state.code, ticket }, this.front.session.player, address);
      await this.answered({ ticket });
      return undefined;
    } catch (error) {
      if (error instanceof UserError) return error.message;
      throw error;
    }
  }
}

/** For a guest who logged in as a removed guest did. A class may share a login, so the owner can let them in. */
export function keptOutMenu(front: Front, { room }: Door, removed: Member, enter: () => Promise<void>): Menu {
  const { session } = front;
  let state: 'unasked' | 'waiting' | 'refused' = 'unasked';
  let withdraw: Cancel | undefined;
  const answered = (granted: boolean): void => {
    if (granted) enter().catch((error: unknown) => session.report(error));
    else state = 'refused';
  };
  const ask = (): void => {
    if (state !== 'unasked') return;
    state = 'waiting';
    withdraw = room.claims.add(removed, answered, session.name);
  };
  const news = {
    unasked: 'A guest who logged in as you did was removed from it.',
    waiting: "Waiting for the room's owner to let you in.",
    refused: 'You were not let in.',
  };
  return {
    watch: (changed) => cancelAll(room.watch(changed), () => withdraw?.()),
    page: () => ({
      title: `Room ${room.state.code}`,
      intro: [news[state]],
      items: [
        { label: 'Main menu', about: ['Play something else.'], choose: () => front.home() },
        ...(state === 'unasked'
          ? [{ label: 'Ask the owner', about: ['If that was someone else.'], choose: ask }]
          : []),
      ],
    }),
  };
}
