import type { Controls } from '../engine/controls';
import { copy } from './clipboard';
import { element, linkToMode, takesNoFocus } from './elements';
import type { Sender, View } from './view';

const LINES_KEPT = 1000;
/** A reader who is this many pixels from the end of the log is still following it. */
const NEAR_THE_END = 40;

/** Plain mode as a real page: a log that a screen reader announces, and a text field. */
export class PlainView implements View {
  readonly size = undefined;
  private readonly log = element('log', HTMLElement);
  private readonly line = element('line', HTMLInputElement);
  private readonly copyButton = element('plain-copy', HTMLButtonElement);
  private decoder = new TextDecoder();
  private unfinished = '';

  constructor(sender: Sender) {
    const page = element('plain', HTMLElement);
    page.hidden = false;
    takesNoFocus(element('send', HTMLButtonElement));
    element('answer', HTMLFormElement).addEventListener('submit', (event) => {
      event.preventDefault();
      // Without a session the line would be lost, so it stays in the field.
      if (!sender.online) return;
      const { value } = this.line;
      sender.type(`${value}\n`);
      this.line.value = '';
      // A screen reader has already spoken what was typed.
      this.append([`> ${value}`], { className: 'typed', ariaHidden: 'true' });
      this.scrollToEnd();
    });
    // Typing goes to the field after a click in the log too. Space still scrolls the log.
    addEventListener('keydown', ({ target, key, ctrlKey, metaKey }) => {
      const isTyping = /^\S$/u.test(key) && !ctrlKey && !metaKey;
      if (isTyping && (target === document.body || target === this.log)) this.focus();
    });
    // A phone's keyboard covers the window without making it smaller.
    visualViewport?.addEventListener('resize', () => {
      const { height, scale } = visualViewport!;
      page.style.height = `${height * scale}px`;
      page.style.marginTop = '0';
      if (scale === 1) scrollTo(0, 0);
      this.scrollToEnd();
    });
    this.moved();
  }

  begin(): void {
    this.decoder = new TextDecoder();
    this.unfinished = '';
  }

  write(bytes: Uint8Array): void {
    const { log } = this;
    const lines = (this.unfinished + this.decoder.decode(bytes, { stream: true })).split('\n');
    this.unfinished = lines.pop() ?? '';
    const following = log.scrollHeight - log.scrollTop - log.clientHeight < NEAR_THE_END;
    this.append(lines);
    if (following) this.scrollToEnd();
  }

  whenDrawn(drawn: () => void): void {
    drawn();
  }

  showControls({ keys }: Controls): void {
    const text = keys.find(({ copies }) => copies)?.copies;
    this.copyButton.hidden = text === undefined;
    this.copyButton.onclick = (): void => copy(text ?? '');
    this.scrollToEnd();
  }

  moved(): void {
    linkToMode(element('to-full', HTMLAnchorElement), false);
  }

  focus(): void {
    this.line.focus();
  }

  private append(lines: readonly string[], properties: Partial<HTMLElement> = {}): void {
    const { log } = this;
    for (const textContent of lines)
      log.append(Object.assign(document.createElement('p'), properties, { textContent }));
    while (log.childElementCount > LINES_KEPT) log.firstElementChild?.remove();
  }

  private scrollToEnd(): void {
    this.log.scrollTop = this.log.scrollHeight;
  }
}
