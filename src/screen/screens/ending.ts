import { shareLine } from '../../engine/daily/share';
import { runsByItself } from '../../engine/definition';
import { rematch, watchReplay } from '../../engine/launch';
import type { Match, Seat } from '../../engine/match/match';
import type { Ending } from '../../engine/match/saver';
import { OddsChart } from '../../engine/odds/chart';
import type { Canvas, Rect } from '../canvas';
import { drawHeader } from '../chrome';
import { KEYS, moved } from '../keymap';
import { bind, type Binding, type Screen, type ScreenHost } from '../screen';
import type { Key } from '../terminal/keys';
import { LineChart } from '../widgets/chart';
import { drawLog, rowsOf, type Entry } from '../widgets/log';
import { drawOddsPanel } from './ending-panels';
import { helpBinding } from './help';

const TALLEST_CHART = 28;

/** The result of a match. Without a place, it is shown to a spectator. */
export class EndingScreen implements Screen {
  readonly ignoresHeldKey = true;
  private readonly chart: OddsChart | undefined;
  private readonly plot = new LineChart();
  private selected = 0;

  constructor(
    private readonly host: ScreenHost,
    private readonly match: Match,
    private readonly ending: Ending,
    private readonly ownSeat: Seat | undefined,
  ) {
    const { settings, clock } = host.session;
    if (match.definition.odds && settings.showOdds)
      this.chart = new OddsChart(ending.replay, match.odds, clock, () => host.redraw());
  }

  draw(canvas: Canvas, whole: Rect): void {
    const { match, ending, ownSeat } = this;
    const { headline, details } = match.definition.summary(
      match.record.setup,
      match.step.position,
      ending.review,
    );
    const area = drawHeader(canvas, whole, match.title, 'the end');
    const entries: Entry[] = [headline, ...details.map((text) => ({ text, tone: 'plain' as const }))];
    if (ownSeat) entries.push({ text: ending.ranking, tone: ending.place ? 'warning' : 'quiet' });
    const rows = rowsOf(canvas, entries, area.width - 4, 3);
    const margin = area.height >= 30 ? 1 : 0;
    const height = rows.length + 2 + 2 * margin;
    const inner = canvas.box({ ...area, height }, 'Result', headline.tone === 'good' ? 'good' : 'bad');
    rows.forEach(({ row, tone }, index) => canvas.centred(inner, inner.y + margin + index, row, tone));

    // Outside any frame, so that it can be copied without borders.
    const share = ownSeat && shareLine(match.definition, ending);
    if (share) canvas.text(canvas.text(1, area.height, 'Share: ', 'quiet'), area.height, share, 'key');
    const rest = { ...area, y: area.y + height, height: area.height - height - (share ? 1 : 0) };
    const chartHeight = rest.height > TALLEST_CHART + 4 ? TALLEST_CHART : rest.height;
    const { drawReview } = this.host.screensOf(match.record.game);
    const panel = { ...rest, height: (drawReview ?? this.chart) ? chartHeight : 0 };
    const logHeight = rest.height - panel.height;
    if (drawReview) drawReview(canvas, panel, this.plot, ending, this.selected);
    else if (this.chart) drawOddsPanel(canvas, panel, this.plot, match, this.chart, ownSeat?.index ?? 0);
    if (logHeight > 0)
      drawLog(
        canvas,
        { ...rest, y: rest.y + panel.height, height: logHeight },
        match.log(logHeight - 2),
        'How it ended',
      );
  }

  bindings(): Binding[] {
    const { host, match, ending, ownSeat } = this;
    const mistakes = match.definition.solver?.mistakes(match.record.setup, ending.review) ?? [];
    const mistake = mistakes[this.selected];
    const bindings: Binding[] = [];
    if (mistakes.length > 1)
      bindings.push(
        bind(KEYS.move, (key) => void (this.selected = moved(this.selected, key, mistakes.length, 1, true))),
      );
    if (mistake)
      bindings.push(bind(KEYS.choose, () => watchReplay(host, ending.replay, mistake.step), 'see it'));
    else
      bindings.push({
        ...bind(KEYS.choose, () => this.finish(), this.exits ? 'exit' : 'go on'),
        shown: this.takesAnyKey ? 'Other keys' : 'Enter',
      });
    if (ownSeat)
      bindings.push(
        bind(KEYS.rematch, () => rematch(host, match), match.seats.length > 1 ? 'rematch' : 'again'),
      );
    bindings.push(
      bind(KEYS.replay, () => watchReplay(host, ending.replay)),
      helpBinding(host, match.record.game),
    );
    if (this.exits) bindings.push({ ...bind(KEYS.exit, () => host.exit()), hidden: !mistake });
    return [
      ...bindings,
      ownSeat ? bind(KEYS.menu, () => host.home()) : bind(KEYS.back, () => host.remove(this)),
    ];
  }

  other({ name }: Key): void | Promise<void> {
    if (this.takesAnyKey && name !== 'paste') return this.finish();
  }

  leave(): void {
    this.chart?.stop();
  }

  /** A game that was started from the command line ends the program. */
  private get exits(): boolean {
    return this.host.direct && this.ownSeat !== undefined;
  }

  // In the other games Space and the arrows are in use up to the last moment.
  private get takesAnyKey(): boolean {
    return runsByItself(this.match.definition);
  }

  private finish(): void | Promise<void> {
    if (this.exits) this.host.exit();
    else if (this.ownSeat) return this.host.home();
    else this.host.remove(this);
  }
}
