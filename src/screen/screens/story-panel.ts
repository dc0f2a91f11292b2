import type { Cancel } from '../../engine/clock';
import type { PacedGame } from '../../engine/match/paced-game';
import type { OddsChart } from '../../engine/odds/chart';
import type { Replay } from '../../storage/formats/games';
import { fitsScenery } from '../scenery';
import type { ScreenFront } from '../screen-front';
import { retell, type Story, type Storyteller } from '../story';
import { Frame } from '../widgets/frame';
import { StoryTable } from '../widgets/story-table';
import { inTone, Lines, Log, rowsOf } from '../widgets/text';
import { Widget, type WidgetOptions } from '../widgets/widget';
import { OddsPanel } from './odds-panel';

const LEAST_TABLE = 9;
const LEAST_LOG = 5;
/** For two fighters. */
const LEAST_PICTURE_COLUMNS = 56;

/** The end of a game of luck: what happened and where it turned, with the chance to win beside it. */
export class StoryPanel extends Widget {
  private readonly table = new StoryTable({ parent: this });
  private readonly turn = new Frame({ parent: this });
  private readonly turnLines = new Lines({ parent: this.turn });
  private readonly log = new Log({ parent: this, title: 'How it ended' });
  private readonly odds = new OddsPanel({ parent: this });
  private readonly picture: Widget<unknown> | undefined;
  private story: Story | undefined;
  readonly stop: Cancel;

  constructor(options: WidgetOptions, front: ScreenFront, replay: Replay, teller: Storyteller) {
    super(options);
    const { clock, arcade } = front.session;
    this.picture = front
      .screensOf(front.session.arcade.games.definitionOf(replay))
      .createEndPicture?.(this, front, replay);
    this.stop = retell(arcade.games.definitionOf(replay), replay, teller, clock, (story) => {
      this.story = story;
      front.redraw();
    });
  }

  /** The log takes the chart's place when there is no chart. */
  update(game: PacedGame, chart: OddsChart | undefined, seat: number): void {
    const { table, turn, log, height, story } = this;
    const width = Math.max(44, Math.min(74, Math.floor(this.width * 0.48)));
    const point = chart?.turningPoint(seat);
    const rows = rowsOf(this.pen, inTone('strong', point?.lines ?? []), width - 4, 3).slice(
      -(height - LEAST_TABLE - 2),
    );
    table.place({ width });
    const room = height - (point ? rows.length + 2 : 0);
    const needed = Math.min(room, story ? table.heightFor(story) : room);
    const logBelow = chart !== undefined && room - needed >= LEAST_LOG;
    const tableHeight = logBelow ? needed : room;
    table.place({ height: tableHeight });
    if (story) table.setStory(story);
    if (turn.showIf(point)) {
      turn
        .place({ top: tableHeight, width, height: rows.length + 2 })
        .setTitle(`Turning point: ${point?.when}`, 'warning');
      this.turnLines.setData(rows);
    }
    const top = this.placePicture(width);
    if (logBelow) log.place({ left: 0, width, top: height - room + needed });
    else log.place({ left: width, width: this.width - width, top });
    log.showIf(logBelow || !chart)?.setLines((most) => game.log(most));
    this.odds.showIf(chart);
    if (chart) this.odds.place({ left: width, top }).update(game, chart, seat);
  }

  /** Gives the picture the upper half of the chart's room, if it fits there. Returns the picture's height, or 0. */
  private placePicture(left: number): number {
    const height = Math.ceil(this.height / 2);
    const fits = this.width - left >= LEAST_PICTURE_COLUMNS && fitsScenery(this, height);
    return this.picture?.showIf(fits)?.place({ left, height }) ? height : 0;
  }
}
