import type { Clock } from '../engine/clock';
import { bindingFor } from './keymap';
import { DOUBLE_CLICK_MS, type Target } from './mouse';
import type { Screen } from './screen';
import type { Box } from './terminal/blessed';
import type { Window } from './widgets/window';

/** A click, with what the player saw when they made it. */
export interface Click {
  readonly target: Target | undefined;
  /** The element of the screen that the player saw. The second click of a double click keeps the first click's. */
  readonly on: Box | undefined;
  readonly second: boolean;
}

/** Tells what each click was aimed at. */
export class Pointer {
  private first: { x: number; y: number; time: number; on: Box | undefined } | undefined;

  constructor(
    private readonly clock: Clock,
    private readonly window: Window,
  ) {}

  click({ x, y }: { x: number; y: number }): Click {
    const { first, window } = this;
    const time = this.clock.now();
    const second = first?.x === x && first.y === y && time - first.time < DOUBLE_CLICK_MS;
    const on = second ? first.on : window.drawnScreen;
    this.first = second ? undefined : { x, y, time, on };
    return { target: window.targetAt(x, y), on, second };
  }
}

/** Runs the binding for a click or a turn of the wheel. Unlike a key, neither counts as "any key". */
export function runMouse(
  screen: Screen,
  { name, click }: { name: string; click?: Click },
): void | Promise<void> {
  const bindings = screen.bindings();
  if (!click) {
    const key = bindingFor(bindings, name) ? name : name.replace('wheel-', '');
    return bindingFor(bindings, key)?.run(key);
  }
  // A click that was aimed at one screen must not land on the next.
  if (!click.target || click.on !== screen.element) return;
  const { name: key, index } = click.target;
  const binding = bindingFor(bindings, key);
  if (!click.second || index === undefined || binding?.takesDoubleClick) return binding?.run(key, index);
}
