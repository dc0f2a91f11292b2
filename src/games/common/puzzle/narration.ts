// The story of one plan's showing.
import type { Line } from '../../../engine/step';
import type { Enemy } from '../../../input/stats';
import { grouped } from '../../../text/format';
import { fightLine } from '../fight/narration';
import type { FightState } from '../fight/rules';
import type { Plan, Puzzle } from './rules/puzzle';
import { foeShown, type ShowingEvent } from './rules/showing';
import { TRAITS } from './rules/traits';

/** What the story, the pacing and the view read of a game's position during a showing. */
export interface Shown extends Readonly<FightState> {
  readonly phase: string;
  readonly plan: Plan;
  readonly fight: number;
  readonly result: 'win' | 'slain' | 'too-weak' | null;
}

export function foeAt(puzzle: Puzzle, position: Shown): Enemy {
  return foeShown(puzzle, position);
}

export function showingLine(puzzle: Puzzle, event: ShowingEvent, position: Shown): Line {
  if (event.type === 'trait')
    return { text: `${foeAt(puzzle, position).name} ${TRAITS[event.trait].rule}.`, tone: 'bad' };
  return fightLine(event, { hero: puzzle.hero, enemy: foeAt(puzzle, position) }, position);
}

/** How a showing ended. `aside` goes before the full stop of an ending that the dice decided. */
export function resultLine(puzzle: Puzzle, position: Shown, aside = ''): Line {
  const [hero, foe] = [puzzle.hero.name, foeAt(puzzle, position)];
  if (position.result === 'win') return { text: `${hero} wins${aside}.`, tone: 'good' };
  if (position.result === 'slain') return { text: `${hero} falls to ${foe.name}${aside}.`, tone: 'bad' };
  const why = `ATK ${grouped(position.atk)} cannot get through DEF ${grouped(foe.def)}`;
  return { text: `${hero} is too weak to hurt ${foe.name}: ${why}.`, tone: 'bad' };
}
