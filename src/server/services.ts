import type { Arcade } from '../engine/arcade';
import type { AuthorizedKeys } from './authorized-keys';
import type { Limits } from './limits';
import type { Lobby } from './lobby/lobby';
import type { Names } from './names';
import type { FrameScheduler } from './frame-scheduler';

/** What all connections of one server share. */
export interface ServerServices {
  readonly arcade: Arcade;
  readonly limits: Limits;
  readonly lobby: Lobby;
  readonly names: Names;
  readonly frames: FrameScheduler;
  /** Set in a private arcade. */
  readonly authorizedKeys: AuthorizedKeys | undefined;
  log(line: string): void;
  /** Reports a fault of the program. */
  fault(error: unknown): void;
}
