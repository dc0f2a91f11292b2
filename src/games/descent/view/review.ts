import type { Front } from '../../../engine/front';
import { GameRunner } from '../../../engine/match/runner';
import type { Ending } from '../../../engine/match/store';
import { watchReplay } from '../../../engine/watch';
import type { ReviewPicture, ReviewView } from '../../../screen/game-view';
import { bind, KEYS, moved, type Binding } from '../../../screen/keymap';
import { onClick } from '../../../screen/mouse';
import type { Pen } from '../../../screen/pen';
import type { Troupe } from '../../../screen/scenery';
import { Frame } from '../../../screen/widgets/frame';
import { inTone } from '../../../screen/widgets/text';
import { Widget } from '../../../screen/widgets/widget';
import type { Replay } from '../../../storage/formats/games';
import { percent } from '../../../text/format';
import { describeDifference } from '../../common/puzzle/advice';
import { TOP_SCORE } from '../../common/puzzle/rules/puzzle';
import { fightsCompared, PlanComparison } from '../../common/puzzle/view/comparison';
import { Notes } from '../../common/puzzle/view/notes';
import { heading } from '../../common/puzzle/view/table';
import { nameWithTrait, planText } from '../../common/puzzle/words';
import type { DescentPosition } from '../rules';
import type { DescentTypes } from '../schema';
import { reportsOf, type FloorReport } from '../solver/review';
import { bestOption } from '../solver/solution';
import { triesText } from '../verdict';
import { charmLabel, marksOf, placeOf } from '../words';
import { backdropOf } from './gallery';

type Row = Pick<FloorReport, 'floor' | 'charm' | 'offer' | 'tries' | 'cleared'> & {
  readonly bestPlan: string;
};

/** Where each column starts, or for chances ends, in a table of the least width. */
const AT = { plan: 5, chance: 18, marks: 19, best: 24, bestChance: 38, charms: 39, end: 76 };
/** The room for "*Drink Me 100%" and a space. */
const ROOMY_PITCH = 15;
const NOTE_ROWS = 3;
const MOST_FIGHTS = 6;

class FloorRows extends Frame<{ readonly rows: readonly Row[]; readonly selected: number }> {
  protected override paint(pen: Pen, { rows, selected }: { rows: readonly Row[]; selected: number }): void {
    const x = (column: keyof typeof AT): number => Math.round((AT[column] * pen.width) / AT.end);
    const pitch = (pen.width + 1 - x('charms')) / 3;
    const isTight = pitch < ROOMY_PITCH;
    heading(pen, x('plan'), 'First plan');
    heading(pen, x('best'), 'A best plan');
    heading(pen, x('charms') + 1, `Best${isTight ? ' %' : ''} with each charm, * taken`);
    rows.forEach(({ floor, charm: taken, offer, tries, cleared, bestPlan }, y) => {
      const [{ plan, chance, best, score }] = tries;
      pen.target(0, y, pen.width, 1, { name: 'floor', index: y });
      pen.text(0, y, `${y === selected ? '>' : ' '} ${floor}.`, y === selected ? 'selected' : 'strong');
      pen.text(x('plan'), y, planText(plan), 'key');
      pen.textRight(x('chance'), y, percent(chance), score === TOP_SCORE ? 'good' : 'plain');
      pen.text(x('marks'), y, marksOf(tries), !cleared ? 'bad' : tries.length > 1 ? 'warning' : 'good');
      pen.text(x('best'), y, bestPlan, 'key');
      pen.textRight(x('bestChance'), y, percent(best));
      let free = 0;
      offer.forEach(({ charm, best }, index) => {
        const style = charm !== taken ? 'quiet' : best >= bestOption(offer).best ? 'good' : 'warning';
        const figure = isTight ? percent(best).replace('%', '') : percent(best);
        const text = `${charm === taken ? '*' : ' '}${charm ? charmLabel(charm) : ''} ${figure}`;
        const start = Math.max(free + Number(charm === taken), x('charms') + Math.floor(index * pitch));
        free = pen.text(start, y, text, style);
      });
    });
  }
}

