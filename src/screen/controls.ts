import type { Button, Controls } from '../engine/controls';
import type { Binding } from './keymap';
import { groupOf } from './mouse';
import { sequenceOf } from './terminal/sequences';

const ARROWS: Readonly<Record<string, string>> = { up: '↑', down: '↓', left: '←', right: '→' };

type Shown = Pick<Binding, 'keys' | 'shown' | 'label' | 'copies' | 'digits'>;

function digitsOf({ keys, digits }: Shown): readonly string[] {
  return keys.every((key) => /^\d$/.test(key)) ? keys.slice(0, digits) : [];
}

function buttonsOf(binding: Shown): Button[] {
  const { keys, shown, label, copies } = binding;
  const [group] = groupOf(binding) ?? [];
  if (group) return group.map((key) => ({ sends: sequenceOf(key), shown: ARROWS[key] ?? key, label }));
  return [{ sends: sequenceOf(keys[0]!), shown, label, copies }];
}

function isAlike(one: Shown, other: Shown | undefined): boolean {
  const { keys, shown, label, copies, digits } = one;
  return (
    keys[0] === other?.keys[0] &&
    shown === other?.shown &&
    label === other.label &&
    copies === other.copies &&
    digits === other.digits
  );
}

/** Tells a client that has buttons and a text field of its own what they are to do, whenever that changes. */
export class ControlsReporter {
  private keys: readonly Shown[] = [];
  private field: string | undefined = undefined;
  private changed = false;

  constructor(private readonly show: (controls: Controls) => void) {}

  /** `bindings` are those of the bottom line. */
  setKeys(bindings: readonly Binding[]): void {
    const known = this.keys;
    if (bindings.length === known.length && bindings.every((each, at) => isAlike(each, known[at]))) return;
    // Without `run`, which would keep a closed screen in memory.
    this.keys = bindings.map(({ keys, shown, label, copies, digits }) => ({
      keys,
      shown,
      label,
      copies,
      digits,
    }));
    this.changed = true;
  }

  /** Call once the frame is sent, so that the controls give nothing away before the screen does. */
  report(field: string | undefined): void {
    if (!this.changed && field === this.field) return;
    this.changed = false;
    this.field = field;
    this.show({
      keys: this.keys.filter((key) => digitsOf(key).length === 0).flatMap(buttonsOf),
      digits: this.keys.flatMap(digitsOf).map((digit) => ({ sends: digit, shown: digit, label: '' })),
      field,
    });
  }
}
