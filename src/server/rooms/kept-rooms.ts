import type { Access } from '../../storage/document';
import { membershipsOf } from '../../storage/memberships';
import type { Player } from '../../storage/player';
import type { RoomFile } from '../../storage/rooms';
import { UserError } from '../../text/errors';
import { count } from '../../text/format';
import type { Limits } from '../limits';

function ownerOf({ members, owner }: RoomFile): string | undefined {
  return members.find(({ id, status }) => id === owner && status === 'in')?.player ?? undefined;
}

/** The kept rooms that are open, loaded or not, and the limits on them. */
export class KeptRooms {
  /** Each room's owner, by code. The owner of a room that has not been read since the start is unknown. */
  private readonly owners = new Map<string, string | undefined>();

  constructor(
    private readonly access: Access,
    private readonly limits: Pick<Limits, 'maxKeptRooms' | 'maxKeptPerOwner'>,
    private readonly peek: (code: string) => Promise<RoomFile | undefined>,
  ) {}

  get count(): number {
    return this.owners.size;
  }

  has(code: string): boolean {
    return this.owners.has(code);
  }

  /** For a room that a starting server has found, and not read. */
  add(code: string): void {
    this.owners.set(code, undefined);
  }

  /** Call when a loaded room has changed. */
  follow({ state, closed }: { readonly state: RoomFile; readonly closed: boolean }): void {
    if (state.kept && !closed) this.owners.set(state.code, ownerOf(state));
    else this.owners.delete(state.code);
  }

  /** Whether one of these players has a seat in the room. */
  async seats(code: string, players: ReadonlySet<string>): Promise<boolean> {
    const { members = [] } = (await this.peek(code)) ?? {};
    return members.some(({ player, status }) => status === 'in' && players.has(player ?? ''));
  }

  /** The codes of the player's own rooms. */
  async ownedBy(player: Player): Promise<string[]> {
    const { codes = [] } = (await membershipsOf(this.access, player).read()) ?? {};
    const isUnread = (code: string): boolean => this.has(code) && this.owners.get(code) === undefined;
    for (const code of codes.filter(isUnread)) {
      // A room that cannot be read is of no use to its owner, and must not keep them from opening another.
      const state = await this.peek(code).catch(() => undefined);
      if (state?.kept && isUnread(code)) this.owners.set(code, ownerOf(state));
    }
    return this.knownToBeOf(player);
  }

  /** Rejects unless the player can be given a kept room. */
  async expectToOwn(player: Player): Promise<void> {
    await this.ownedBy(player);
    this.expectShare(player);
  }

  /** Rejects unless the player can open a kept room. */
  async expectToOpen(player: Player): Promise<void> {
    if (!player.guest) await this.ownedBy(player);
    this.expectSpace(player);
  }

  /** Repeats `expectToOpen` with no wait, since another terminal may have opened a room meanwhile. */
  expectSpace(player: Player): void {
    const { maxKeptRooms } = this.limits;
    if (player.guest) throw new UserError('A kept room needs an owner who is not a guest.');
    if (this.count >= maxKeptRooms)
      throw new UserError(`The arcade takes ${count(maxKeptRooms, 'kept room')}. Ask its host for more.`);
    this.expectShare(player);
  }

  private expectShare(player: Player): void {
    const { maxKeptPerOwner } = this.limits;
    if (this.knownToBeOf(player).length >= maxKeptPerOwner)
      throw new UserError(`One player may own ${count(maxKeptPerOwner, 'kept room')}. One must close first.`);
  }

  private knownToBeOf({ id }: Player): string[] {
    return [...this.owners].flatMap(([code, owner]) => (owner === id ? code : []));
  }
}
