import type { GameDefinition } from '../../engine/definition';
import { person } from '../../engine/new-game';
import { heroFields } from '../common/fight/schema';
import { foeFields } from '../common/puzzle/schema';
import { hintAt, placeOfPlan } from './advice';
import { daily, intermediateDaily, shareLine } from './daily';
import { help } from './help';
import { history } from './history';
import { narration } from './narration';
import { newGauntlet, sameGauntlet } from './new-game';
import { animate, rest } from './pacing';
import { prompts } from './prompts';
import { ranking } from './ranking';
import { round } from './round';
import { Gauntlet } from './rules';
import { KINDS, LEVELS } from './rules/levels';
import { schema, type GauntletTypes } from './schema';

const latest: GameDefinition<GauntletTypes> = {
  name: 'gauntlet',
  rules: 2,
  schema,
  help,
  ranking,
  history,
  prompts,
  round,
  ...narration,
  delay: { seconds: 0.3, after: 'attack' },
  animate,
  rest,
  create: (setup, from) => new Gauntlet(setup, from),
  seats: ({ player }) => [person(player)],
  renamed: (setup, _seat, player) => ({ ...setup, player }),
  autoChoice: (_position, _seat, { bestPlan }) => bestPlan,
  again: (setup) =>
    setup.level ? newGauntlet(setup.player, setup.level) : sameGauntlet({ ...setup, opening: null }),
  codes: (name) => LEVELS.map((level) => newGauntlet(name, level)),
  hasResult: ({ tries }) => tries.length > 0,
  afterFirstGame: { knowsGauntlet: true },

  startFields: ({ puzzle: { hero, guards, boss, limit, best } }) => ({
    hero: heroFields(hero),
    guards: guards.map(foeFields),
    boss: foeFields(boss),
    limit,
    best,
  }),

  solver: { known: ({ puzzle }) => puzzle, hint: hintAt, afterword: placeOfPlan },

  daily,
  shareLine,
};

/** The first rules had no traits, and an Intermediate puzzle every day. A puzzle without traits plays alike under both. */
const withoutTraits: GameDefinition<GauntletTypes> = {
  ...latest,
  rules: 1,
  codes: (name) =>
    LEVELS.filter((level) => KINDS[level].traits === 0).map((level) => newGauntlet(name, level)),
  daily: intermediateDaily,
};

export const gauntlet: GameDefinition<GauntletTypes> = { ...latest, olderRules: [withoutTraits] };
