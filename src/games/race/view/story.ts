import type { Story, Storyteller } from '../../../screen/story';
import { count, grouped } from '../../../text/format';
import { SEATS, type RaceEvent, type RaceSeat } from '../rules';
import type { RaceSetup, RaceTypes } from '../schema';

class Tally {
  cell = 0;
  life = 0;
  poison = 0;
  readonly ladder = { times: 0, cells: 0 };
  readonly trap = { times: 0, cells: 0 };
  turnsAhead = 0;
  biggestLead = 0;
}

/** What the board did to each runner, and who led. The lead is counted when both have thrown, and at the end. */
export class RaceStoryteller implements Storyteller<RaceTypes> {
  private readonly tallies = [new Tally(), new Tally()] as const;
  private leader: RaceSeat | undefined;
  private leadChanges = 0;

  constructor(private readonly setup: RaceSetup) {}

  see(event: RaceEvent): void {
    if (event.type === 'end' || (event.type === 'roll' && event.player === 0)) this.countLead();
    if (event.type === 'end') return;
    const tally = this.tallies[event.player];
    if ('by' in event) {
      tally[event.type].times++;
      tally[event.type].cells += event.type === 'trap' ? tally.cell - event.cell : event.by;
    }
    if ('cell' in event) tally.cell = event.cell;
    else tally[event.type]++;
  }

  story(): Story {
    const { tallies, leadChanges } = this;
    const names = this.setup.players.map(({ name }) => name);
    const row = (label: string, figure: (tally: Tally) => number | string) =>
      ({ cells: [label, ...tallies.map((tally) => String(figure(tally)))], tone: 'plain' }) as const;
    const carries = ({ times, cells }: Tally['trap'], sign: string): string =>
      times > 0 ? `${grouped(times)} (${sign}${grouped(cells)})` : '0';
    return {
      title: `The lead ${['never changed', 'changed once'][leadChanges] ?? `changed ${grouped(leadChanges)} times`}`,
      headings: ['', ...names],
      rows: [
        row('Last cell', ({ cell }) => cell),
        row('Turns ahead', ({ turnsAhead }) => turnsAhead),
        row('Ladders', ({ ladder }) => carries(ladder, '+')),
        row('Traps', ({ trap }) => carries(trap, '-')),
        row('Poisons', ({ poison }) => poison),
        row('Lives found', ({ life }) => life),
      ],
      notes: SEATS.map((seat) => {
        const lead = tallies[seat].biggestLead;
        return lead > 0 ? `${names[seat]} led by up to ${count(lead, 'cell')}.` : `${names[seat]} never led.`;
      }),
    };
  }

  private countLead(): void {
    const gap = this.tallies[0].cell - this.tallies[1].cell;
    if (gap === 0) return;
    const leader = gap > 0 ? 0 : 1;
    const tally = this.tallies[leader];
    tally.turnsAhead++;
    tally.biggestLead = Math.max(tally.biggestLead, Math.abs(gap));
    if (this.leader !== undefined && this.leader !== leader) this.leadChanges++;
    this.leader = leader;
  }
}
