import type { ParsedKey } from 'ssh2';
import type { Arcade } from '../engine/arcade';
import type { App } from '../screen/manager';
import type { KeyCheck } from './authorized-keys';
import type { FrameScheduler } from './frame-scheduler';
import type { Limits } from './limits';
import type { Lobby } from './lobby/lobby';
import type { Names } from './names';

/** What all connections of one server share. */
export interface ServerServices {
  readonly arcade: Arcade;
  readonly app: App;
  readonly hostKey: ParsedKey;
  readonly limits: Limits;
  readonly lobby: Lobby;
  readonly names: Names;
  readonly frames: FrameScheduler;
  /** Set in a private arcade. */
  readonly isAuthorized: KeyCheck | undefined;
  log(line: string): void;
  /** Reports an unexpected error, which means a bug. */
  fault(error: unknown): void;
}
