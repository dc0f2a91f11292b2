import type { GameDefinition } from '../../engine/definition';
import { person } from '../../engine/new-game';
import type { AnimationFrame, Step } from '../../engine/step';
import { boardLines, packBoard } from '../common/board/board';
import { stopAtExit } from '../common/board/moves';
import { footsteps, legsOf } from '../common/board/walking';
import { fightFrames } from '../common/fight/animation';
import { describeMistake, hintAt } from './advice';
import { help } from './help';
import { history } from './history';
import { narration, shareLine } from './narration';
import { newQuest } from './new-game';
import { prompts } from './prompts';
import { ranking } from './ranking';
import { round } from './round';
import { Quest } from './rules';
import { schema, type QuestTypes } from './schema';
import { reviewQuest } from './solver/review';
import { bestOption } from './solver/solution';

// Fights run faster than the walk: they hold no choice.
const FIGHT_PACE = 0.9;

function animate(step: Step<QuestTypes>, delayMs: number): AnimationFrame<QuestTypes>[] {
  const { before, events } = step;
  // Only blows are acted out, so that the rewards are offered at once.
  if (before.phase === 'fight')
    return events.at(-1)?.type === 'attack' ? fightFrames(step, before.enemyHp, delayMs * FIGHT_PACE) : [];
  return footsteps(before.cell, legsOf(events), stopAtExit, delayMs * 0.7).map(({ cell, told, cue, ms }) => {
    return { cue, ms, before, position: { ...before, cell }, events: events.slice(0, told) };
  });
}

function rest({ events, position }: Step<QuestTypes>, delayMs: number, animatedMs: number): number {
  const last = events.at(-1)?.type;
  if (last === 'attack') return delayMs * FIGHT_PACE - animatedMs;
  if (last === 'fight' || last === 'end' || events[0]?.type === 'retreat') return Math.min(3 * delayMs, 1500);
  return position.phase === 'throw' ? delayMs / 4 : delayMs;
}

export const quest: GameDefinition<QuestTypes> = {
  name: 'quest',
  rules: 1,
  schema,
  help,
  ranking,
  history,
  prompts,
  round,
  ...narration,
  delay: { seconds: 0.4, after: 'move' },
  animate,
  rest,
  create: ({ board }, from) => new Quest(board, from),
  seats: ({ name }) => [person(name)],
  renamed: (setup, _seat, name) => ({ ...setup, name }),
  autoChoice: (position, _seat, solution) => bestOption(solution, position),
  again: ({ name, board }, unranked) => newQuest(name, unranked === 'board' ? board : undefined),
  codes: (name) => [newQuest(name)],
  afterFirstGame: { knowsQuest: true },

  startFields: ({ board }, solution) => ({ board: boardLines(board), par: solution.par }),
  endFields: (_setup, _position, { par, luck, cost }) => ({ par, luck, cost }),

  solver: {
    job: ({ board }) => packBoard(board),
    hint: (solution, position) => hintAt(solution, position),
    review: reviewQuest,
    mistakes: ({ board }, review) =>
      review.mistakes.map((mistake) => ({ step: mistake.step, text: describeMistake(board, mistake) })),
  },

  daily: {
    file: 'daily',
    dayOf: ({ day }) => day,
    newGame: (name, day) => newQuest(name, undefined, day),
  },
  shareLine,
};
