import type { Backlog } from '../engine/saving/backlog';
import { Bus } from '../engine/bus';
import { RetryingWriter } from '../engine/saving/retrying-writer';
import type { Access } from '../storage/document';
import { GuestNumbers } from '../storage/guest-numbers';
import { NameRegister } from '../storage/name-register';
import type { Player } from '../storage/player';
import { foldName, playerWithId, type StoredName } from '../storage/visitors';
import { causeOf, InputError, isSystemError, UserError } from '../text/errors';
import { banNotice, type Bans } from './bans';
import { FORMER_PLAYER } from './former-player';
import { isForbidden } from './name-rules';
import { People, type Origin, type Person } from './people';

/** One terminal's hold on its player's name. */
export interface OnlineVisitor {
  readonly player: Player;
  /** Empty until a name is chosen. */
  readonly name: string;
}

/** A room's member: a player's id, and the name that the room last knew. */
export interface Seated {
  readonly player: string;
  readonly name: string;
}

/** What names need of the kept rooms, whose members are not in memory while the room is empty. */
interface KeptRooms {
  has(code: string): boolean;
  /** Whether one of these players has a seat in the room. */
  seats(code: string, players: ReadonlySet<string>): Promise<boolean>;
}

/** The `givenBy` of a name that the host gave. */
export const BY_HOST = 'host';

const FORBIDDEN = 'That name cannot be used here.';
const TAKEN = 'Someone else has that name. One that only looks the same counts too.';

/**
 * The one authority on who is called what, which keeps names from looking alike. A player with a key keeps
 * their name for good; a guest keeps theirs while they are connected, or a member of an open room.
 */
export class Names {
  /** Each comes once for each of the person's ids: `named` for any name, and `renamed` for any but the first. */
  readonly bus = new Bus<{ named: [player: string]; renamed: [player: string, name: string] }>();
  readonly register: NameRegister;
  keptRooms: KeptRooms | undefined = undefined;
  private readonly people: People;
  private readonly guestNumbers: GuestNumbers;

  constructor(
    private readonly access: Access,
    private readonly backlog: Backlog,
    private readonly bans: Pick<Bans, 'onGuest'>,
  ) {
    this.register = new NameRegister(access);
    this.guestNumbers = new GuestNumbers(access);
    this.people = new People(backlog);
  }

  async prepare(): Promise<void> {
    await this.guestNumbers.load();
    await this.orElse(this.register.prepare(), undefined);
  }

  /** The name of someone who is connected, or a member of an open room. */
  current(id: string): string | undefined {
    return this.people.get(id)?.name || undefined;
  }

  async nameOf(player: Player): Promise<string | undefined> {
    return this.current(player.id) ?? this.register.visitors.nameOf(player);
  }

  idsOf(id: string): string[] {
    return [...(this.people.get(id)?.ids ?? [id])];
  }

  originOf(id: string): Origin | undefined {
    return this.people.get(id)?.origin;
  }

  /** Everyone of that name who is connected or a member of an open room, the connected first. */
  called(name: string): Player[] {
    return this.people.reservations
      .holdersOf(name)
      .filter((person) => foldName(person.name) === foldName(name))
      .sort((a, b) => b.users - a.users)
      .map(({ player }) => player);
  }

  /** The guests who are members of an open room, by the ids that their rooms know. */
  seatedGuests(): Seated[] {
    return this.people.seated.flatMap((id) => {
      const person = this.people.get(id);
      return person?.player.guest ? { player: id, name: person.name } : [];
    });
  }

  /** Pair each call with `leave`. */
  async arrive(player: Player, origin?: Origin): Promise<OnlineVisitor> {
    const person = Object.assign(this.people.retain(player), { origin });
    if (!player.guest) await this.orElse(this.load(person), undefined);
    const { people } = this;
    return {
      player,
      get name() {
        return (people.get(player.id) ?? person).name;
      },
    };
  }

  leave({ player }: OnlineVisitor): void {
    this.people.release(player);
  }

  /** The first free name of `candidates`. It is reserved for the visitor while they decide. */
  offer({ player }: OnlineVisitor, candidates: Iterable<string>): Promise<string> {
    return this.serialized(player, async (person) => {
      if (!person.name) this.people.reservations.set(person, []);
      for (const name of candidates) {
        if (person.name) break;
        if (await this.reserve(person, name)) return name;
      }
      return person.name;
    });
  }

