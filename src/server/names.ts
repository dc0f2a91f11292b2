import type { Backlog } from '../engine/backlog';
import { COMPUTER } from '../engine/new-game';
import type { Access } from '../storage/document';
import { looksOf, NameRegister } from '../storage/name-register';
import type { Player } from '../storage/player';
import { randomHex } from '../storage/random';
import { foldName } from '../storage/visitors';
import { causeOf, isSystemError, UserError } from '../text/errors';
import { MAX_NAME_LENGTH } from '../text/name';
import { graphemes } from '../text/width';

/** A player who is connected, at one terminal or several. */
export interface OnlineVisitor {
  readonly player: Player;
  /** Empty until one is chosen. */
  name: string;
  terminals: number;
  /** The looks that nobody else may take: those of the name, or of the one on offer. */
  reserved: readonly string[];
}

const NUMBERED_OFFERS = 99;

function isForbidden(name: string): boolean {
  const computer = looksOf(COMPUTER.name);
  return looksOf(name).some((look) => computer.includes(look) || /^$|\((guest|you|away)\)$/.test(look));
}

/** Keeps display names from looking alike. A key's name is stored; a guest's is reserved until they disconnect. */
export class Names {
  private readonly online = new Map<string, OnlineVisitor>();
  /** Those whose name waits to be stored. It stays theirs meanwhile, even if they leave. */
  private readonly unsaved = new Map<string, OnlineVisitor>();
  /** By look. Names from before the rule can share one. */
  private readonly holders = new Map<string, Set<OnlineVisitor>>();
  readonly register: NameRegister;

  constructor(
    private readonly access: Access,
    private readonly backlog: Backlog,
    private readonly changed: () => void,
  ) {
    this.register = new NameRegister(access);
  }

  prepare(): Promise<void> {
    return this.orElse(this.register.prepare(), undefined);
  }

  async nameOf(player: Player): Promise<string | undefined> {
    return this.known(player)?.name || (player.guest ? undefined : this.register.visitors.nameOf(player));
  }

  /** The connected player of that name. */
  whoIs(name: string): Player | undefined {
    return [...this.online.values()].find((each) => each.name && foldName(each.name) === foldName(name))
      ?.player;
  }

  /** Pair each call with `leave`. */
  async arrive(player: Player): Promise<OnlineVisitor> {
    const visitor = this.known(player) ?? { player, name: '', terminals: 0, reserved: [] };
    this.online.set(player.id, visitor);
    visitor.terminals++;
    const stored = !player.guest && (await this.orElse(this.register.visitors.nameOf(player), undefined));
    if (stored && !visitor.name) this.assign(visitor, stored);
    return visitor;
  }

  leave(visitor: OnlineVisitor): void {
    if (--visitor.terminals > 0) return;
    this.online.delete(visitor.player.id);
    if (!this.unsaved.has(visitor.player.id)) this.reserve(visitor, []);
  }

  /** The wanted name if it is free, or else that name with a number. It is kept for the visitor while they decide. */
  offer(visitor: OnlineVisitor, wanted: string): Promise<string> {
    const base = isForbidden(wanted) ? 'Visitor' : wanted;
    const stem = graphemes(base)
      .slice(0, MAX_NAME_LENGTH - 7)
      .join('');
    return this.inTurn(visitor, async () => {
      for (let tries = 1; !visitor.name; tries++) {
        const number = tries <= NUMBERED_OFFERS ? tries : parseInt(randomHex(2), 16);
        const name = tries === 1 ? base : `${stem} ${number}`;
        if (await this.take(visitor, name, () => this.register.isFreeFor(visitor.player, name))) return name;
      }
      return visitor.name;
    });
  }

