// What the page and the server say to each other. The page bundles this file too, so it imports only types.
//
// A binary message is the terminal's bytes in UTF-8: output one way, and keys and the mouse the other.
// A text message is a `PageMessage` or a `ServerMessage` in JSON.

import type { Controls } from '../../engine/controls';

export const SOCKET_PATH = '/socket';
/** The folder of the package that holds the page: `PAGE_FILE`, and the files that are served under `FILES_PATH`. */
export const PAGE_FOLDER = 'dist/page';
/** Served at every address that opens a session. */
export const PAGE_FILE = 'index.html';
export const FILES_PATH = '/page/';

/** As large as an SSH packet. The page splits a longer paste. */
export const MAX_MESSAGE_BYTES = 32 * 1024;
/** How often the server sends a `beat`. nginx closes a socket that has been silent for 60 seconds. */
export const BEAT_MS = 20_000;

export interface WindowSize {
  readonly columns: number;
  readonly rows: number;
}

export type PageMessage =
  /** The first message. Without a `size` the session is in plain mode: lines that end in \n both ways, and no echo. */
  | {
      readonly type: 'open';
      /** The page's `location.pathname + location.search`. */
      readonly address: string;
      readonly size?: WindowSize;
      /** From this tab's latest `place`. */
      readonly resume?: string;
    }
  | { readonly type: 'resize'; readonly size: WindowSize }
  /** Answers a `confirm`, once all the output before that has been drawn. */
  | { readonly type: 'confirmed' };

/** What the page does when a session has ended. A socket that closes with no `end` means `reconnect`. */
export type Afterwards =
  /** Connects again by itself, and keeps trying: the server is restarting. */
  | 'reconnect'
  /** Connects again after a click: the player left, was idle or was kicked, or another tab took over. */
  | 'wait'
  /** Shows the refusal, such as full, banned or no such room. Nothing is tried again unasked. */
  | 'refused'
  /** Drops `resume` and loads the page again, which gets a new cookie: the browser has been signed out. */
  | 'reload';

export type ServerMessage =
  /**
   * The way back to what is on the screen. The page shows `path` in the address bar, with its own query, and keeps
   * `resume` for this tab alone and across a reload, as `history.replaceState` does.
   */
  | { readonly type: 'place'; readonly path: string; readonly resume: string }
  | { readonly type: 'controls'; readonly controls: Controls }
  | { readonly type: 'confirm' }
  /** A page cannot see pings. After two missed beats its link is dead. */
  | { readonly type: 'beat' }
  /** The last message. `text` is for the visitor, and may be empty. */
  | { readonly type: 'end'; readonly afterwards: Afterwards; readonly text: string };
