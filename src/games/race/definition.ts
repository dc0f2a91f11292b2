import type { GameDefinition } from '../../engine/definition';
import { SeededDice } from '../../engine/dice';
import type { Item } from '../../engine/menu';
import { cycle } from '../../engine/menu-items';
import { COMPUTER, person, withPlayerRenamed, type NewGame } from '../../engine/new-game';
import type { AnimationFrame, Scene } from '../../engine/step';
import type { Settings } from '../../storage/settings';
import { capitalised } from '../../text/format';
import { boardLines, packBoard, type Board } from '../common/board/board';
import { bounceAtExit } from '../common/board/moves';
import { footsteps, legsOf } from '../common/board/walking';
import { caucus } from './caucus/definition';
import { help } from './help';
import { history } from './history';
import { narration } from './narration';
import { ranking } from './ranking';
import { copyRacePosition, otherSeat, Race, SEATS } from './rules';
import { RACE_ITEMS, randomRaceBoard } from './rules/boards';
import { DIFFICULTIES, type Difficulty } from './rules/difficulty';
import { raceSettings, schema, type RaceSetup, type RaceTypes } from './schema';
import type { RaceJob } from './worker';

const CODE_PREFIXES: Record<Difficulty, string> = { beginner: 'R1', intermediate: 'R2', advanced: 'R3' };

export function newRace(players: RaceSetup['players'], course: Difficulty | Board): NewGame<RaceTypes> {
  if (typeof course !== 'string')
    return { game: 'race', unranked: 'board', setup: () => ({ board: course, difficulty: null, players }) };
  const boardOf = (seed: string): Board => randomRaceBoard(course, new SeededDice(seed, 'board'));
  return {
    game: 'race',
    codePrefix: CODE_PREFIXES[course],
    setup: (seed) => ({ board: boardOf(seed), difficulty: course, players }),
  };
}

export function difficultyItem(settings: Settings, change: (changes: Partial<Settings>) => void): Item {
  const { difficulty } = raceSettings(settings);
  const { life, poison, trap, ladder } = RACE_ITEMS[difficulty];
  return {
    label: 'Difficulty',
    value: capitalised(difficulty),
    about: [
      `The board has ${life} life cells, ${poison} poisons, ${trap} traps and ${ladder} ladders, scattered anew for every race.`,
      'Each difficulty has its own top 5.',
    ],
    adjust: (direction) => change({ difficulty: cycle(DIFFICULTIES, difficulty, direction) }),
  };
}

function animate(
  { before, position, events }: Scene<RaceTypes>,
  delayMs: number,
): AnimationFrame<RaceTypes>[] {
  const seat = before.next;
  const { cell: from, lives } = before.runners[seat];
  return footsteps(from, legsOf(events), bounceAtExit, delayMs).map(({ cell, told, cue, ms }) => {
    const shown = copyRacePosition(before);
    shown.runners[seat] = { ...position.runners[seat], cell, lives };
    return { cue, ms, before, position: shown, events: events.slice(0, told) };
  });
}

export const race: GameDefinition<RaceTypes> = {
  name: 'race',
  rules: 1,
  variants: [caucus],
  schema,
  help,
  ranking,
  history,
  ...narration,
  delay: { seconds: 0.4, after: 'move' },
  waitsFor: ({ next }) => next,
  animate,
  rest: ({ position }, delayMs) => (position.result ? Math.min(3 * delayMs, 1500) : delayMs),
  create: ({ board }, from) => new Race(board, from),
  seats: ({ players }) => players,
  renamed: withPlayerRenamed,
  again: ({ players, difficulty, board }) => newRace(players, difficulty ?? board),
  codes: (name) => DIFFICULTIES.map((difficulty) => newRace([person(name), COMPUTER], difficulty)),
  prompts: { question: ({ setup, seat }) => [`${setup.players[seat]?.name}, press Enter to throw.`] },

  challenge: {
    verb: 'throw',
    item: difficultyItem,
    offer(settings, rematchOf) {
      const difficulty = rematchOf?.difficulty ?? raceSettings(settings).difficulty;
      return { level: capitalised(difficulty), newGame: (...players) => newRace(players, difficulty) };
    },
  },

  startFields: ({ board }) => ({ board: boardLines(board) }),

  endFields: ({ players }, { runners }) => ({
    players: SEATS.map((seat) => {
      const { steps, turns, lives } = runners[seat];
      return { name: players[seat].name, steps, turns, lives };
    }),
  }),

  odds: {
    job: ({ board }, position): RaceJob => ({ board: packBoard(board), position }),
    nameAt: ({ players }, seat) => players[seat]?.name ?? '',
    chart: {
      turnOf: ({ runners }) => runners[0].turns,
      stepName: ({ players }, { runners, next }) =>
        `turn ${runners[0].turns}, ${players[otherSeat(next)].name}'s throw`,
      wonBySeatZero: ({ result }) => result?.winner === 0,
    },
  },
};
