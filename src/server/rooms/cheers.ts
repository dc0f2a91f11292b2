import type { Cancel, Clock } from '../../engine/clock';
import type { Member } from '../../storage/rooms';
import { shownName } from './aliases';

/** By keystroke. No game uses these letters. */
export const CHEERS = { g: 'Good luck!', y: 'Well played!', o: 'Oh no!', e: 'Curiouser!' };
export const CHEER_PAUSE_SECONDS = 5;
const SHOWN_MS = 4000;
const MOST_SHOWN = 4;

/** The cheers of the last few seconds. */
export class Cheers {
  private readonly shown = new Map<{ text: string }, Cancel>();
  private readonly cheeredAt = new Map<number, number>();

  constructor(
    private readonly clock: Clock,
    private readonly changed: () => void,
  ) {}

  get recent(): string[] {
    return [...this.shown.keys()].map(({ text }) => text);
  }

  /** Returns the cheer as shown, or undefined if the member or the whole room has cheered enough for now. */
  add(member: Member, words: string): string | undefined {
    const now = this.clock.now();
    const tooSoon = now - (this.cheeredAt.get(member.id) ?? -Infinity) < CHEER_PAUSE_SECONDS * 1000;
    if (tooSoon || this.shown.size >= MOST_SHOWN) return undefined;
    this.cheeredAt.set(member.id, now);
    const cheer = { text: `${shownName(member)}: ${words}` };
    const fade = (): void => {
      this.shown.delete(cheer);
      this.changed();
    };
    this.shown.set(cheer, this.clock.after(SHOWN_MS, fade));
    this.changed();
    return cheer.text;
  }

  stop(): void {
    for (const cancel of this.shown.values()) cancel();
  }
}
