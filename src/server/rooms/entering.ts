// The ways into a room, and the question to a guest who may have a seat in it already.
import type { Cancel } from '../../engine/clock';
import type { Front } from '../../engine/front';
import type { Item, Menu, Page } from '../../engine/menu';
import type { Member, RoomState } from '../../storage/rooms';
import { UserError } from '../../text/errors';
import { listed } from '../../text/format';
import type { Returning } from '../session/opening';
import { Attendance } from './attendance';
import { parseEntry } from './codes';
import type { RoundGame } from './games';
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
class ReturnMenu implements Menu {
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
    const { state } = this.door.room;
    const names = seats.length > 3 ? `${seats.length} guests` : listed(seats.map(({ name }) => name));
    const isNew = (): Promise<void> => this.answered({});
    const code: Item = {
      label: 'Yes, I have the code',
      about: [`The room showed it after "Your way back", as ${state.code}-XXXX.`],
      field: { text: '', accept: (text) => this.tryCode(text) },
    };
    return {
      title: 'Is this you?',
      intro: [
        `Room ${state.code} keeps the game and the points of ${names}, who ${seats.length > 1 ? 'are' : 'is'} away.`,
        ...this.news(),
      ],
      items: [
        { label: 'No, I am someone else', about: ['Join as a new player.'], choose: isNew },
        code,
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
      if (!room.roster.absentGuests.some(({ id }) => id === seat.id))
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
      rooms.find({ code: room.state.code, ticket }, this.front.session.player, address);
      await this.answered({ ticket });
      return undefined;
    } catch (error) {
      if (error instanceof UserError) return error.message;
      throw error;
    }
  }
}

/** Gives the visitor the name of the guest whose return code they have. */
async function takeUp(
  { session: { player } }: Front,
  { rooms, room }: Door,
  { ticket }: Answer,
): Promise<void> {
  const member = room.roster.find(player, ticket);
  if (!member?.player) return;
  room.roster.expectWelcome(member);
  await rooms.names.takeUp(player, member.player);
}

/** For the welcome, where a newcomer may give the name of an absent guest. */
export function returningTo(door: Door, answered: (answer: Answer) => void): Returning {
  const seatsOf = (guest: string): Member[] =>
    door.room.roster.absentGuests.filter(({ player }) => player === guest);
  return {
    mayBe: (guest) => seatsOf(guest).length > 0,
    ask(front, guest, done) {
      const seats = new Set([...seatsOf(guest), ...formerSeats(front, door)]);
      const menu: Menu = new ReturnMenu(front, door, [...seats], async (answer) => {
        await takeUp(front, door, answer);
        answered(answer);
        // The next screen opens first, because closing a terminal's last menu ends its session.
        await done();
        front.close(menu);
      });
      return front.open(menu);
    },
  };
}

/** The absent guests who logged in as this guest has. */
function formerSeats({ session: { player } }: Front, { rooms, room }: Door): Member[] {
  if (!player.guest || room.roster.find(player)) return [];
  const selves = rooms.names.formerSelves(player);
  return room.roster.absentGuests.filter((member) => selves.includes(member.player ?? ''));
}

/** Without an `answer`, a guest who may have a seat is asked first. */
export function enterRoom(front: Front, door: Door, answer?: Answer): Promise<void> {
  const enter = async (given: Answer): Promise<void> => {
    await takeUp(front, door, given);
    await Attendance.begin(front, door.rooms, door.room, given.ticket);
  };
  const seats = answer ? [] : formerSeats(front, door);
  return seats.length > 0 ? front.open(new ReturnMenu(front, door, seats, enter)) : enter(answer ?? {});
}

export async function openRoom(
  front: Front,
  rooms: Rooms,
  game: RoundGame,
  admission: RoomState['admission'],
): Promise<void> {
  return Attendance.begin(front, rooms, await rooms.create(game, admission));
}
