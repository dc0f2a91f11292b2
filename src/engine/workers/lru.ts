/** A cache that forgets what was used longest ago. */
export class Lru<Key, Value> {
  private readonly entries = new Map<Key, { value: Value; weight: number }>();
  private weight = 0;

  /** The weights add up to at most `capacity`, but the latest entry is kept whatever it weighs. */
  constructor(private readonly capacity: number) {}

  obtain(key: Key, make: () => Value, weight = 1): Value {
    const entry = this.entries.get(key) ?? { value: make(), weight };
    this.delete(key);
    this.weight += entry.weight;
    if (this.weight > this.capacity) this.makeRoom();
    this.entries.set(key, entry);
    return entry.value;
  }

  delete(key: Key): void {
    this.weight -= this.entries.get(key)?.weight ?? 0;
    this.entries.delete(key);
  }

  private makeRoom(): void {
    for (const oldest of this.entries.keys()) {
      this.delete(oldest);
      if (this.weight <= this.capacity) return;
    }
  }
}
