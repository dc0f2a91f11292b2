import { namedOnBigScreen, remarksOn, tableOf, winnersOf, type Standings } from '../../engine/standings';
import { capitalised, count, listed } from '../../text/format';
import { Frame } from '../widgets/frame';
import { Caption } from '../widgets/text';
import { Arrivals } from './arrivals';
import { bestOf, Podium } from './podium';
import { StandingsTable } from './standings-table';

/** Of more winners than this, the title counts the others. */
const WINNERS_NAMED = 3;
const LEAST_PODIUM = 7;
const PODIUM_SHARE = 0.6;

function wonBy(winners: readonly string[]): string[] {
  const names = winners.slice(0, WINNERS_NAMED);
  if (winners.length > names.length) names.push(`${winners.length - names.length} more`);
  return names.length > 0 ? [`won by ${listed(names)}`] : [];
}

function titleOf(standings: Standings): string {
  const { phase, round, title, players, closed, paused, finale } = standings;
  if (closed) return 'This room has closed';
  if (phase === 'waiting') return `${title} · ${count(players.length, 'player')} so far`;
  if (finale) return [`The podium for ${finale.rounds}`, ...wonBy(winnersOf(tableOf(standings)))].join(' · ');
  const finished = `${players.filter((player) => player.finished).length} of ${players.length} finished`;
  if (phase !== 'over') return `Round ${round}${paused ? ' is paused' : ''} · ${title} · ${finished}`;
  // A winner who was removed is hidden, and nobody moves up.
  const outcome = players.some(({ place }) => place) ? wonBy(winnersOf(standings)) : ['nobody took part'];
  return [`Round ${round} is over`, title, ...outcome].join(' · ');
}

/** The big screen's frame: who has come, the table, or the podium over the rest of the table. */
export class Scoreboard extends Frame {
  private readonly arrivals = new Arrivals({ parent: this });
  private readonly podium = new Podium({ parent: this });
  private readonly table = new StandingsTable({ parent: this });
  private readonly footnote = new Caption({ parent: this, bottom: -1, height: 1, align: 'center' });

  update(standings: Standings): void {
    const { phase, finale } = standings;
    const waiting = phase === 'waiting';
    const table = tableOf(standings);
    const named = namedOnBigScreen(table, standings);
    const best = finale ? bestOf(named) : [];
    const rest = named.slice(best.length);
    const { height } = this.pen;
    const share =
      rest.length === 0 ? height : rest.length > 2 ? LEAST_PODIUM : Math.floor(height * PODIUM_SHARE);
    const top = best.length > 0 ? Math.max(share, height >> 2) : 0;
    this.setTitle(titleOf(standings));
    this.arrivals.showIf(waiting)?.setData(standings.players);
    this.podium
      .showIf(top > 0)
      ?.place({ height: top })
      .setData(best);
    this.table
      .showIf(!waiting && top < height)
      ?.place({ top })
      .setData({ ...table, players: rest });

    const unnamed = table.players.length - named.length;
    const notes = [
      table.byPoints && !finale ? 'by points' : [],
      finale ? [] : remarksOn(standings),
      unnamed > 0 && named.length > 0 ? `${unnamed} more on their own screens` : [],
    ].flat();
    this.footnote.setData(
      notes.length > 0 && !waiting ? { text: capitalised(notes.join(' · ')), tone: 'plain' } : null,
    );
  }
}
