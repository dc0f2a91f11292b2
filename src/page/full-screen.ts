import { Unicode11Addon } from '@xterm/addon-unicode11';
import { Terminal } from '@xterm/xterm';
import type { Button, Controls } from '../engine/controls';
import type { WindowSize } from '../server/web/protocol';
import { paintBlocks } from './blocks';
import { copy } from './clipboard';
import { element, linkToMode, takesNoFocus } from './elements';
import { DESK_TYPE, fit } from './fit';
import { Pad } from './pad';
import { THEME } from './palette';
import { divertStyleElements } from './style-elements';
import type { Sender, View } from './view';

const FONTS = '"DejaVu Sans Mono", Menlo, Consolas, Cousine, "Liberation Mono", monospace';
const OSC_CLIPBOARD = 52;
const ESC = '\x1b';
/** kitty's form of Esc. After a lone Esc the server would wait for the rest of an arrow key. */
const WHOLE_ESC = '\x1b[27u';
const FULL_RESET = '\x1bc';

/** Shift+Tab is the way out of the terminal, to the link to plain mode. */
function isForBrowser({ type, key, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent): boolean {
  return (
    type === 'keydown' && (ctrlKey || metaKey || altKey || /^F\d+$/.test(key) || (key === 'Tab' && shiftKey))
  );
}

/** The arcade's own screens, in a terminal that fills the window. */
export class FullScreenView implements View {
  private readonly terminal = new Terminal({
    fontFamily: FONTS,
    theme: THEME,
    scrollback: 0,
    drawBoldTextInBrightColors: false,
    cursorInactiveStyle: 'block',
    allowProposedApi: true,
  });
  private readonly room = element('screen', HTMLElement);
  private readonly copyButton = element('copy', HTMLButtonElement);
  private readonly grid: HTMLElement;
  private readonly pad = new Pad(
    (button) => this.press(button),
    () => this.terminal.focus(),
  );
  /** The key that copies, while there is something to copy. */
  private copier: Button | undefined;
  private lastSent = '';

  constructor(private readonly sender: Sender) {
    const { terminal, room } = this;
    element('full', HTMLElement).hidden = false;
    divertStyleElements();
    // The focus starts in the terminal, so its label is the first thing that a screen reader says.
    Terminal.strings.promptLabel = 'Wonderland Arcade. For a screen reader, Shift+Tab leads to plain mode.';
    terminal.loadAddon(new Unicode11Addon());
    terminal.unicode.activeVersion = '11';
    terminal.open(room);
    // A real keyboard still types here, and no keyboard rises on a touch screen.
    terminal.textarea!.inputMode = 'none';
    this.grid = room.querySelector<HTMLElement>('.xterm-screen')!;
    paintBlocks(terminal, this.grid, room);
    this.listenToKeys();
    this.listenToPointers();
    this.followWindow();
    this.moved();
  }

  get size(): WindowSize {
    return { columns: this.terminal.cols, rows: this.terminal.rows };
  }

  begin(): void {
    this.terminal.write(FULL_RESET);
  }

  write(bytes: Uint8Array): void {
    this.terminal.write(bytes);
  }

  whenDrawn(drawn: () => void): void {
    this.terminal.write('', drawn);
  }

  showControls(controls: Controls): void {
    this.pad.setControls(controls);
    this.copier = controls.keys.find(({ copies }) => copies);
    this.copyButton.hidden = !this.copier || this.pad.shown;
  }

  moved(): void {
    for (const id of ['to-plain', 'upright-plain']) linkToMode(element(id, HTMLAnchorElement), true);
    this.fit();
  }

  focus(): void {
    if (!this.pad.focusField()) this.terminal.focus();
  }

  private press({ sends, copies }: Pick<Button, 'sends' | 'copies'>): void {
    if (copies) copy(copies);
    this.lastSent = sends;
    this.sender.type(sends === ESC ? WHOLE_ESC : sends);
  }

  private listenToKeys(): void {
    const { terminal } = this;
    terminal.attachCustomKeyEventHandler((event) => !isForBrowser(event));
    terminal.onData((sends) => this.press(sends === this.copier?.sends ? this.copier : { sends }));
    // A key that is pressed with the focus nowhere, as after a click in the margin, goes on to the terminal.
    addEventListener('keydown', ({ target }) => target === document.body && terminal.focus(), true);
    // The copying key can also be clicked on the bottom line, which only the server knows.
    terminal.parser.registerOscHandler(OSC_CLIPBOARD, () => {
      const { sends, copies } = this.copier ?? {};
      if (copies && this.lastSent !== sends) copy(copies);
      return true;
    });
  }

  private listenToPointers(): void {
    const { room, pad, copyButton } = this;
    takesNoFocus(room);
    takesNoFocus(copyButton);
    copyButton.onclick = (): void => this.copier && this.press(this.copier);
    // Ctrl and the wheel zoom the page.
    room.addEventListener('wheel', (event) => event.ctrlKey && event.stopPropagation(), true);
    if (matchMedia('(pointer: coarse)').matches) pad.show();
    // A laptop's touch screen gets the buttons once it is used.
    let touched = false;
    room.addEventListener('pointerdown', ({ pointerType }) => (touched = pointerType === 'touch'));
    room.addEventListener(
      'mouseup',
      () => {
        if (touched) pad.show();
        this.focus();
      },
      true,
    );
  }

  private followWindow(): void {
    this.terminal.onResize(() => this.sender.resize(this.size));
    new ResizeObserver(() => this.fit()).observe(this.room);
  }

  private fit(): void {
    // A row must be large to be tapped, or to be read from the back of a room.
    const large = this.pad.shown || location.pathname.endsWith('/screen');
    fit(this.terminal, this.grid, this.room, large ? Infinity : DESK_TYPE);
    this.copyButton.style.setProperty('--type', `${this.terminal.options.fontSize}px`);
  }
}
