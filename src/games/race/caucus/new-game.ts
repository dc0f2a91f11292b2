import { person, type NewGame, type Participant } from '../../../engine/new-game';
import type { Settings } from '../../../storage/settings';
import type { Board } from '../../common/board/board';
import { raceCourse } from '../rules/boards';
import type { Difficulty } from '../rules/difficulty';
import { raceSettings } from '../schema';
import { caucusSettings, type CaucusTypes } from './schema';

export function newCaucus(
  players: readonly Participant[],
  course: Difficulty | Board,
  oneKeyboard = true,
): NewGame<CaucusTypes> {
  return {
    game: 'caucus',
    unranked: 'crowd',
    setup: (seed) => ({ ...raceCourse(course, seed), players, oneKeyboard }),
  };
}

/** Those who share a keyboard, by the names that they last gave. */
export function peopleAt(name: string, settings: Settings, length: number): Participant[] {
  const names = [name, raceSettings(settings).secondName, ...caucusSettings(settings).moreNames];
  return Array.from({ length }, (_, seat) => person(names[seat] ?? `Player ${seat + 1}`));
}
