// What the bulletin says before a showing, and after it.
import type { Style } from '../../../screen/theme';
import { healthStyle } from '../../../screen/widgets/bars';
import { inTone, type Entry } from '../../../screen/widgets/text';
import { percent } from '../../../text/format';
import { describeDifference, describeFalls } from '../../common/puzzle/advice';
import { foesOf, TOP_SCORE } from '../../common/puzzle/rules/puzzle';
import { TIPS } from '../help';
import { endLine, marginLine, medicineLines, stakesLines } from '../narration';
import { isWon, puzzleAt, type DescentPosition } from '../rules';
import { HERO_NAMES, HEROES } from '../rules/heroes';
import type { DescentSetup } from '../schema';
import { lastTry, type FloorReport } from '../solver/review';
import { chanceOf } from '../solver/solution';
import { isUpset, scoreLine, upsetLine } from '../verdict';
import { livesText } from '../words';
import type { News } from './bulletin';
import { backdropOf } from './gallery';

/** A win from below this chance, or a loss from above that one, turned in the middle. */
const TURNED = { win: 0.25, loss: 0.9 };

/** What a verdict takes from the terminal that shows it. */
export interface Witness {
  /** The chances that were seen during the showing. */
  readonly chances: readonly number[];
  readonly teaches: boolean;
  /** The most floors that this player had cleared before, if this descent can open a hero. */
  readonly deepest: number | undefined;
}

export function stakes(setup: DescentSetup, position: DescentPosition, teaches: boolean): News {
  const { floor, lives, plan, tries } = position;
  const puzzle = puzzleAt(setup, position);
  const chance = chanceOf(puzzle, plan);
  const [text, style] = lives === 1 ? ['LAST LIFE', 'bad' as const] : [percent(chance), healthStyle(chance)];
  return {
    headline: { text, style, lives, livesAtStart: setup.lives },
    lines: [
      ...stakesLines(setup, position),
      ...inTone('key', teaches && tries.length === 0 ? [TIPS.dice, TIPS.blows] : []),
    ],
    cast: {
      backdrop: backdropOf(floor, lives === 1),
      hero: setup.hero,
      charms: puzzle.charms ?? [],
      foes: foesOf(puzzle, plan),
    },
  };
}

function headlineOf(
  setup: DescentSetup,
  position: DescentPosition,
  report: FloorReport,
): { text: string; style: Style } {
  if (isWon(setup, position)) return { text: 'VICTORY', style: 'good' };
  if (position.lives === 0) return { text: 'THE END', style: 'bad' };
  if (isUpset(lastTry(report))) return { text: report.cleared ? 'UPSET' : 'ROBBED', style: 'critical' };
  return report.cleared ? { text: 'CLEARED', style: 'good' } : { text: 'FALLEN', style: 'bad' };
}

function turnLine({ cleared }: FloorReport, chances: readonly number[]): Entry | undefined {
  const open = chances.filter((chance) => chance > 0 && chance < 1);
  const [lowest, highest] = [Math.min(...open), Math.max(...open)];
  if (cleared ? lowest > TURNED.win : highest < TURNED.loss) return undefined;
  const text = cleared
    ? `A comeback from ${percent(lowest)}!`
    : `So near: the chance had stood at ${percent(highest)}.`;
  return { text, tone: 'critical' };
}

function adviceOn(report: FloorReport): Entry | undefined {
  const [{ puzzle, cleared }, { plan, score }] = [report, lastTry(report)];
  if (score === TOP_SCORE)
    return { text: cleared ? 'No plan is better.' : 'No plan is better: try it again.', tone: 'plain' };
  return { text: (cleared ? describeDifference : describeFalls)(puzzle, plan), tone: 'plain' };
}

/** `shown` is the position in which the showing ended, and `position` the one after it. */
export function verdict(
  setup: DescentSetup,
  shown: DescentPosition,
  position: DescentPosition,
  report: FloorReport,
  witness: Witness,
): News {
  const { floor, puzzle, cleared } = report;
  const [tried, { lives }] = [lastTry(report), position];
  const result = marginLine(puzzle, shown);
  const left =
    cleared || lives === 0 ? '' : lives === 1 ? ' One life is left.' : ` ${livesText(lives)} are left.`;
  const opened = HERO_NAMES.find(
    (hero) => cleared && HEROES[hero].opensAfter === floor && floor > (witness.deepest ?? floor),
  );
  const over = position.phase === 'over';
  const lines: (Entry | false | undefined)[] = [
    over && endLine(setup, position),
    {
      text: result.text + left,
      tone: over ? 'plain' : result.tone,
    },
    ...medicineLines(puzzle, shown),
    upsetLine(tried) ?? turnLine(report, witness.chances),
    { text: scoreLine(report).text, tone: 'strong' },
    // The review follows the last showing, and advises there.
    !over && adviceOn(report),
    opened && { text: `That opens the ${HEROES[opened].hero.name} for your next descent.`, tone: 'key' },
    witness.teaches && position.tries.length === 1 && { text: TIPS.score, tone: 'key' },
  ];
  return {
    headline: { lives, livesAtStart: setup.lives, ...headlineOf(setup, position, report) },
    lines: lines.filter((line) => !!line),
    cast: {
      backdrop: backdropOf(floor, !cleared && lives <= 1),
      hero: setup.hero,
      charms: puzzle.charms ?? [],
      foes: foesOf(puzzle, tried.plan).slice(shown.fight, shown.fight + 1),
      fallen: cleared ? 'enemy' : 'hero',
    },
    prefersPicture: over || tried.score === TOP_SCORE,
    report,
  };
}
