import { clockText, type Standings } from '../../engine/standings';
import { count, listed } from '../../text/format';
import { bigHeight, bigWidth, hasBigForm, largestScale, writeBig } from '../big-text';
import type { Pen } from '../pen';
import type { Style } from '../theme';
import { Frame } from '../widgets/frame';
import { Widget } from '../widgets/widget';
import { LEAST_ROWS } from '../widgets/window';
import { Countdown } from './room-view';
import { StandingsTable } from './standings-table';

const HURRY_SECONDS = 15;
/** What 40 players need: three columns of a table in its frame, or a whole game. */
const LEAST_BODY = { table: 17, board: LEAST_ROWS - 2 };

class JoinLine extends Widget<readonly [join: string, status: string]> {
  protected override paint(pen: Pen, [join, status]: readonly [string, string]): void {
    const right = pen.textRight(pen.width - 1, 0, status, 'warning');
    // A long host's name gets the label's room.
    const left = pen.measure(join) + 13 < right ? pen.text(1, 0, 'To join: ', 'quiet') : 0;
    pen.text(left, 0, ` ${join} `, 'selected', right - left - 1);
  }
}

interface Signs {
  readonly code: string;
  readonly clock: string;
  readonly style: Style;
  readonly scale: number;
  readonly cheers: readonly string[];
  readonly headline: readonly string[];
}

/** The words in lines of big letters, or no lines if a word is too long. */
function bigLines(words: readonly string[], scale: number, width: number): string[] {
  const lines: string[] = [];
  for (const word of words) {
    if (bigWidth(word, scale) > width) return [];
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && bigWidth(longer, scale) <= width) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

/** The room's code and the clock in big letters. Between them go the cheers, or else the headline if it fits. */
class Band extends Widget<Signs> {
  protected override paint(pen: Pen, { code, clock, style, scale, cheers, headline }: Signs): void {
    const [top, height] = [scale >> 2, bigHeight(scale)];
    const clockLeft = pen.width - 2 - bigWidth(clock, scale);
    const left = 2 + bigWidth(code, scale) + 2 * scale;
    const width = clockLeft - left - (clock ? 2 * scale : 0);
    writeBig(pen, 2, top, { text: code, scale, style: 'title' });
    writeBig(pen, clockLeft, top, { text: clock, scale, style });
    if (cheers.length > 0)
      return cheers.slice(-height).forEach((cheer, y) => pen.text(left, top + y, cheer, 'good', width));

    const linesAt = (size: number): string[] => bigLines(headline, size, width);
    const size = largestScale(this.screen.ascii, (size) => {
      const { length } = linesAt(size);
      return length > 0 && size < scale && length * (3 * size + 1) - 1 <= height;
    });
    if (size === 0) return;
    const lines = linesAt(size);
    const first = top + ((height - lines.length * (3 * size + 1) + 2) >> 1);
    lines.forEach((text, row) =>
      writeBig(pen, left, first + row * (3 * size + 1), { text, scale: size, style: 'one' }),
    );
  }
}

/** In pieces that each stay on one line: the command that joins, who leads on the board, or who has won. */
function headlineOf({ phase, join, players, board }: Standings): string[] {
  if (phase === 'waiting') return join.split(' ');
  const best = players.filter(({ place }) => place === 1).map(({ name }) => name.toUpperCase());
  const [name] = best;
  if (!name || best.length > 1 || !hasBigForm(name)) return [];
  return phase === 'over' ? [name, 'WINS'] : board ? [name, 'LEADS'] : [];
}

function titleOf({ phase, round, title, players, closed }: Standings): string {
  if (closed) return 'This room has closed';
  if (phase === 'waiting') return `${title} · ${count(players.length, 'player')} so far`;
  const finished = players.filter((player) => player.finished).length;
  if (phase !== 'over') return `Round ${round} · ${title} · ${finished} of ${players.length} finished`;
  const winners = players.filter(({ place }) => place === 1).map(({ name }) => name);
  const result = winners.length === 0 ? 'nobody took part' : `won by ${listed(winners)}`;
  return `Round ${round} is over · ${title} · ${result}`;
}

export class StandingsView extends Widget {
  private readonly join = new JoinLine({ parent: this, height: 1 });
  private readonly band = new Band({ parent: this, top: 1 });
  private readonly body = new Widget({ parent: this });
  private readonly frame = new Frame({ parent: this.body });
  private readonly table = new StandingsTable({ parent: this.frame });
  private readonly countdown = new Countdown({ parent: this.body });
  /** Holds the one board of a round, in place of the table. */
  readonly stage = new Widget({ parent: this.body });

  update(standings: Standings, showsBoard: boolean): void {
    const { code, join, phase, round, title, about, secondsLeft, headings, players, cheers, closed } =
      standings;
    const { width, height } = this.pen;
    const counting = phase === 'countdown' && !closed;
    const left = phase === 'playing' && !closed ? secondsLeft : null;
    const clock = left === null ? '' : clockText(left);
    this.join.setData([join, clock && `${clock} left`]);

    // While people are still coming, the code matters most.
    const share = phase === 'waiting' ? 0.25 : showsBoard ? 0.12 : 0.16;
    const least = showsBoard ? LEAST_BODY.board : LEAST_BODY.table;
    const bandHeight = (scale: number): number => bigHeight(scale) + 2 * (scale >> 2);
    const scale = largestScale(
      this.screen.ascii,
      (scale) =>
        bandHeight(scale) <= Math.min(height - 1 - least, Math.max(5, height * share)) &&
        bigWidth(clock ? `${code} 00:00` : code, scale) + 4 <= width,
    );
    const style = left !== null && left <= HURRY_SECONDS ? 'bad' : 'warning';
    this.band
      .showIf(scale > 0)
      ?.place({ height: bandHeight(scale) })
      .setData({ code, clock, style, scale, cheers, headline: headlineOf(standings) });
    this.body.place({ top: 1 + bandHeight(scale) });

    this.stage.showIf(showsBoard);
    this.countdown.showIf(counting)?.setData({ round, title, about, secondsLeft });
    if (!this.frame.showIf(!showsBoard && !counting)) return;
    this.frame.setTitle(titleOf(standings));
    this.table.setData({ phase, headings, players });
  }
}
