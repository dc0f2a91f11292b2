import { COMPUTER } from '../engine/new-game';
import type { Disk } from '../storage/disk';
import type { Player } from '../storage/player';
import { randomHex } from '../storage/random';
import { foldName, Visitors } from '../storage/visitors';
import { causeOf } from '../text/errors';
import { MAX_NAME_LENGTH } from '../text/name';
import { graphemes } from '../text/width';

/** A player who is connected, at one terminal or several. */
export interface Person {
  readonly player: Player;
  /** Empty until one is chosen. */
  name: string;
  terminals: number;
}

const NUMBERED_SUGGESTIONS = 9;

function isReserved(name: string): boolean {
  const folded = foldName(name);
  return folded === '' || folded === foldName(COMPUTER.name) || /\((guest|you|away)\)$/.test(folded);
}

/** Keeps display names unique. A key's name is stored; a guest's is held for as long as they stay. */
export class Names {
  private readonly people = new Map<string, Person>();
  private readonly inUse = new Map<string, Person>();
  private readonly visitors: Visitors;

  constructor(
    disk: Disk,
    private readonly log: (line: string) => void,
    private readonly changed: () => void,
  ) {
    this.visitors = new Visitors({ disk, notify: log, shown: (file) => disk.pathOf(file) });
  }

  /** Every arrival must be followed by `leave`. A guest is named at once, after the SSH user. */
  async arrive(player: Player, user: string): Promise<Person> {
    const person = this.people.get(player.id) ?? { player, name: '', terminals: 0 };
    this.people.set(player.id, person);
    person.terminals++;
    const stored = player.guest ? undefined : await this.orElse(this.visitors.nameOf(player), undefined);
    if (stored && !person.name) this.give(person, stored);
    while (player.guest && !person.name) await this.rename(person, await this.suggest(person, user));
    return person;
  }

  leave(person: Person): void {
    if (--person.terminals > 0) return;
    this.people.delete(person.player.id);
    this.release(person, person.name);
  }

  /** A free name as close to the wish as can be had. */
  async suggest(person: Person, wish: string): Promise<string> {
    const base = isReserved(wish) ? 'Visitor' : wish;
    const stem = graphemes(base)
      .slice(0, MAX_NAME_LENGTH - 7)
      .join('');
    for (let tries = 1; ; tries++) {
      const random = parseInt(randomHex(2), 16);
      const name = tries === 1 ? base : `${stem} ${tries <= NUMBERED_SUGGESTIONS ? tries : random}`;
      if (!this.inUse.has(foldName(name)) && (await this.isUnclaimed(person, name))) return name;
    }
  }

  /** Resolves to why the name cannot be had, if it cannot. */
  async rename(person: Person, name: string): Promise<string | undefined> {
    if (isReserved(name)) return 'That name cannot be used here.';
    const folded = foldName(name);
    const taken = 'Someone else has that name.';
    if ((this.inUse.get(folded) ?? person) !== person) return taken;
    // Held while the disk is asked, or two people could both be told that it is free.
    this.inUse.set(folded, person);
    const granted = await (person.player.guest
      ? this.isUnclaimed(person, name)
      : this.orElse(this.visitors.rename(person.player, name), true));
    if (granted && person.terminals > 0) this.give(person, name);
    else if (foldName(person.name) !== folded) this.release(person, name);
    return granted ? undefined : taken;
  }

  private async isUnclaimed({ player }: Person, name: string): Promise<boolean> {
    return ((await this.orElse(this.visitors.holderOf(name), undefined)) ?? player.id) === player.id;
  }

  private give(person: Person, name: string): void {
    this.release(person, person.name);
    person.name = name;
    this.inUse.set(foldName(name), person);
    this.changed();
  }

  private release(person: Person, name: string): void {
    if (this.inUse.get(foldName(name)) === person) this.inUse.delete(foldName(name));
  }

  /** A failing disk keeps nobody out: the name then lasts for the visit. */
  private orElse<T>(work: Promise<T>, fallback: T): Promise<T> {
    return work.catch((error: unknown) => {
      this.log(`cannot read or store a name: ${causeOf(error)}`);
      return fallback;
    });
  }
}
