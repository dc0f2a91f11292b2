import type { Narration } from '../../engine/definition';
import type { Line, Scene } from '../../engine/step';
import type { Replay } from '../../storage/formats/games';
import { capitalised, count, listed, percent } from '../../text/format';
import { medicineThreshold } from '../common/fight/rules';
import { resultLine, showingLines } from '../common/puzzle/narration';
import { CHARMS } from '../common/puzzle/rules/charms';
import { foesOf, TOP_SCORE, type Puzzle } from '../common/puzzle/rules/puzzle';
import { nameWithTrait, planText } from '../common/puzzle/words';
import { floorsCleared, isWon, puzzleAt, triesOn, type DescentEvent, type DescentPosition } from './rules';
import { floorOf } from './rules/terms';
import type { DescentSetup, DescentTypes } from './schema';
import { lastTry, latestReport, meanScore, reportsOf } from './solver/review';
import { chanceOf, type Solution } from './solver/solution';
import { blameText, scoreLine, upsetLine } from './verdict';
import { livesText, marksOf, placeOf, scoreText } from './words';

export function endLine(setup: DescentSetup, position: DescentPosition): Line {
  const [{ hero, floors }, { floor, lives }] = [setup, position];
  if (isWon(setup, position)) {
    const margin = lives === 1 ? 'on the last life' : `with ${livesText(lives)} left`;
    return { text: `${hero.name} clears all ${floors.length} floors, ${margin}!`, tone: 'good' };
  }
  const where = `on floor ${floor}, ${placeOf(floor)}`;
  return {
    text: lives > 0 ? `${hero.name} turns back ${where}.` : `${hero.name}'s descent ends ${where}.`,
    tone: 'bad',
  };
}

/** What rides on a committed plan. */
export function stakesLines(setup: DescentSetup, position: DescentPosition): Line[] {
  const puzzle = puzzleAt(setup, position);
  const foes = listed(
    foesOf(puzzle, position.plan).map(({ name }) => name),
    'and then',
  );
  const lines: Line[] = [
    { text: `${setup.hero.name} takes on ${foes}.`, tone: 'plain' },
    { text: `The plan's exact chance is ${percent(chanceOf(puzzle, position.plan))}.`, tone: 'plain' },
  ];
  if (position.lives === 1)
    lines.push({
      text: `This is the last life. If ${setup.hero.name} falls now, the descent is over.`,
      tone: 'bad',
    });
  return lines;
}

/** How a showing ended, and by what margin. */
export function marginLine(puzzle: Puzzle, shown: DescentPosition): Line {
  const { result, hp, enemyHp } = shown;
  return resultLine(
    puzzle,
    shown,
    result === 'win' ? ` with ${hp} HP to spare` : `, who has ${enemyHp} HP left`,
  );
}

/** Why a medicine did not save a hero who fell with it. */
export function medicineLines({ hero }: Puzzle, { result, med }: DescentPosition): Line[] {
  if (result !== 'slain' || med === 0) return [];
  const text = `A medicine was left: it is drunk only on ${hero.name}'s turn, at ${medicineThreshold(hero.hp)} HP or less.`;
  return [{ text, tone: 'plain' }];
}

/** What the latest showing came to. A best plan is named only once its floor is cleared. */
function triedLines(setup: DescentSetup, position: DescentPosition, solution: Solution | undefined): Line[] {
  const report = latestReport(setup, position, solution);
  if (!report) return [];
  const [tried, { lives }] = [lastTry(report), position];
  const lines = [upsetLine(tried) ?? [], scoreLine(report)].flat();
  if (report.cleared && tried.score < TOP_SCORE)
    lines.push({ text: `A best plan was ${planText(report.puzzle.bestPlan)}.`, tone: 'plain' });
  if (!report.cleared && lives > 0) {
    const left = lives === 1 ? 'Only the last is left' : `${lives} are left`;
    lines.push({
      text: `A life is lost. ${left}, and floor ${report.floor} is planned again, with new dice.`,
      tone: 'bad',
    });
  }
  return lines;
}

function linesOf(
  setup: DescentSetup,
  event: DescentEvent,
  scene: Scene<DescentTypes>,
  solution?: Solution,
): Line[] {
  const { position } = scene;
  switch (event.type) {
    case 'floor': {
      const { floor } = event;
      const text = `Floor ${floor} of ${setup.floors.length}, ${placeOf(floor)}. Its boss is ${nameWithTrait(floorOf(setup, floor).boss)}.`;
      return floor > 1 ? [{ text, tone: 'good' }] : [];
    }
    case 'charm': {
      const { title, effect } = CHARMS[event.charm];
      return [{ text: `${setup.hero.name} takes ${title}. ${effect}`, tone: 'good' }];
    }
    case 'plan':
      return stakesLines(setup, position);
    case 'tried':
      return triedLines(setup, position, solution);
    case 'end':
      return [endLine(setup, position)];
    default:
      return showingLines(puzzleAt(setup, position), event, scene);
  }
}

function narrate(setup: DescentSetup, scene: Scene<DescentTypes>, solution?: Solution): Line[] {
  const { before, events, position } = scene;
  const lines = events.flatMap((event) => linesOf(setup, event, scene, solution));
  if (position.phase !== 'shown' || before.phase === 'shown') return lines;
  const puzzle = puzzleAt(setup, position);
  return [...lines, marginLine(puzzle, position), ...medicineLines(puzzle, position)];
}

/** A mark for each showing, and none of the plans or charms. */
export function shareLine(
  { setup, result, unranked }: Replay<DescentTypes>,
  solution: Solution,
): string | undefined {
  const score = meanScore(reportsOf(setup, result, solution));
  if (score === null || unranked === 'auto') return undefined;
  const marks = setup.floors.map((_, index) => marksOf(triesOn(result, index + 1)) || '·');
  const terms = [setup.heroName, setup.level].map(capitalised).join(' ');
  return `Wonderland Descent, ${terms} ${marks.join('')} ${Math.round(score)}`;
}

export const narration: Narration<DescentTypes> = {
  title: ({ level }) => `Descent · ${capitalised(level)}`,
  narrate,

  welcome: ({ hero, lives, floors }) => [
    {
      text: `${hero.name} falls down the rabbit hole with ${livesText(lives)}, and ${count(floors.length, 'floor')} to clear.`,
      tone: 'plain',
    },
  ],

  standing(setup, position) {
    const [{ hero, floors }, { floor, lives, phase }] = [setup, position];
    if (phase !== 'over')
      return `${hero.name} on floor ${floor} of ${floors.length} with ${livesText(lives)}`;
    return isWon(setup, position)
      ? `${hero.name} won with ${livesText(lives)}`
      : `${hero.name} cleared ${count(floorsCleared(position), 'floor')}`;
  },

  summary(setup, position, review, solution = review) {
    const headline = endLine(setup, position);
    const reports = reportsOf(setup, position, solution);
    const score = meanScore(reports);
    if (score === null) return { headline, details: [] };
    const outcome = isWon(setup, position) ? 'won' : position.lives > 0 ? 'given up' : 'lost';
    return {
      headline,
      details: [
        blameText(reports, outcome),
        `Score ${scoreText(score)}, the mean of each floor's first plan`,
      ],
    };
  },
};
