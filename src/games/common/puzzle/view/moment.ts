// One moment of a showing, as the arena is given it.
import type { Entry } from '../../../../screen/widgets/text';
import type { Fight } from '../../arena/fight';
import { deedsIn, isEntrance, listedAt, type ShowingScene, type Threat } from '../deeds';
import { hasTraits, type Puzzle } from '../rules/puzzle';
import { foeShown } from '../rules/showing';

export function fightOf(puzzle: Puzzle, scene: ShowingScene): Fight {
  const { hero, charms = [] } = puzzle;
  const { position, events, entrance, threat } = scene;
  const enemy = listedAt(puzzle, position);
  if (charms.length === 0 && !hasTraits(puzzle)) return { hero, enemy, scene, threat };
  const met = foeShown(puzzle, position);
  // An entrance has frames of its own, and is over once the blows begin.
  const entered = threat !== undefined || !events.every(isEntrance);
  const told = events.flatMap((event) => (entered && isEntrance(event) ? [] : deedsIn(puzzle, event, scene)));
  const tricks = {
    charms,
    trait: met.trait,
    veiled: entrance !== undefined && !told.some(({ trait, away }) => trait && !away),
    figures: entrance?.figures ?? met,
    growth: met.hp / enemy.hp,
    deeds: events.some(isEntrance) && !entered ? told.slice(-1) : told,
  };
  return { hero, enemy, scene, threat, tricks };
}

export function threatLine({ hero, enemy }: Fight, { by, needs, tenths }: Threat): Entry {
  const blow = needs === 'hit' ? 'Any hit' : 'A critical hit';
  const [victim, tone] = by === 'hero' ? [enemy, 'good' as const] : [hero, 'bad' as const];
  return { text: `${blow} would finish ${victim.name}: a ${10 * tenths}% chance.`, tone };
}
