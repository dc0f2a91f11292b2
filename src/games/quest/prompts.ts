import type { Prompts, Turn } from '../../engine/definition';
import type { Settings } from '../../storage/settings';
import { count, listed } from '../../text/format';
import { EXIT_CELL, Tile, tileAt } from '../common/board/board';
import { statLine } from '../common/fight/narration';
import { defaultOption, describeOption, optionsAt, placeName } from './advice';
import type { QuestPosition } from './rules';
import { questSettings, type QuestSetup, type QuestTypes } from './schema';
import { OPENING_TIPS, tipAt } from './tips';

const LETTERS = ['a', 'b', 'c'];
const CELLS_SURVEYED = 18;
const HOW_TO_MOVE = 'Each turn, move by one of two dice. Type i to hear what lies ahead.';

function question({ setup, solution, position }: Turn<QuestTypes>, settings: Settings): string[] {
  const options = optionsAt(setup.board, position, solution);
  const letters = `${listed(LETTERS.slice(0, options.length), 'or')} (Enter for ${LETTERS[defaultOption(position)]})`;
  const where = `Turn ${position.turns}, on cell ${position.cell}.`;
  const what = position.phase === 'pick' ? `${where} Pick a die` : 'Pick a reward';
  const tip =
    !questSettings(settings).knowsQuest &&
    tipAt(position, options, [HOW_TO_MOVE, ...OPENING_TIPS][position.turns - 1]);
  return [
    ...(tip ? [`Tip: ${tip}`] : []),
    options.length > 1 ? `${what}, ${letters}:` : `${where} A double, so press Enter:`,
    ...options.map((option, index) => `${LETTERS[index]}. ${describeOption(option)}.`),
  ];
}

/** The option that an answer means: its letter, a die's pips or a reward's name. No answer means the default. */
function choiceIn({ setup, position }: Turn<QuestTypes>, answer: string): number | undefined {
  if (answer === '') return defaultOption(position);
  const names =
    position.phase === 'pick'
      ? position.dice.map(String)
      : optionsAt(setup.board, position).map(({ name }) => name.toLowerCase());
  const index = names.findIndex((name, option) => answer === name || answer === LETTERS[option]);
  return index < 0 ? undefined : index;
}

function survey({ board }: QuestSetup, position: QuestPosition): string[] {
  const cells = Array.from(
    { length: Math.min(CELLS_SURVEYED, EXIT_CELL - position.cell) },
    (_, index) => position.cell + index + 1,
  );
  const sights = cells
    .filter((cell) => tileAt(board, cell) !== Tile.path)
    .map((cell) => `${placeName(board, cell)} in ${cell - position.cell}`);
  return [
    `${statLine(position)}, with ${count(position.swords, 'sword')} and ${count(position.shields, 'shield')}.`,
    `In the next ${count(cells.length, 'cell')}: ${listed(sights) || 'open path'}.`,
  ];
}

export const prompts: Prompts<QuestTypes> = { question, choiceIn, survey, hurry: 'skip a fight' };
