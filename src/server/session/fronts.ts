import type { Frontend, Write } from '../../engine/front';
import type { Session } from '../../engine/session';
import { PlainFront } from '../../plain/front';
import { ScreenManager, type App } from '../../screen/manager';
import { isDumb, localeIsUnicode, profileOf } from '../../screen/terminal/profile';
import { LineEditor } from './line-editor';
import type { Request } from './request';

/** A front end, and the way to it for what the client types. */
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

/** Text of whole lines, as this client needs it: a terminal in raw mode does not return its own carriage. */
export function withLineEnds({ window }: Request, text: string): string {
  return window ? text.replaceAll('\n', '\r\n') : text;
}

export function wantsAscii({ env }: Request): boolean {
  return localeIsUnicode(env) === false;
}

function fullScreen(session: Session, request: Request, { write }: ClientIo, app: App): Attached {
  let shown = request.window;
  let resting = false;
  const front = new ScreenManager(
    session,
    {
      profile: profileOf(request.env),
      columns: 0,
      rows: 0,
      ...shown,
      write,
    },
    app,
  );
  const resize = (): void => {
    if (resting || !request.window || request.window === shown) return;
    shown = request.window;
    front.resize(shown.columns, shown.rows);
    resting = true;
    session.clock.after(RESIZE_PAUSE_MS, () => {
      resting = false;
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
  if (!request.window) return { front, input: (text) => front.input(text) };
  const editor = new LineEditor({
    echo: write,
    line: (line) => front.input(`${line}\n`),
    interrupt: () => front.stop('interrupt'),
    end: () => front.endInput(),
  });
  return { front, input: (text) => editor.read(text) };
}

export function attachFront(session: Session, request: Request, io: ClientIo, app: App): Attached {
  return request.window && !isDumb(request.env)
    ? fullScreen(session, request, io, app)
    : plain(session, request, io, app);
}
