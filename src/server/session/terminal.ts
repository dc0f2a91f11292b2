import type { Readable } from 'node:stream';
import type { Bus } from '../../engine/bus';
import type { Cancel } from '../../engine/clock';
import type { Controls } from '../../engine/controls';
import type { Session } from '../../engine/session';
import type { EndReason } from '../open-connection';

export interface Size {
  readonly columns: number;
  readonly rows: number;
}

/** The visitor's end of a session, as a transport hands it over. */
export interface Terminal {
  /** The bytes that the visitor types. Pausing this stream holds the client back. */
  readonly input: Readable;
  /** Undefined for a client that has no window, such as a script. Each resize gives a new object. */
  readonly size: Size | undefined;
  /** `drain`: `full` may have become false. */
  readonly bus: Bus<{ resize: []; drain: [] }>;
  /** Whether output is queued because the client or the network cannot take more. */
  readonly full: boolean;
  /** Resolves when either side has closed the terminal, or the connection is lost. */
  readonly closed: Promise<void>;
  write(bytes: Buffer): void;
  /** Writes to the client's standard error. */
  writeError(text: string): void;
  /** Calls back once the client confirms that it has received everything written so far. */
  confirm(received: () => void): void;
  /** For a client that can show buttons of its own. */
  showControls?(controls: Controls): void;
  /** Holds back what is written, until the returned function sends it all at once. */
  cork?(): () => void;
  /** For a client that shows a session's last words apart from its output. */
  tell?(text: string): void;
  /** For a client that comes back by itself, and so must know where the player is. */
  follow?(session: Session): Cancel;
  /** Sends the queued output and the exit status, and then closes. */
  close(status: number, reason?: EndReason): void;
}
