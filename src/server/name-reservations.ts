import { looksOf } from '../storage/name-register';

/** Which names are spoken for in this process, by look. Names from before the rule can share a look. */
export class NameReservations<Holder> {
  private readonly holders = new Map<string, Set<Holder>>();
  private readonly names = new Map<Holder, readonly string[]>();

  /** Everyone who has reserved this name, or a name that looks like it. */
  holdersOf(name: string): Holder[] {
    return [...new Set(looksOf(name).flatMap((look) => [...(this.holders.get(look) ?? [])]))];
  }

  /** Replaces what the holder has reserved. */
  set(holder: Holder, names: readonly string[]): void {
    for (const look of (this.names.get(holder) ?? []).flatMap(looksOf)) {
      const holders = this.holders.get(look);
      if (holders?.delete(holder) && holders.size === 0) this.holders.delete(look);
    }
    for (const look of names.flatMap(looksOf))
      this.holders.set(look, (this.holders.get(look) ?? new Set<Holder>()).add(holder));
    if (names.length > 0) this.names.set(holder, names);
    else this.names.delete(holder);
  }

  /** Reserves the name before `isGranted` asks the disk, or two visitors could both find the name free. */
  async take(holder: Holder, name: string, isGranted: () => Promise<boolean>): Promise<boolean> {
    if (looksOf(name).some((look) => this.holders.get(look)?.has(holder) === false)) return false;
    const before = this.names.get(holder) ?? [];
    this.set(holder, [...before, name]);
    let granted = false;
    try {
      return (granted = await isGranted());
    } finally {
      if (!granted) this.set(holder, before);
    }
  }
}
