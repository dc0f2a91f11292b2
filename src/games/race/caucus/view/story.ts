import type { Story, Storyteller } from '../../../../screen/story';
import { ordinal } from '../../../../text/format';
import { nameOf } from '../narration';
import { isRunning, placed, type CaucusEvent, type CaucusPosition } from '../rules';
import type { CaucusSetup, CaucusTypes } from '../schema';

/** The final order, and who met the most ladders and traps. */
export class CaucusStoryteller implements Storyteller<CaucusTypes> {
  private readonly met = { ladder: new Map<number, number>(), trap: new Map<number, number>() };

  constructor(private readonly setup: CaucusSetup) {}

  see(event: CaucusEvent): void {
    if ('by' in event)
      this.met[event.type].set(event.player, (this.met[event.type].get(event.player) ?? 0) + 1);
  }

  story({ runners }: CaucusPosition): Story {
    const most = (type: 'ladder' | 'trap'): string[] =>
      [...this.met[type]]
        .sort((a, b) => b[1] - a[1])
        .slice(0, 1)
        .map(([seat, times]) => `Most ${type}s: ${nameOf(this.setup, seat)}, with ${times}.`);
    return {
      title: 'Places',
      headings: ['', 'Cell', 'Lives', 'Steps'],
      rows: placed(runners).map(({ seat, place, runner }) => ({
        cells: [
          `${ordinal(place).padStart(4)} ${nameOf(this.setup, seat)}`,
          ...[runner.cell, isRunning(runner) ? runner.lives : 'out', runner.steps].map(String),
        ],
        name: nameOf(this.setup, seat),
        tone: place === 1 ? 'good' : isRunning(runner) ? 'plain' : 'quiet',
      })),
      notes: [...most('ladder'), ...most('trap')],
    };
  }
}
