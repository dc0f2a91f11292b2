/** Adds listeners that are all removed again together. */
export class Listeners {
  private readonly removers: (() => void)[] = [];

  on<Payload>(emitter: NodeJS.EventEmitter, event: string, listener: (payload: Payload) => void): void {
    emitter.on(event, listener);
    this.removers.push(() => emitter.off(event, listener));
  }

  removeAll(): void {
    for (const remove of this.removers) remove();
  }
}
