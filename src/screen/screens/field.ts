import type { Field } from '../../engine/menu';
import { clipName } from '../../text/name';
import { printable } from '../../text/printable';
import { graphemes } from '../../text/width';
import type { Key } from '../terminal/keys';

/** One line of text being typed. The old text starts selected, so typing replaces it. */
export class FieldEditor {
  text: string;
  problem: string | undefined;
  selected = true;

  constructor(readonly field: Field) {
    this.text = field.text;
  }

  type(text: string): void {
    const { longest } = this.field;
    const typed = (this.selected ? '' : this.text) + text;
    this.change(longest ? printable(typed).slice(0, longest) : clipName(typed));
  }

  backspace(): void {
    this.change(graphemes(this.text).slice(0, -1).join(''));
  }

  change(text: string): void {
    this.text = text;
    this.selected = false;
    this.problem = undefined;
  }

  /** Takes a key that types or deletes, and ignores any other. */
  press({ name, text }: Key): void {
    if (text !== undefined) this.type(text);
    else if (name === 'backspace') this.backspace();
    else if (name === 'ctrl-u') this.change('');
    else if (name === 'left' || name === 'right' || name === 'end') this.change(this.text);
  }

  /** Resolves to whether the text was taken. */
  async submit(): Promise<boolean> {
    this.problem = await this.field.accept(this.text);
    return this.problem === undefined;
  }
}
