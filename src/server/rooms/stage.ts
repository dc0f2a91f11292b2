import type { Debrief } from '../../engine/debrief';

/** What the owner shows the whole room between rounds, in place of the table. It is not stored. */
export class Stage {
  debrief: Debrief | undefined = undefined;
  /** While the podium is up: the index of the first round whose points count for it. */
  podiumFrom: number | undefined = undefined;

  constructor(private readonly changed: () => void) {}

  showDebrief(debrief: Debrief): void {
    debrief.bus.listen('closed', () => this.debrief === debrief && this.clear());
    this.set(debrief, undefined);
  }

  showPodium(from: number): void {
    this.set(undefined, from);
  }

  clear(): void {
    if (this.debrief || this.podiumFrom !== undefined) this.set(undefined, undefined);
  }

  private set(debrief: Debrief | undefined, podiumFrom: number | undefined): void {
    const before = this.debrief;
    this.debrief = debrief;
    this.podiumFrom = podiumFrom;
    before?.close();
    this.changed();
  }
}
