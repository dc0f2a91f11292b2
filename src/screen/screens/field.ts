import type { Field } from '../../engine/menu';
import { clipName } from '../../text/name';
import { graphemes } from '../../text/width';

/** One line of text being typed. The old text starts selected, so typing replaces it. */
export class FieldEditor {
  text: string;
  problem: string | undefined;
  selected = true;

  constructor(private readonly field: Field) {
    this.text = field.text;
  }

  type(text: string): void {
    this.change(clipName((this.selected ? '' : this.text) + text));
  }

  backspace(): void {
    this.change(graphemes(this.text).slice(0, -1).join(''));
  }

  change(text: string): void {
    this.text = text;
    this.selected = false;
    this.problem = undefined;
  }

  /** Resolves to whether the text was taken. */
  async submit(): Promise<boolean> {
    this.problem = await this.field.accept(this.text);
    return this.problem === undefined;
  }
}