  /** Resolves to an error message if the name is refused. */
  async rename(visitor: OnlineVisitor, name: string): Promise<string | undefined> {
    if (isForbidden(name)) return 'That name cannot be used here.';
    const { player } = visitor;
    const claim = (): Promise<boolean> =>
      player.guest ? this.register.isFreeFor(player, name) : this.store(visitor, name);
    return this.inTurn(visitor, async () => {
      if (!(await this.take(visitor, name, claim)))
        return 'Someone else has that name. One that only looks the same counts too.';
      this.assign(visitor, name);
      return undefined;
    });
  }

  /** For the host, whose player may be away. Throws if the name could not be stored. */
  async renameAnyone(player: Player, name: string): Promise<string | undefined> {
    const visitor = await this.arrive(player);
    const problem = await this.rename(visitor, name).finally(() => this.leave(visitor));
    if (problem || player.guest || (await this.register.visitors.nameOf(player)) === name) return problem;
    throw new UserError('The new name cannot be stored. A running server uses it, and keeps trying.');
  }

  private known({ id }: Player): OnlineVisitor | undefined {
    return this.online.get(id) ?? this.unsaved.get(id);
  }

  /** Resolves to false if the name is someone else's. If the disk fails, the name is granted and stored later. */
  private async store(visitor: OnlineVisitor, name: string): Promise<boolean> {
    const { player } = visitor;
    try {
      if (!(await this.register.rename(player, name))) return false;
      this.stopRetrying(visitor);
    } catch (error) {
      if (!isSystemError(error)) throw error;
      this.unsaved.set(player.id, visitor);
      const retry = (): Promise<void> => this.inTurn(visitor, () => this.storeAgain(visitor));
      this.backlog.keep(visitor, {
        player: player.id,
        subject: 'Your name is',
        cause: causeOf(error),
        retry,
      });
    }
    return true;
  }

  /** The name may prove to be another's, if the disk could not be read either. It then lasts for this visit. */
  private async storeAgain(visitor: OnlineVisitor): Promise<void> {
    if (!(await this.orElse(this.store(visitor, visitor.name), false))) this.stopRetrying(visitor);
  }

  private stopRetrying(visitor: OnlineVisitor): void {
    this.unsaved.delete(visitor.player.id);
    this.backlog.drop(visitor);
    if (visitor.terminals === 0) this.reserve(visitor, []);
  }

  /** Reserves the name before asking the disk, or two visitors could both find it free. */
  private async take(visitor: OnlineVisitor, name: string, onDisk: () => Promise<boolean>): Promise<boolean> {
    const [before, looks] = [visitor.reserved, looksOf(name)];
    if (looks.some((look) => this.holders.get(look)?.has(visitor) === false)) return false;
    this.reserve(visitor, [...before, ...looks]);
    const granted = await this.orElse(onDisk(), true);
    if (!granted) this.reserve(visitor, before);
    return granted;
  }

  private assign(visitor: OnlineVisitor, name: string): void {
    visitor.name = name;
    this.reserve(visitor, looksOf(name));
    this.changed();
  }

  /** Replaces what the visitor has reserved. One who has left keeps nothing but a name that waits to be stored. */
  private reserve(visitor: OnlineVisitor, looks: readonly string[]): void {
    for (const look of visitor.reserved) {
      const holders = this.holders.get(look);
      if (holders?.delete(visitor) && holders.size === 0) this.holders.delete(look);
    }
    visitor.reserved = visitor.terminals > 0 || this.unsaved.has(visitor.player.id) ? looks : [];
    for (const look of visitor.reserved)
      this.holders.set(look, (this.holders.get(look) ?? new Set<OnlineVisitor>()).add(visitor));
  }

  private inTurn<T>({ player }: OnlineVisitor, work: () => Promise<T>): Promise<T> {
    return this.access.disk.queued(`the names reserved by ${player.id}`, work);
  }

  /** A disk error must not block a login. */
  private orElse<T>(work: Promise<T>, fallback: T): Promise<T> {
    return work.catch((error: unknown) => {
      this.access.notify(`cannot read or store a name: ${causeOf(error)}`);
      return fallback;
    });
  }
}