  /** Names for guests who have not chosen. No number comes twice. */
  *guestNames(except: ReadonlySet<string>): Generator<string> {
    for (;;) {
      const name = `Guest ${this.guestNumbers.next()}`;
      if (!except.has(name)) yield name;
    }
  }

  /** A visitor's own choice. Resolves to why the name is refused, if it is. If the disk fails, the name is stored later. */
  async rename({ player }: OnlineVisitor, name: string): Promise<string | undefined> {
    let saving: Promise<void> | undefined;
    const problem = await this.serialized(player, async (person) => {
      if (name === person.name) return undefined;
      const giver = await this.bindingGiverOf(person);
      if (giver) return `Your name was given by ${giver}, and stays.`;
      if (isForbidden(name)) return FORBIDDEN;
      if (!(await this.reserve(person, name))) return this.whyTaken(name);
      const isStored = !person.player.guest || person.name !== '';
      this.assign(person, { name });
      if (isStored) saving = this.save(person);
      return undefined;
    });
    await saving;
    return problem;
  }

  /** For a guest whose tab is back: their name, if it is still free. An imposed name binds them as before. */
  async resume(visitor: OnlineVisitor, remembered: string): Promise<void> {
    const { id } = visitor.player;
    const stored = await this.orElse(this.register.visitors.lookUp(id), undefined);
    await this.rename(visitor, stored?.name ?? remembered);
    const person = this.people.get(id);
    if (person && person.name === stored?.name) person.givenBy = stored.givenBy;
  }

  /**
   * Gives a name that its bearer cannot change: ever, if `givenBy` is the host, and while that room is open, if it
   * is a room's code. Throws, with nothing changed, if the name is refused or cannot be stored. `onGranted`
   * runs once the name has passed every check, and before the name is stored.
   */
  impose(id: string, name: string, givenBy: string, onGranted?: () => Promise<void>): Promise<void> {
    return this.serialized(playerWithId(id), async (person) => {
      if (isForbidden(name)) throw new InputError(FORBIDDEN);
      try {
        await this.load(person);
        const giver = await this.bindingGiverOf(person);
        if (giver && givenBy !== BY_HOST && givenBy !== person.givenBy)
          throw new UserError(`${person.name}'s name was given by ${giver}, and stays.`);
        const store = async (): Promise<boolean> => {
          if (!(await this.register.isFreeFor(person.player, name))) return false;
          await onGranted?.();
          return this.register.rename(person.player, { name, givenBy });
        };
        if (!(await this.people.reservations.take(person, name, store))) throw new InputError(TAKEN);
      } catch (error) {
        if (!isSystemError(error)) throw error;
        // The disk can fail after the write has taken effect, as its folder is flushed.
        const stored = await this.orElse(this.register.visitors.lookUp(person.player.id), undefined);
        if (stored?.name !== name || stored.givenBy !== givenBy)
          throw new UserError(`The new name cannot be stored: ${causeOf(error)}. Nothing is changed.`);
      }
      this.assign(person, { name, givenBy });
    });
  }

  /** Throws if the host has banned the guest who had this id. */
  expectNotBanned(id: string): void {
    const ban = this.bans.onGuest(this.idsOf(id));
    if (ban) throw new UserError(banNotice(ban));
  }

  /**
   * Makes a visitor one person with the guest whose seat they have proved to be theirs. The visitor takes that
   * guest's name, unless they have a stored name of their own and the guest's was not imposed.
   */
  async takeUp(player: Player, formerId: string): Promise<void> {
    const [person, former] = [this.people.get(player.id), this.people.get(formerId)];
    if (!person || !former?.player.guest || person === former) return;
    this.expectNotBanned(formerId);
    const ownStays = this.giverOf(person) ?? (!player.guest && person.name && !this.giverOf(former));
    this.people.merge(formerId, person);
    this.assign(person, ownStays ? person : former);
    await this.save(person);
  }

  /** Sets the members of an open room, whose names stay theirs while they are away. */
  hold(code: string, members: readonly Seated[]): void {
    const held = members.filter(({ player }) => player !== FORMER_PLAYER.owner);
    for (const { player, name } of held) {
      const person = this.people.add(playerWithId(player));
      if (!person.name) this.assign(person, { name });
    }
    this.people.setMembers(code, new Set(held.map(({ player }) => player)));
  }

