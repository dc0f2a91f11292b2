import type { Front } from '../engine/front';
import type { Player } from '../storage/player';
import { count } from '../text/format';
import type { Limits } from './limits';
import type { Identity } from './login';

/** Why the server ends a session: `why` for the log, `text` and `status` for the visitor. */
export interface EndReason {
  readonly why: string;
  readonly text?: string;
  readonly status: number;
  /** Set where the player cannot come back to their game. */
  readonly final?: boolean;
  /** How a client that can connect by itself should: as it was, as a guest, or as a newcomer. Otherwise it waits. */
  readonly next?: 'again' | 'guest' | 'afresh';
}

export function tooMuchInput({ maxInput }: Limits): EndReason {
  const text = `Too much input: the arcade takes ${count(maxInput, 'byte')} a second.`;
  return { why: 'too much input', text, status: 1 };
}

/** A client as the rest of the server sees it. */
export interface OpenConnection {
  readonly address: string;
  /** Undefined until the client has logged in. */
  readonly identity: Identity | undefined;
  /** One for each terminal. */
  readonly fronts: readonly Front[];
  /** Resolves when the connection is closed and its games are saved. */
  readonly closed: Promise<void>;
  /** Restarts the sessions as another player, with a note. Resolves when the previous player's games are saved. */
  become(player: Player, note: string): Promise<void>;
  close(reason: EndReason): void;
}

/** Resolves when the connections' games are saved. */
export async function disconnect(
  connections: readonly OpenConnection[],
  reason: Omit<EndReason, 'status'>,
): Promise<void> {
  for (const connection of connections) connection.close({ ...reason, status: 1 });
  await Promise.all(connections.map(({ closed }) => closed));
}
