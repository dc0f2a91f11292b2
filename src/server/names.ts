import { COMPUTER } from '../engine/new-game';
import type { Disk } from '../storage/disk';
import type { Player } from '../storage/player';
import { randomHex } from '../storage/random';
import { foldName, Visitors } from '../storage/visitors';
import { causeOf } from '../text/errors';
import { MAX_NAME_LENGTH } from '../text/name';
import { graphemes } from '../text/width';

/** A player who is connected, at one terminal or several. */
export interface OnlineVisitor {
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

/** Keeps display names unique. A key's name is stored; a guest's is reserved until they disconnect. */
export class Names {
  private readonly online = new Map<string, OnlineVisitor>();
  private readonly inUse = new Map<string, OnlineVisitor>();
  private readonly store: Visitors;

  constructor(
    disk: Disk,
    private readonly log: (line: string) => void,
    private readonly changed: () => void,
  ) {
    this.store = new Visitors({ disk, notify: log, shown: (file) => disk.pathOf(file) });
  }

  /** Pair each call with `leave`. A guest gets a name at once, based on the SSH user name. */
  async arrive(player: Player, user: string): Promise<OnlineVisitor> {
    const visitor = this.online.get(player.id) ?? { player, name: '', terminals: 0 };
    this.online.set(player.id, visitor);
    visitor.terminals++;
    const stored = player.guest ? undefined : await this.orElse(this.store.nameOf(player), undefined);
    if (stored && !visitor.name) this.assign(visitor, stored);
    while (player.guest && !visitor.name) await this.rename(visitor, await this.suggest(visitor, user));
    return visitor;
  }

  leave(visitor: OnlineVisitor): void {
    if (--visitor.terminals > 0) return;
    this.online.delete(visitor.player.id);
    this.release(visitor, visitor.name);
  }

  /** The wanted name if it is free, or else that name with a number. */
  async suggest(visitor: OnlineVisitor, wanted: string): Promise<string> {
    const base = isReserved(wanted) ? 'Visitor' : wanted;
    const stem = graphemes(base)
      .slice(0, MAX_NAME_LENGTH - 7)
      .join('');
    for (let tries = 1; ; tries++) {
      const random = parseInt(randomHex(2), 16);
      const name = tries === 1 ? base : `${stem} ${tries <= NUMBERED_SUGGESTIONS ? tries : random}`;
      if (!this.inUse.has(foldName(name)) && (await this.isUnclaimed(visitor, name))) return name;
    }
  }

  /** Resolves to an error message if the name is refused. */
  async rename(visitor: OnlineVisitor, name: string): Promise<string | undefined> {
    if (isReserved(name)) return 'That name cannot be used here.';
    const folded = foldName(name);
    const taken = 'Someone else has that name.';
    if ((this.inUse.get(folded) ?? visitor) !== visitor) return taken;
    // Reserve the name before reading the disk, or two visitors could both find it free.
    this.inUse.set(folded, visitor);
    const granted = await (visitor.player.guest
      ? this.isUnclaimed(visitor, name)
      : this.orElse(this.store.rename(visitor.player, name), true));
    if (granted && visitor.terminals > 0) this.assign(visitor, name);
    else if (foldName(visitor.name) !== folded) this.release(visitor, name);
    return granted ? undefined : taken;
  }

  private async isUnclaimed({ player }: OnlineVisitor, name: string): Promise<boolean> {
    return ((await this.orElse(this.store.holderOf(name), undefined)) ?? player.id) === player.id;
  }

  private assign(visitor: OnlineVisitor, name: string): void {
    this.release(visitor, visitor.name);
    visitor.name = name;
    this.inUse.set(foldName(name), visitor);
    this.changed();
  }

  private release(visitor: OnlineVisitor, name: string): void {
    if (this.inUse.get(foldName(name)) === visitor) this.inUse.delete(foldName(name));
  }

  /** A disk error must not block a login. The name then lasts only until the visitor disconnects. */
  private orElse<T>(work: Promise<T>, fallback: T): Promise<T> {
    return work.catch((error: unknown) => {
      this.log(`cannot read or store a name: ${causeOf(error)}`);
      return fallback;
    });
  }
}
