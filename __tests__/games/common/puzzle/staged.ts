import { SeededDice } from '../../../../src/engine/dice';
import type { ShowingScene } from '../../../../src/games/common/puzzle/deeds';
import type { Timed } from '../../../../src/games/common/puzzle/entrance';
import { showingLines } from '../../../../src/games/common/puzzle/narration';
import { showingFrames } from '../../../../src/games/common/puzzle/pacing';
import type { CharmName } from '../../../../src/games/common/puzzle/rules/charms';
import { withCharms } from '../../../../src/games/common/puzzle/rules/encounter';
import type { Plan, Puzzle } from '../../../../src/games/common/puzzle/rules/puzzle';
import {
  newShowing,
  stepShowing,
  type ShowingEvent,
} from '../../../../src/games/common/puzzle/rules/showing';
import type { TraitName } from '../../../../src/games/common/puzzle/rules/traits';

/** With the plan 1 2 3, the hero wins a medicine and a sword before meeting the trait. */
export function staged(trait: TraitName | undefined, charms: CharmName[] = [], name = 'Duchess'): Puzzle {
  const puzzle: Puzzle = {
    hero: { name: 'Alice', hp: 90, atk: 8, def: 3, med: 0 },
    boss: { name: 'Queen of Hearts', hp: 40, atk: 9, def: 5 },
    guards: [
      { name: 'Gryphon', hp: 30, atk: 6, def: 3, prize: 'medicine' },
      { name: 'Card Soldier', hp: 12, atk: 6, def: 3, prize: 'sword' },
      { name, hp: 30, atk: 7, def: 3, prize: 'shield', trait },
    ],
    limit: charms.includes('key') ? 2 : 3,
  };
  return withCharms(puzzle, charms);
}

/** The steps of a showing. */
export function stepsShown(puzzle: Puzzle, plan: Plan = [1, 2, 3], seed = 'stage') {
  const [state, dice] = [newShowing(puzzle, plan), new SeededDice(seed, 'fights')];
  const steps = [];
  while (state.phase !== 'shown') {
    const [before, events] = [{ ...state }, [] as ShowingEvent[]];
    stepShowing(puzzle, state, dice, (event) => events.push(event));
    steps.push({ before, events, position: { ...state } });
  }
  return steps;
}

export const framesOf = (puzzle: Puzzle, step: ShowingScene, delayMs = 1000) =>
  showingFrames(step as any, delayMs, puzzle) as Timed<ShowingScene>[];

export const storyOf = (puzzle: Puzzle, scene: ShowingScene) =>
  scene.events.flatMap((event) => showingLines(puzzle, event as ShowingEvent, scene));
