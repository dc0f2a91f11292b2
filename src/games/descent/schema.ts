import * as v from 'valibot';
import { personName, whole } from '../../storage/formats/format';
import type { GameSchema, GameTypes } from '../../storage/formats/games';
import { heroSchema } from '../common/fight/schema';
import { CHARM_NAMES } from '../common/puzzle/rules/charms';
import { SHOWING_PHASES, SHOWING_RESULTS } from '../common/puzzle/rules/showing';
import { foeSchema, guardSchema, planSchema, SHOWING_FIELDS } from '../common/puzzle/schema';
import { DESCENT_PHASES, type DescentChoice, type DescentEvent, type DescentPosition } from './rules';
import { FLOORS } from './rules/floors';
import { HERO_NAMES, type HeroName } from './rules/heroes';
import { LEVELS, type Level } from './rules/levels';
import type { Terms } from './rules/terms';
import type { Solution } from './solver/solution';

export interface DescentSetup extends Terms {
  readonly player: string;
  readonly level: Level;
  readonly heroName: HeroName;
}

export interface DescentTypes extends GameTypes {
  setup: DescentSetup;
  position: DescentPosition;
  event: DescentEvent;
  choice: DescentChoice;
  figures: { floors?: number; lives?: number; hero?: HeroName };
  solution: Solution;
  review: Solution;
}

const MOST_LIVES = 9;
const MOST_GUARDS = 6;
const MOST_OFFERED = 3;

const charm = v.picklist(CHARM_NAMES);
const charms = v.pipe(v.array(charm), v.readonly());
const floorNumber = whole(1, FLOORS);
const floor = v.pipe(
  v.object({
    guards: v.pipe(v.array(guardSchema), v.maxLength(MOST_GUARDS)),
    boss: foeSchema,
    limit: whole(1),
    offer: v.pipe(v.array(charm), v.maxLength(MOST_OFFERED)),
  }),
  v.check(({ guards, limit }) => limit <= guards.length, 'its limit is more than its guards'),
);
const settings = v.object({
  knowsDescent: v.optional(v.boolean(), false),
  descentHero: v.optional(v.picklist(HERO_NAMES), 'alice'),
  descentLevel: v.optional(v.picklist(LEVELS), 'beginner'),
});

export const descentSettings = v.parser(settings);

export const schema: GameSchema<DescentTypes> = {
  setup: v.object({
    player: personName,
    level: v.picklist(LEVELS),
    heroName: v.picklist(HERO_NAMES),
    hero: heroSchema,
    charms,
    lives: whole(1, MOST_LIVES),
    floors: v.pipe(
      v.array(floor),
      v.length(FLOORS),
      v.check(
        (floors) => floors.every(({ offer }, index) => offer.length > 0 === index > 0),
        'each floor after the first must offer charms',
      ),
    ),
  }),
  position: v.object({
    ...SHOWING_FIELDS,
    phase: v.picklist([...SHOWING_PHASES, ...DESCENT_PHASES]),
    floor: floorNumber,
    lives: whole(0, MOST_LIVES),
    taken: charms,
    tries: v.array(
      v.object({
        floor: floorNumber,
        plan: planSchema,
        result: v.picklist(SHOWING_RESULTS),
        beaten: whole(),
      }),
    ),
    shownSteps: whole(),
  }),
  choice: v.union([planSchema, charm, v.literal('stop')]),
  figures: {
    floors: v.optional(whole()),
    lives: v.optional(whole()),
    hero: v.optional(v.picklist(HERO_NAMES)),
  },
  settings: settings.entries,
};
