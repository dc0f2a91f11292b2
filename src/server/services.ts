import type { App } from '../screen/manager';
import type { Community } from './community';
import type { FrameScheduler } from './frame-scheduler';
import type { Limits } from './limits';
import type { Lobby } from './lobby/lobby';
import type { Rooms } from './rooms/rooms';

/** What all connections of one server share. */
export interface ServerServices extends Community {
  readonly app: App;
  readonly limits: Limits;
  readonly lobby: Lobby;
  readonly rooms: Rooms;
  readonly frames: FrameScheduler;
  readonly startedAt: number;
  /** Reports an unexpected error, which means a bug. */
  fault(error: unknown): void;
}
