// The story of one plan's showing.
import type { Line } from '../../../engine/step';
import { grouped } from '../../../text/format';
import { fightLine } from '../fight/narration';
import { deedsIn, type ShowingScene } from './deeds';
import type { Puzzle } from './rules/puzzle';
import { foeShown, type Showing, type ShowingEvent } from './rules/showing';

/** One event of a scene, and then what traits and charms did in that event. */
export function showingLines(puzzle: Puzzle, event: ShowingEvent, scene: ShowingScene): Line[] {
  const { position } = scene;
  const deeds = deedsIn(puzzle, event, scene).map(({ sentence, charm }): Line => ({
    text: sentence,
    tone: charm ? 'good' : 'poison',
  }));
  if (event.type === 'trait') return deeds;
  return [fightLine(event, { hero: puzzle.hero, enemy: foeShown(puzzle, position) }, position), ...deeds];
}

/** How a showing ended. `aside` goes before the full stop of an ending that the dice decided. */
export function resultLine(puzzle: Puzzle, position: Readonly<Showing>, aside = ''): Line {
  const [hero, foe] = [puzzle.hero.name, foeShown(puzzle, position)];
  if (position.result === 'win') return { text: `${hero} wins${aside}.`, tone: 'good' };
  if (position.result === 'slain') return { text: `${hero} falls to ${foe.name}${aside}.`, tone: 'bad' };
  const why = `ATK ${grouped(position.atk)} cannot get through DEF ${grouped(foe.def)}`;
  return { text: `${hero} is too weak to hurt ${foe.name}: ${why}.`, tone: 'bad' };
}