/** The step at which a floor's first plan was committed. */
function firstPlanOn({ session }: Front, replay: Replay<DescentTypes>, floor: number): number {
  const runner = new GameRunner(session.arcade.games.definitionOf(replay), replay);
  const isThere = ({ phase, floor: at }: DescentPosition): boolean => at === floor && phase === 'ready';
  while (!runner.isAtEndOf(replay) && !isThere(runner.position() as DescentPosition))
    runner.stepQuietly(runner.recorded(replay));
  return runner.steps;
}

/** The descent floor by floor, and under that the chosen floor: in sentences and, with room, fight by fight. */
export class Review extends Widget implements ReviewView<DescentTypes> {
  private readonly table = new FloorRows({ parent: this, top: 0 });
  private readonly notes = new Notes({ parent: this, left: 1, right: 1 });
  private readonly comparison = new PlanComparison({ parent: this });
  private reports: readonly FloorReport[] | undefined;
  private selected: number | undefined;
  private readonly troupes = new Map<number, Troupe>();

  picture(ending: Ending<DescentTypes>): ReviewPicture {
    const { setup, result } = ending.replay;
    const floor = this.chosen(ending)?.floor ?? result.floor;
    const bosses = setup.floors.slice(floor - 1, floor).map(({ boss }) => boss);
    const troupe = this.troupes.get(floor) ?? {
      cast: { hero: setup.hero, enemies: bosses },
      backdrop: backdropOf(floor),
    };
    this.troupes.set(floor, troupe);
    const floors = this.reportsOf(ending).length;
    return { below: floors && floors + 2 + MOST_FIGHTS + 2 + NOTE_ROWS, troupe };
  }

  update(ending: Ending<DescentTypes>): void {
    const [reports, chosen] = [this.reportsOf(ending), this.chosen(ending)];
    this.table.showIf(chosen);
    if (!chosen) return void this.comparison.showIf(false);
    const rows = reports.map(({ puzzle, ...report }) => ({ bestPlan: planText(puzzle.bestPlan), ...report }));
    const top = rows.length + 2;
    this.table.place({ height: top }).setData({ rows, selected: reports.indexOf(chosen) });
    const { floor, puzzle, tries } = chosen;
    const needed = fightsCompared(puzzle, tries[0].plan) + 2;
    const height = this.height - top - needed >= NOTE_ROWS ? needed : 0;
    this.comparison.showIf(height)?.place({ top, height }).setPlans(puzzle, tries[0].plan, 'Your first plan');
    if (this.notes.place({ top: top + height }).isOutdated(chosen))
      this.notes.setData([
        {
          text: `Floor ${floor}, ${placeOf(floor)}, against ${nameWithTrait(puzzle.boss)}: ${triesText(chosen)}.`,
          tone: 'strong',
        },
        ...inTone('plain', tries[0].score < TOP_SCORE ? [describeDifference(puzzle, tries[0].plan)] : []),
      ]);
  }

  bindings(front: Front, ending: Ending<DescentTypes>): Binding[] {
    const { length } = this.reportsOf(ending);
    const chosen = this.chosen(ending);
    if (!chosen) return [];
    // Enter has led through every screen so far, so one too many must not leave the review.
    const see = bind(
      KEYS.choose,
      () => watchReplay(front, ending.replay, firstPlanOn(front, ending.replay, chosen.floor)),
      'see it',
    );
    if (length < 2) return [see];
    return [
      bind(
        KEYS.move,
        (key) => void (this.selected = moved(this.selected ?? length - 1, key, length, 1, true)),
        'floor',
      ),
      see,
      onClick('floor', (index) => void (this.selected = index)),
    ];
  }

  private reportsOf({ replay, review }: Ending<DescentTypes>): readonly FloorReport[] {
    return (this.reports ??= reportsOf(replay.setup, replay.result, review));
  }

  private chosen(ending: Ending<DescentTypes>): FloorReport | undefined {
    return this.reportsOf(ending).at(this.selected ?? -1);
  }
}
