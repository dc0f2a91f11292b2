import type { GameDefinition } from '../../../engine/definition';
import { withPlayerRenamed } from '../../../engine/new-game';
import { boardLines } from '../../common/board/board';
import { help } from './help';
import { history } from './history';
import { nameOf, narration, prompts } from './narration';
import { newCaucus } from './new-game';
import { round } from './round';
import { Caucus, isOver, placed } from './rules';
import { schema, type CaucusTypes } from './schema';
import { tickMs, WALK_TICKS } from './walk';

export const caucus: GameDefinition<CaucusTypes> = {
  name: 'caucus',
  rules: 1,
  schema,
  help,
  history,
  prompts,
  round,
  ...narration,
  delay: { seconds: 0.4, after: 'turn' },
  create: (setup, from) => new Caucus(setup, from),
  seats: ({ players }) => players,
  renamed: withPlayerRenamed,
  waitsFor: () => 0,
  autoChoice: () => 'throw',
  again: ({ players, difficulty, board, oneKeyboard }) =>
    newCaucus(players, difficulty ?? board, oneKeyboard),

  // The view walks the tokens by itself, because the quickest player's next throw would cut the engine's frames short.
  rest({ events, position }, delayMs) {
    if (events.length === 0) return 0;
    return WALK_TICKS * tickMs(delayMs) + (isOver(position) ? Math.min(4 * delayMs, 2000) : delayMs);
  },

  ranking: {
    score: () => 'The Caucus race has no top 5.',
    order: () => [],
    explanation: '',
    headings: [],
    cells: () => [],
    lists: () => [],
    howToEnter: () => '',
  },

  startFields: ({ board }) => ({ board: boardLines(board) }),

  endFields: (setup, { runners }) => ({
    players: placed(runners)
      .sort((a, b) => a.seat - b.seat)
      .map(({ seat, place, runner: { cell, steps, turns, lives } }) => {
        return { name: nameOf(setup, seat), place, cell, steps, turns, lives };
      }),
  }),
};
