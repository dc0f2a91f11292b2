import type { Signpost } from '../../engine/signpost';
import { clockText, joinLabel, NOT_SAVED, tableOf, winnersOf, type Standings } from '../../engine/standings';
import { bigHeight, bigWidth, hasBigForm, largestScale } from '../big-text';
import { QrCode } from '../widgets/qr-code';
import { inTone, Lines } from '../widgets/text';
import { Widget } from '../widgets/widget';
import { LEAST_ROWS } from '../widgets/window';
import { Countdown } from './countdown';
import { Scoreboard } from './scoreboard';
import { Band, Invitation, JoinLine } from './standings-signs';

const HURRY_SECONDS = 15;
const INVITATION_SHARE = 0.62;
const QR_SHARE = 0.47;
/** The rows that 40 players need, frame included: as names, as a table in three columns, or on a board. */
const LEAST_BODY = { names: 10, table: 17, board: LEAST_ROWS - 2 };

/** In pieces that each stay on one line: who leads, who has won, or what comes next. */
export function headlineOf(standings: Standings): string[] {
  const { phase, round, players, board, paused, finale, next } = standings;
  if (paused) return ['PAUSED'];
  const puzzle = finale ? undefined : next?.split(' · ').at(-1)?.toUpperCase();
  if (puzzle) return hasBigForm(puzzle) ? [puzzle, 'NEXT'] : [];
  const table = tableOf(standings);
  const best = winnersOf(table).map((name) => name.toUpperCase());
  const [name] = best;
  if (!name || best.length > 1 || !hasBigForm(name)) return [];
  if (phase === 'over') return [name, table.byPoints && round > 1 && !finale ? 'LEADS' : 'WINS'];
  // A runner who has pressed no key has no place, and yet may be ahead on the board.
  return board && players.every(({ seat, place }) => seat === undefined || place) ? [name, 'LEADS'] : [];
}

/** What lies ahead, between rounds. */
function outlookOf({ phase, closed, finale, next, homeworkDue }: Standings): string[] {
  if (closed || phase === 'countdown' || phase === 'playing') return [];
  return [
    next && !finale ? `Next round: ${next}` : [],
    homeworkDue ? `Homework is due by the end of ${homeworkDue}` : [],
  ].flat();
}

export class StandingsView extends Widget {
  private readonly join = new JoinLine({ parent: this, height: 1 });
  private readonly qr = new QrCode({ parent: this, right: 1 });
  /** Under the ways to join, and beside the QR code. */
  private readonly main = new Widget({ parent: this });
  private readonly band = new Band({ parent: this.main });
  private readonly invitation = new Invitation({ parent: this.main });
  private readonly outlook = new Lines({ parent: this.main, align: 'center' });
  private readonly body = new Widget({ parent: this.main });
  private readonly scoreboard = new Scoreboard({ parent: this.body });
  private readonly countdown = new Countdown({ parent: this.body });
  /** Holds the one board of a round, in place of the table. */
  readonly stage = new Widget({ parent: this.body });

  update(standings: Standings, showsBoard: boolean, signpost?: Signpost): void {
    const { join, phase, round, title, shortTitle, about, secondsLeft, pointless, paused, cheers, closed } =
      standings;
    const counting = phase === 'countdown' && !closed;
    const left = phase === 'playing' && !closed ? secondsLeft : null;
    const inviting = phase === 'waiting' && !closed;
    const ways = closed ? [] : signpost ? [signpost.address, join] : [join];
    this.placeSigns(inviting ? signpost : undefined);
    const { width, height } = this.main.pen;
    const outlook = outlookOf(standings).flatMap((text) => this.main.pen.wrap(text, width, 2));
    const rows = Math.min(height - outlook.length - LEAST_BODY.names, this.pen.height * INVITATION_SHARE);
    const invited = this.invitation.announce(inviting ? ways[0] : undefined, standings.code, width, rows);
    const banded = this.updateBand(standings, left, showsBoard, invited === 0, outlook.length);
    this.outlook
      .showIf(outlook.length > 0)
      ?.place({ top: invited + banded, height: outlook.length })
      .setData(inTone('strong', outlook));
    this.body.place({ top: invited + banded + outlook.length });
    const cheer = this.band.holdsCheers ? undefined : cheers.at(-1);
    const status = [
      standings.unsaved && NOT_SAVED,
      paused && 'PAUSED',
      left !== null && `${clockText(left)} left`,
    ];
    this.join.setData([ways, status.filter(Boolean).join(' · '), cheer ?? '', joinLabel(standings)]);

    this.stage.showIf(showsBoard);
    this.countdown.showIf(counting)?.setData({ round, title, shortTitle, about, secondsLeft, pointless });
    this.scoreboard.showIf(!showsBoard && !counting)?.update(standings);
  }

  private placeSigns(signpost: Signpost | undefined): void {
    const { width, height } = this.pen;
    const top = signpost ? 2 : 1;
    const qrWidth = this.qr.fit(signpost?.qr, { width: width * QR_SHARE, height: height - top - 1 });
    this.qr.place({ top: top + 1 });
    this.join.place({ height: top });
    this.main.place({ top, right: qrWidth && qrWidth + 2 });
  }

  /** Returns the band's height. */
  private updateBand(
    standings: Standings,
    left: number | null,
    showsBoard: boolean,
    wanted: boolean,
    reserved: number,
  ): number {
    const { code, phase, cheers } = standings;
    const { width } = this.main.pen;
    const { height } = this.pen;
    const clock = left === null ? '' : clockText(left);
    // While people are still coming, the code matters most.
    const share = phase === 'waiting' ? 0.25 : showsBoard ? 0.12 : 0.16;
    const rows = Math.min(
      height - 1 - reserved - (showsBoard ? LEAST_BODY.board : LEAST_BODY.table),
      Math.max(bigHeight(this.screen.ascii ? 2 : 1), height * share),
    );
    const heightAt = (scale: number): number => bigHeight(scale) + 2 * (scale >> 2);
    // Once rounds have begun, the code leaves room for the clock or the winner's name.
    const dots = bigWidth(code, 1) + (phase === 'waiting' ? 0 : 2 + bigWidth('00:00', 1));
    const scale = largestScale(
      this.screen.ascii,
      (scale) => wanted && heightAt(scale) <= rows && dots * scale + 4 <= width,
    );
    const style = left !== null && left <= HURRY_SECONDS ? 'bad' : 'warning';
    // Big letters would touch the address above them. A board and a whole class need the row.
    const gap = Number(scale === 1 && !showsBoard && !standings.namesAll);
    this.band
      .showIf(scale > 0)
      ?.place({ top: gap, height: heightAt(scale) })
      .setData({ code, clock, style, scale, cheers, headline: headlineOf(standings) });
    return gap + heightAt(scale);
  }
}
