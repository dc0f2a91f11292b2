import type { Front } from '../engine/front';
import type { Identity } from './login';

/** Why the server ends a session: `why` for the log, `text` and `status` for the visitor. */
export interface EndReason {
  readonly why: string;
  readonly text?: string;
  readonly status: number;
}

/** A client as the rest of the server sees it. */
export interface OpenConnection {
  readonly address: string;
  /** Undefined until it has logged in. */
  readonly identity: Identity | undefined;
  /** Its terminals. */
  readonly fronts: readonly Front[];
  /** Resolves when it is closed and its games are saved. */
  readonly closed: Promise<void>;
  close(reason: EndReason): void;
}

/** Resolves when their games are saved. */
export async function disconnect(
  connections: readonly OpenConnection[],
  why: string,
  text: string,
): Promise<void> {
  for (const connection of connections) connection.close({ why, text, status: 1 });
  await Promise.all(connections.map(({ closed }) => closed));
}