  release(code: string): void {
    this.hold(code, []);
  }

  /** `hold` for a stored room, whose members may have been renamed since it was written. */
  async restore(code: string, members: readonly Seated[]): Promise<void> {
    const stored = await Promise.all(
      members.map(({ player }) => this.orElse(this.register.visitors.lookUp(player), undefined)),
    );
    for (const [index, { player: id }] of members.entries()) {
      const found = stored[index];
      if (!found) continue;
      const person = this.people.add(found.player);
      this.people.merge(id, person);
      if (!person.name) this.assign(person, found);
    }
    this.hold(code, members);
  }

  private async load(person: Person): Promise<void> {
    const stored = person.name ? undefined : await this.register.visitors.lookUp(person.player.id);
    if (stored && !person.name) this.assign(person, stored);
  }

  /** Who imposed the person's name, in words, for as long as that binds the person. */
  private giverOf(person: Person): string | undefined {
    if (person.givenBy === BY_HOST) return 'the host';
    const code = person.givenBy ?? '';
    return this.keptRooms?.has(code) || this.people.roomsOf(person).includes(code)
      ? "a room's owner"
      : undefined;
  }

  /** A kept room may never close, so a name that its owner gave binds only for as long as its bearer has a seat there. */
  private async bindingGiverOf(person: Person): Promise<string | undefined> {
    const { keptRooms } = this;
    const code = person.givenBy ?? '';
    const hasLapsed = keptRooms?.has(code) && !(await this.orElse(keptRooms.seats(code, person.ids), true));
    return hasLapsed ? undefined : this.giverOf(person);
  }

  private whyTaken(name: string): string {
    const holder = this.people.reservations.holdersOf(name).find(({ player }) => player.guest);
    return holder?.users === 0 && this.people.roomsOf(holder).length > 0
      ? "That name is kept for a guest who is away from a room. If that is you, use the room's command or link."
      : TAKEN;
  }

  private reserve(person: Person, name: string): Promise<boolean> {
    const isFree = (): Promise<boolean> => this.orElse(this.register.isFreeFor(person.player, name), true);
    return this.people.reservations.take(person, name, isFree);
  }

  private assign(person: Person, { name, givenBy }: StoredName): void {
    const isChange = person.name !== '' || person.ids.size > 1;
    Object.assign(person, { name, givenBy });
    this.people.reservations.set(person, [name]);
    for (const id of person.ids) this.bus.emit('named', id);
    if (isChange) for (const id of person.ids) this.bus.emit('renamed', id, name);
  }

  /** Stores the name that the person has at the time of each try. Never rejects. */
  private async save(person: Person): Promise<void> {
    const { register, access } = this;
    const { player } = person;
    const store = async (): Promise<void> => {
      // The guest has come back since, and the person who took the guest's place stores the name.
      if (this.people.get(player.id) !== person) return;
      for (const id of person.ids) await register.visitors.alias(id, person);
      // The name proves to be another's only if the disk could not be read either. It then lasts for this visit.
      await register.rename(player, person);
    };
    person.writer ??= new RetryingWriter(this.backlog, {
      failed(error, cause) {
        if (isSystemError(error)) return { player: player.id, subject: 'Your name is' };
        return void access.notify(`cannot store a name: ${cause}`);
      },
      recovered: () => this.people.dropIfUnused(player.id),
    });
    this.people.retain(player);
    await person.writer.write(() => this.serialized(player, store));
    this.people.release(player);
  }

  /** Runs one change to a person's name at a time, and keeps the person in memory meanwhile. */
  private serialized<T>(player: Player, work: (person: Person) => Promise<T>): Promise<T> {
    const person = this.people.retain(player);
    return this.access.disk
      .queued(`the name of ${person.player.id}`, () => work(person))
      .finally(() => this.people.release(player));
  }

  /** A disk error must not block a login. */
  private orElse<T>(work: Promise<T>, fallback: T): Promise<T> {
    return work.catch((error: unknown) => {
      this.access.notify(`cannot read or store a name: ${causeOf(error)}`);
      return fallback;
    });
  }
}
