import type { Button, Controls } from '../engine/controls';
import { element, takesNoFocus } from './elements';

const CLEAR_FIELD = '\x15';
const ENTER = '\r';
/** A real keyboard's keys that mean nothing to a one-line field, and something to the screen around it. */
const PAST_THE_FIELD: Readonly<Record<string, string>> = {
  Escape: '\x1b',
  ArrowUp: '\x1b[A',
  ArrowDown: '\x1b[B',
};
/** More keys than this take three columns beside a phone's screen. */
const FEW_KEYS = 6;

/** A touch screen's buttons, and its text field. */
export class Pad {
  private readonly pad = element('pad', HTMLElement);
  private readonly keys = element('keys', HTMLElement);
  private readonly digits = element('digits', HTMLElement);
  private readonly typing = element('typing', HTMLFormElement);
  private readonly field = element('field', HTMLInputElement);
  /** While the player types, the server's text is an echo that lags behind. */
  private edited = false;
  private buttons = new Map<HTMLElement, Button>();

  constructor(
    private readonly press: (button: Pick<Button, 'sends' | 'copies'>) => void,
    private readonly typingEnded: () => void,
  ) {
    for (const row of [this.keys, this.digits]) takesNoFocus(row);
    // The whole text is sent each time, because a phone's keyboard rewrites words that it has already typed.
    this.field.addEventListener('input', () => {
      this.edited = true;
      const text = this.field.value.replace(/\p{Cc}/gu, ' ');
      press({ sends: `${CLEAR_FIELD}\x1b[200~${text}\x1b[201~` });
    });
    this.field.addEventListener('keydown', (event) => {
      const sends = PAST_THE_FIELD[event.key];
      if (!sends || event.isComposing) return;
      event.preventDefault();
      this.finishWith({ sends });
    });
    this.field.addEventListener('focus', () => this.field.select());
    this.typing.addEventListener('submit', (event) => {
      event.preventDefault();
      this.finishWith({ sends: ENTER });
    });
  }

  get shown(): boolean {
    return !this.pad.hidden;
  }

  show(): void {
    this.pad.hidden = false;
  }

  /** Raises the keyboard if there is a field to type in, and returns whether there is. */
  focusField(): boolean {
    const typing = this.shown && !this.typing.hidden;
    // A tap on the screen may have chosen another field, whose text must replace this one's.
    this.edited = false;
    if (typing) this.field.focus();
    return typing;
  }

  setControls({ keys, digits, field }: Controls): void {
    const before = this.buttons;
    this.buttons = new Map();
    this.fill(this.keys, keys, before);
    this.fill(this.digits, digits, before);
    this.keys.classList.toggle('many', keys.length > FEW_KEYS);
    const wasTyping = !this.typing.hidden;
    this.typing.hidden = field === undefined;
    if (!wasTyping) this.edited = false;
    if (!this.edited && this.field.value !== field) this.field.value = field ?? '';
    if (field !== undefined && !wasTyping) this.focusField();
    if (field === undefined && wasTyping && this.shown) this.typingEnded();
  }

  /** A key that stays keeps its element, so that a change of the other keys does not lose a press that has begun. */
  private fill(row: HTMLElement, buttons: readonly Button[], before: Map<HTMLElement, Button>): void {
    const elements = buttons.map((button) => {
      const [kept] = [...before].find(([, { sends }]) => sends === button.sends) ?? [];
      const made = kept ?? document.createElement('button');
      before.delete(made);
      this.buttons.set(made, button);
      const name = Object.assign(document.createElement('kbd'), { textContent: button.shown });
      made.replaceChildren(name, ` ${button.label}`);
      made.onclick = (): void => this.finishWith(button);
      return made;
    });
    row.replaceChildren(...elements);
  }

  private finishWith(button: Pick<Button, 'sends' | 'copies'>): void {
    this.edited = false;
    this.press(button);
  }
}
