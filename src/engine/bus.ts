import type { Cancel } from './clock';

type Listener<Payload> = (payload: Payload) => void;

/** A typed event bus. `Events` maps each event's name to its payload. */
export class Bus<Events> {
  // Replaced rather than changed, so that a listener may leave while an event is being delivered.
  private readonly listeners: { [Name in keyof Events]?: readonly Listener<Events[Name]>[] } = {};

  on<Name extends keyof Events>(name: Name, listener: Listener<Events[Name]>): Cancel {
    this.listeners[name] = [...(this.listeners[name] ?? []), listener];
    return () => {
      this.listeners[name] = this.listeners[name]?.filter((other) => other !== listener);
    };
  }

  emit<Name extends keyof Events>(
    name: Name,
    ...[payload]: [Events[Name]] extends [void] ? [] : [Events[Name]]
  ): void {
    for (const listener of this.listeners[name] ?? []) listener(payload as Events[Name]);
  }
}

export function cancelAll(...cancels: readonly (Cancel | undefined)[]): Cancel {
  return () => cancels.forEach((cancel) => cancel?.());
}
