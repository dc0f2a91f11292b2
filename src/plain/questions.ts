import { EXIT_CELL, Tile, tileAt } from '../games/common/board/board';
import type { QuestPosition } from '../games/quest/rules';
import type { QuestSolution } from '../games/quest/solver/solution';
import { count, listed } from '../text/format';
import { statLine } from '../games/common/fight/narration';
import { defaultOption, describeOption, optionsAt, placeName } from '../games/quest/advice';
import { tipAt } from '../games/quest/tips';
import { isGame, type PacedGame } from '../engine/match/paced-game';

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
export function questionIn(game: PacedGame, withTips: boolean): string[] {
  if (isGame(game, 'race'))
    return [`${game.record.setup.players[game.step.position.next].name}, press Enter to throw.`];
  return isGame(game, 'quest') && game.solution
    ? questQuestion(game.solution, game.step.position, withTips)
    : [];
}

/** The option that an answer means: its letter, a die's pips or a reward's name. No answer means the default. */
export function choiceIn(game: PacedGame, answer: string): number | undefined {
  if (!isGame(game, 'quest') || !game.solution) return undefined;
  const { position } = game.step;
  if (answer === '') return defaultOption(position);
  const names =
    position.phase === 'pick'
      ? position.dice.map(String)
      : optionsAt(game.solution, position).map(({ name }) => name.toLowerCase());
  const index = names.findIndex((name, option) => answer === name || answer === LETTERS[option]);
  return index < 0 ? undefined : index;
}

/** What a glance at the screen would tell. */
export function surveyOf(game: PacedGame): string[] {
  const standing = `${game.definition.standing(game.record.setup, game.step.position)}.`;
  if (isGame(game, 'battle')) return [standing, `${statLine(game.step.position)}.`];
  if (!isGame(game, 'quest')) return [standing];
  const { board } = game.record.setup;
  const { position } = game.step;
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
