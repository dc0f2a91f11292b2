import { afterwordOf } from '../../engine/afterword';
import type { Cancel } from '../../engine/clock';
import { comebacksOf } from './comebacks';
import { everyMinute } from '../../engine/daily/countdown';
import { tallyFor } from '../../engine/daily/tally';
import { dayOf, runsByItself } from '../../engine/definition';
import { rematch } from '../../engine/launch';
import { watchReplay } from '../../engine/watch';
import { Match, type Seat } from '../../engine/match/match';
import type { PacedGame } from '../../engine/match/paced-game';
import type { Ending } from '../../engine/match/store';
import { OddsChart } from '../../engine/odds/chart';
import { exitSafely } from '../../engine/saving/unsaved';
import { shareOf, type Share } from '../../engine/share';
import type { ReviewView } from '../game-view';
import { bind, bindingFor, KEYS, moved, type Binding } from '../keymap';
import { onRowClick } from '../mouse';
import type { Screen } from '../screen';
import type { ScreenFront } from '../screen-front';
import type { Key } from '../terminal/keys';
import { inTone, type Entry } from '../widgets/text';
import { EndingView } from './ending-view';
import { helpBinding } from './help';
import { copyBinding } from './share';
import { StoryPanel } from './story-panel';

/** The result of a match or a replay. Whoever only watched has no `ownSeat`. */
export class EndingScreen implements Screen {
  readonly ignoresKeyRepeat = true;
  private readonly chart: OddsChart | undefined;
  readonly element: EndingView;
  private readonly review: ReviewView | undefined;
  private readonly story: StoryPanel | undefined;
  private selected = 0;
  private afterword: string | undefined = undefined;
  private readonly stopClock: Cancel | undefined;

  constructor(
    private readonly front: ScreenFront,
    private readonly match: PacedGame,
    private readonly firstEnding: Ending,
    private readonly ownSeat: Seat | undefined,
  ) {
    const { settings, clock } = front.session;
    if (match.definition.odds?.chart && settings.showOdds)
      this.chart = new OddsChart(firstEnding.replay, match.odds, clock, () => front.redraw());
    if (dayOf(match.definition, match.record)) this.stopClock = everyMinute(clock, () => front.redraw());
    this.element = new EndingView(front);
    const parent = this.element.panel;
    const screens = front.screensOf(match.definition);
    const teller = screens.createStoryteller?.(match.record.setup);
    this.review = screens.createReview?.(parent, match.solution);
    if (teller) this.story = new StoryPanel({ parent }, front, firstEnding.replay, teller);
    void afterwordOf(front.session, match)?.then((afterword) => {
      this.afterword = afterword;
      front.redraw();
    });
    void tallyFor(front.session, ownSeat)?.then(
      (plans) => {
        if (plans) this.review?.setTally?.(plans);
        front.redraw();
      },
      (error: unknown) => front.session.report(error),
    );
  }

  update(): void {
    const { match, ending, ownSeat } = this;
    const { headline, details } = match.definition.summary(
      match.record.setup,
      match.step.position,
      ending.review,
    );
    const [text = '', ...rest] = this.element.withAfterword([headline.text, ...details], this.afterword);
    const entries: Entry[] = [{ text, tone: headline.tone }, ...inTone('plain', rest)];
    if (ownSeat) entries.push({ text: ending.ranking, tone: ending.place ? 'warning' : 'quiet' });
    this.element.setComebacks(comebacksOf(match, this.front.session.arcade.calendar));
    this.element.setHeader(match.title, 'the end', ownSeat?.match.unsaved ? 'NOT SAVED' : '');
    this.element.update(
      entries,
      this.share?.line,
      this.story ? undefined : (most) => match.log(most),
      this.review?.picture?.(ending),
    );
    this.review?.update(ending, this.selected);
    this.story?.update(match, this.chart, ownSeat?.index ?? 0);
  }

  bindings(): Binding[] {
    const { front, match, ending, ownSeat, share } = this;
    const mistakes = match.definition.solver?.mistakes?.(match.record.setup, ending.review) ?? [];
    const mistake = mistakes[this.selected];
    const reviewing = this.review?.bindings?.(front, ending, this.selected) ?? [];
    const isEnterTaken = mistake !== undefined || bindingFor(reviewing, 'enter') !== undefined;
    const bindings: Binding[] = [];
    if (mistakes.length > 1)
      bindings.push(
        bind(KEYS.move, (key) => void (this.selected = moved(this.selected, key, mistakes.length, 1, true))),
      );
    const see = (): void | Promise<void> => watchReplay(front, ending.replay, mistake?.step);
    if (mistake)
      bindings.push(
        bind(KEYS.choose, see, 'see it'),
        onRowClick('mistake', this.selected, (row) => (this.selected = row), see),
      );
    else if (!isEnterTaken)
      bindings.push({
        ...bind(KEYS.choose, () => this.finish(), this.exits ? 'exit' : 'go on'),
        shown: this.takesAnyKey ? 'Other keys' : 'Enter',
      });
    bindings.push(...reviewing);
    if (share) bindings.push(copyBinding(front, share));
    if (ownSeat)
      bindings.push(
        bind(
          KEYS.rematch,
          () => rematch(front, ownSeat.match),
          ownSeat.match.seats.length > 1 ? 'rematch' : 'again',
        ),
      );
    bindings.push(
      bind(KEYS.replay, () => watchReplay(front, ending.replay)),
      helpBinding(front, match.definition),
    );
    if (this.exits) bindings.push({ ...bind(KEYS.exit, () => exitSafely(front)), hidden: !isEnterTaken });
    return [
      ...bindings,
      ownSeat ? bind(KEYS.menu, () => front.home()) : bind(KEYS.back, () => front.remove(this)),
    ];
  }

  other({ name }: Key): void | Promise<void> {
    if (this.takesAnyKey && name !== 'paste') return this.finish();
  }

  leave(): void {
    this.chart?.stop();
    this.story?.stop();
    this.stopClock?.();
  }

  /** A result that had to wait for the disk gets its place in the top 5 later. */
  private get ending(): Ending {
    const { match, ownSeat } = this;
    return (match instanceof Match && match.endingFor(ownSeat?.index)) || this.firstEnding;
  }

  private get share(): Share | undefined {
    return this.ownSeat && shareOf(this.front.session, this.ending);
  }

  /** A game that was started from the command line ends the program. */
  private get exits(): boolean {
    return this.front.direct && this.ownSeat !== undefined;
  }

  // In the other games Space and the arrows are in use up to the last moment.
  private get takesAnyKey(): boolean {
    return runsByItself(this.match.definition);
  }

  private finish(): void | Promise<void> {
    if (this.exits) return exitSafely(this.front);
    if (this.ownSeat) return this.front.home();
    this.front.remove(this);
  }
}
