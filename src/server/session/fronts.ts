import { Batch } from '../../engine/batch';
import { cancelAll, type Cancel } from '../../engine/clock';
import type { Frontend, Write } from '../../engine/front';
import type { Session } from '../../engine/session';
import { PlainFront } from '../../plain/front';
import { ScreenManager, type App } from '../../screen/manager';
import { isDumb, localeIsUnicode, profileOf } from '../../screen/terminal/profile';
import { lineEditor } from './line-editor';
import type { Request } from './request';
import type { Terminal } from './terminal';

/** A front end on a terminal. */
export interface Attached {
  readonly front: Frontend;
  /** Passes on what the client types. */
  input(text: string): void;
  readonly detach?: Cancel;
}

export interface Display {
  readonly terminal: Terminal;
  readonly request: Request;
}

// Each size costs a new screen, and dragging a window's corner sends dozens a second.
export const RESIZE_PAUSE_MS = 200;

/** A client with a window is in raw mode, and needs a carriage return with each line feed. */
export function withLineEnds({ size }: Terminal, text: string): string {
  return size ? text.replaceAll('\n', '\r\n') : text;
}

export function hasScreen({ terminal, request }: Display): boolean {
  return terminal.size !== undefined && !isDumb(request.env);
}

export function wantsAscii({ request }: Display): boolean {
  return localeIsUnicode(request.env) === false;
}

function fullScreen(session: Session, { terminal, request }: Display, write: Write, app: App): Attached {
  let shown = terminal.size;
  const profile = profileOf(request.env);
  const showControls = terminal.showControls?.bind(terminal);
  const cork = terminal.cork?.bind(terminal);
  const front = new ScreenManager(
    session,
    { profile, columns: 0, rows: 0, ...shown, write, showControls, cork },
    app,
  );
  const resizes = new Batch(session.clock, () => {
    if (!terminal.size || terminal.size === shown) return;
    shown = terminal.size;
    front.resize(shown.columns, shown.rows);
    resizes.request(RESIZE_PAUSE_MS);
  });
  const stopListening = terminal.bus.listen('resize', () => resizes.request());
  return {
    front,
    input: (text) => front.input(text),
    detach: cancelAll(stopListening, () => resizes.cancel()),
  };
}

function plain(session: Session, display: Display, writeRaw: Write, { mainMenu }: App): Attached {
  const { terminal } = display;
  const write: Write = (text) => writeRaw(withLineEnds(terminal, text));
  const front = new PlainFront(session, {
    mainMenu,
    write,
    ascii: wantsAscii(display),
    pauseInput: (paused) => void (paused ? terminal.input.pause() : terminal.input.resume()),
    showControls: terminal.showControls?.bind(terminal),
  });
  return { front, input: terminal.size ? lineEditor(front, write) : (text) => front.input(text) };
}

export function attachFront(session: Session, display: Display, write: Write, app: App): Attached {
  return (hasScreen(display) ? fullScreen : plain)(session, display, write, app);
}
