import { EventEmitter } from 'node:events';
import type { Cancel } from './clock';

/** A typed EventEmitter. `Events` maps each event's name to its arguments. */
export class Bus<Events extends Record<keyof Events, unknown[]>> extends EventEmitter<Events> {
  constructor() {
    super();
    // Every player on a server may listen to one bus, so many listeners are no sign of a leak.
    this.setMaxListeners(0);
  }

  /** Like `on`, but returns how to stop listening. */
  listen<Name extends keyof Events & string>(name: Name, listener: (...args: Events[Name]) => void): Cancel {
    const emitter = this as EventEmitter;
    emitter.on(name, listener as () => void);
    return () => void emitter.off(name, listener as () => void);
  }
}
