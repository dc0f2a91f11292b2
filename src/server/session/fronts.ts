import type { Frontend, Write } from '../../engine/front';
import type { Session } from '../../engine/session';
import { PlainFront } from '../../plain/front';
import { ScreenManager, type App } from '../../screen/manager';
import { isDumb, localeIsUnicode, profileOf } from '../../screen/terminal/profile';
import { lineEditor } from './line-editor';
import type { Request } from './request';

/** A front end, and the function that passes it what the client types. */
export interface Attached {
  readonly front: Frontend;
  input(text: string): void;
}

export interface ClientIo {
  readonly write: Write;
  pauseInput(paused: boolean): void;
}

// Each size costs a new screen, and dragging a window's corner sends dozens a second.
export const RESIZE_PAUSE_MS = 200;

/** A terminal in raw mode needs a carriage return with each line feed. */
export function withLineEnds({ window }: Request, text: string): string {
  return window ? text.replaceAll('\n', '\r\n') : text;
}

export function hasScreen({ window, env }: Request): boolean {
  return window !== undefined && !isDumb(env);
}

export function wantsAscii({ env }: Request): boolean {
  return localeIsUnicode(env) === false;
}

function fullScreen(session: Session, request: Request, { write }: ClientIo, app: App): Attached {
  let shown = request.window;
  let paused = false;
  const terminal = { profile: profileOf(request.env), columns: 0, rows: 0, ...shown, write };
  const front = new ScreenManager(session, terminal, app);
  const resize = (): void => {
    if (paused || !request.window || request.window === shown) return;
    shown = request.window;
    front.resize(shown.columns, shown.rows);
    paused = true;
    session.clock.after(RESIZE_PAUSE_MS, () => {
      paused = false;
      resize();
    });
  };
  request.onResize = () => session.clock.soon(resize);
  return { front, input: (text) => front.input(text) };
}

function plain(session: Session, request: Request, io: ClientIo, { mainMenu }: App): Attached {
  const write: Write = (text) => io.write(withLineEnds(request, text));
  const front = new PlainFront(session, {
    mainMenu,
    write,
    ascii: wantsAscii(request),
    pauseInput: io.pauseInput,
  });
  return { front, input: request.window ? lineEditor(front, write) : (text) => front.input(text) };
}

export function attachFront(session: Session, request: Request, io: ClientIo, app: App): Attached {
  return hasScreen(request) ? fullScreen(session, request, io, app) : plain(session, request, io, app);
}
