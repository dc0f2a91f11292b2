import { EXIT_CELL, Tile, tileAt } from '../../games/board/board';
import type { QuestPosition } from '../../games/quest/rules';
import type { QuestSolution } from '../../odds/quest/solution';
import { count, listed } from '../../text/format';
import { statLine } from '../kinds/fighting';
import { defaultOption, describeOption, optionsAt, placeName } from '../kinds/quest-advice';
import { tipAt } from '../kinds/quest-tips';
import { isShowOf, type Show } from '../match/show';

const LETTERS = ['a', 'b', 'c'];
const CELLS_SURVEYED = 18;

function questQuestion(solution: QuestSolution, position: QuestPosition, withTips: boolean): string[] {
  const options = optionsAt(solution, position);
  const letters = `${listed(LETTERS.slice(0, options.length), 'or')} (Enter for ${LETTERS[defaultOption(position)]})`;
  const what =
    position.phase === 'pick'
      ? `Turn ${position.turns}, on cell ${position.cell}. Pick a die`
      : 'Pick a reward';
  const tip = withTips
    ? tipAt(position, options, 'Each turn, move by one of two dice. Type i to hear what lies ahead.')
    : undefined;
  return [
    ...(tip ? [`Tip: ${tip}`] : []),
    options.length > 1
      ? `${what}, ${letters}:`
      : `Turn ${position.turns}, on cell ${position.cell}. A double, so press Enter:`,
    ...options.map((option, index) => `${LETTERS[index]}. ${describeOption(option)}.`),
  ];
}

/** What a game that waits for its player asks. */
export function questionIn(show: Show, withTips: boolean): string[] {
  if (isShowOf(show, 'race'))
    return [`${show.record.setup.players[show.step.position.next].name}, press Enter to throw.`];
  return isShowOf(show, 'quest') && show.solution
    ? questQuestion(show.solution, show.step.position, withTips)
    : [];
}

/** The option that an answer means: its letter, a die's pips or a reward's name. No answer means the default. */
export function choiceIn(show: Show, answer: string): number | undefined {
  if (!isShowOf(show, 'quest') || !show.solution) return undefined;
  const { position } = show.step;
  if (answer === '') return defaultOption(position);
  const names =
    position.phase === 'pick'
      ? position.dice.map(String)
      : optionsAt(show.solution, position).map(({ name }) => name.toLowerCase());
  const index = names.findIndex((name, option) => answer === name || answer === LETTERS[option]);
  return index < 0 ? undefined : index;
}

/** What a glance at the screen would tell. */
export function surveyOf(show: Show): string[] {
  const standing = `${show.kind.standing(show.record.setup, show.step.position)}.`;
  if (isShowOf(show, 'battle')) return [standing, `${statLine(show.step.position)}.`];
  if (!isShowOf(show, 'quest')) return [standing];
  const { board } = show.record.setup;
  const { position } = show.step;
  const cells = Array.from(
    { length: Math.min(CELLS_SURVEYED, EXIT_CELL - position.cell) },
    (_, index) => position.cell + index + 1,
  );
  const sights = cells
    .filter((cell) => tileAt(board, cell) !== Tile.path)
    .map((cell) => `${placeName(board, cell)} in ${cell - position.cell}`);
  return [
    standing,
    `${statLine(position)}, with ${count(position.swords, 'sword')} and ${count(position.shields, 'shield')}.`,
    `In the next ${count(cells.length, 'cell')}: ${listed(sights) || 'open path'}.`,
  ];
}
