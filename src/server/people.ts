import type { Backlog } from '../engine/saving/backlog';
import type { RetryingWriter } from '../engine/saving/retrying-writer';
import type { Player } from '../storage/player';
import type { StoredName } from '../storage/visitors';
import { NameReservations } from './name-reservations';

/** Where a visitor connected from, and their login name. Never stored. */
export interface Origin {
  readonly address: string;
  readonly user: string;
}

export interface Person extends StoredName {
  /** The latest of `ids`, whose file has the name. */
  readonly player: Player;
  /** A guest has another id for each time that they came back to a room. */
  readonly ids: Set<string>;
  origin?: Origin;
  /** The terminals, and the work under way, that keep this person in memory. */
  users: number;
  writer?: RetryingWriter;
}

/** Whom `Names` keeps in memory: whoever is connected, is a member of an open room, or has a name waiting to be stored. */
export class People {
  readonly reservations = new NameReservations<Person>();
  /** By each of their ids. */
  private readonly people = new Map<string, Person>();
  /** The ids of each open room's members, by the room's code. */
  private readonly members = new Map<string, ReadonlySet<string>>();

  constructor(private readonly backlog: Backlog) {}

  /** The ids of the members of all open rooms. */
  get seated(): string[] {
    return [...new Set([...this.members.values()].flatMap((ids) => [...ids]))];
  }

  get(id: string): Person | undefined {
    return this.people.get(id);
  }

  /** Adds the player, with no name yet, unless they are here. */
  add(player: Player): Person {
    const person = this.people.get(player.id) ?? { player, ids: new Set([player.id]), name: '', users: 0 };
    this.people.set(player.id, person);
    return person;
  }

  /** Gives `person` this id, with the other ids and the terminals of whoever had it. */
  merge(id: string, person: Person): void {
    const former = this.people.get(id);
    if (former === person) return;
    for (const each of former?.ids ?? [id]) {
      person.ids.add(each);
      this.people.set(each, person);
    }
    person.users += former?.users ?? 0;
    if (former) this.reservations.set(former, []);
  }

  /** Keeps the player in memory until `release`. */
  retain(player: Player): Person {
    const person = this.add(player);
    person.users++;
    return person;
  }

  release({ id }: Player): void {
    const person = this.people.get(id);
    if (person) person.users--;
    this.dropIfUnused(id);
  }

  setMembers(code: string, ids: ReadonlySet<string>): void {
    const before = this.members.get(code) ?? [];
    if (ids.size > 0) this.members.set(code, ids);
    else this.members.delete(code);
    for (const id of before) if (!ids.has(id)) this.dropIfUnused(id);
  }

  /** The codes of the open rooms of which the person is a member. */
  roomsOf({ ids }: Person): string[] {
    return [...this.members].flatMap(([code, members]) =>
      [...ids].some((id) => members.has(id)) ? code : [],
    );
  }

  dropIfUnused(id: string): void {
    const person = this.people.get(id);
    if (!person || person.users > 0 || this.roomsOf(person).length > 0) return;
    if (person.writer && this.backlog.has(person.writer)) return;
    for (const each of person.ids) this.people.delete(each);
    this.reservations.set(person, []);
  }
}
