import {
  markedName,
  NAMED_ON_BIG_SCREEN,
  namedOnBigScreen,
  remarksOn,
  tableOf,
  winnersOf,
  type Standing,
  type Standings,
} from '../../engine/standings';
import { capitalised, count, listed, ordinal } from '../../text/format';
import { Frame } from '../widgets/frame';
import { Caption, inTone, Lines } from '../widgets/text';
import { Arrivals } from './arrivals';
import { bestOf, Podium } from './podium';
import { StandingsTable } from './standings-table';

/** Of more winners than this, the title counts the others. */
const WINNERS_NAMED = 3;
const LEAST_PODIUM = 7;
const PODIUM_SHARE = 0.6;
/** In a lower frame, the two rows under a podium are too few for big letters. */
const LEAST_SHARED = 30;
const TASK = { columns: 60, rows: 6 };

function wonBy(winners: readonly string[]): string[] {
  const names = winners.slice(0, WINNERS_NAMED);
  if (winners.length > names.length) names.push(`${winners.length - names.length} more`);
  return names.length > 0 ? [`won by ${listed(names)}`] : [];
}

function lineOf(player: Standing): string {
  const { place, points } = player;
  return `${place ? `${ordinal(place)} ` : ''}${markedName(player)} · ${count(points, 'point')}`;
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
  private readonly lines = new Lines({ parent: this, align: 'center' });
  private readonly footnote = new Caption({ parent: this, bottom: -1, height: 1, align: 'center' });

  update(standings: Standings): void {
    const { phase, finale } = standings;
    const waiting = phase === 'waiting';
    const table = tableOf(standings);
    const named = namedOnBigScreen(table, standings);
    const best = finale ? bestOf(named) : [];
    const rest = named.slice(best.length);
    const { height } = this.pen;
    const inLines = best.length > 0 && rest.length <= 2 && height < LEAST_SHARED;
    const aboveFew = inLines ? height - rest.length - 1 : Math.floor(height * PODIUM_SHARE);
    const share = rest.length === 0 ? height : rest.length > 2 ? LEAST_PODIUM : aboveFew;
    const fullBar = finale ? undefined : table.byPoints ? table.players[0]?.points : standings.topFigure;
    const unscored = phase === 'playing' && named.length === 0;
    const top = best.length > 0 ? Math.max(share, height >> 2) : 0;
    this.setTitle(titleOf(standings));
    this.arrivals.showIf(waiting)?.setData(standings.players);
    this.podium
      .showIf(top > 0)
      ?.place({ height: top })
      .setData(best);
    this.table
      .showIf(!waiting && !unscored && !inLines && top < height)
      ?.place({ top })
      .setData({ ...table, players: rest, fullBar });
    this.lines.showIf(unscored || (inLines && rest.length > 0));
    if (unscored) this.showTask(standings);
    else if (inLines)
      this.lines.place({ top: top + 1, height: rest.length }).setData(inTone('strong', rest.map(lineOf)));

    const unnamed = table.players.length - named.length;
    const lastPlace = named.at(-1)?.place;
    const tied = table.players.slice(named.length).filter(({ place }) => place && place === lastPlace).length;
    const notes = [
      finale ? [] : remarksOn(standings),
      tied > 0 ? `${tied} more in ${ordinal(lastPlace!)} place` : [],
      unnamed > tied && named.length > 0 ? `${unnamed - tied} more on their own screens` : [],
    ].flat();
    this.footnote.setData(
      notes.length > 0 && !waiting ? { text: capitalised(notes.join(' · ')), tone: 'plain' } : null,
    );
  }

  /** Until somebody has a place, there is nobody to name. */
  private showTask({ about }: Standings): void {
    const { pen } = this;
    const rows = [
      ...inTone('strong', pen.wrap(about, Math.min(TASK.columns, pen.width), TASK.rows)),
      ...inTone('quiet', ['', `The top ${NAMED_ON_BIG_SCREEN} will be shown here.`]),
    ];
    this.lines.place({ top: (pen.height - rows.length) >> 1, height: rows.length }).setData(rows);
  }
}
