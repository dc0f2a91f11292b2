import type { Controls } from '../engine/controls';
import type { WindowSize } from '../server/web/protocol';

/** The full screen or the plain page, as the link sees it. */
export interface View {
  /** Undefined in plain mode. */
  readonly size: WindowSize | undefined;
  /** A new session is about to write. */
  begin(): void;
  write(bytes: Uint8Array): void;
  /** Calls back when everything written so far has been taken in. */
  whenDrawn(drawn: () => void): void;
  showControls(controls: Controls): void;
  /** The page's address has changed. */
  moved(): void;
  focus(): void;
}

/** The link, as a view sees it. Whatever is sent while there is no session is dropped. */
export interface Sender {
  /** Whether there is a session. */
  readonly online: boolean;
  type(text: string): void;
  resize(size: WindowSize): void;
}
