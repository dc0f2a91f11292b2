import type { GameDefinition } from '../../engine/definition';
import { person } from '../../engine/new-game';
import { hintAt, placeOfPlan } from './advice';
import { foeFields } from '../common/puzzle/schema';
import { help } from './help';
import { history } from './history';
import { dailyShareLine, narration } from './narration';
import { newGauntlet, sameGauntlet } from './new-game';
import { animate, rest } from './pacing';
import { prompts } from './prompts';
import { ranking } from './ranking';
import { round } from './round';
import { Gauntlet } from './rules';
import { DAILY_LEVEL, LEVELS } from './rules/levels';
import { schema, type GauntletTypes } from './schema';

export const gauntlet: GameDefinition<GauntletTypes> = {
  name: 'gauntlet',
  rules: 1,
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
    hero: { name: hero.name, hp: hero.hp, atk: hero.atk, def: hero.def, med: hero.med },
    guards: guards.map(foeFields),
    boss: foeFields(boss),
    limit,
    best,
  }),

  solver: { known: ({ puzzle }) => puzzle, hint: hintAt, afterword: placeOfPlan },

  daily: {
    file: 'daily-gauntlet',
    dayOf: ({ day }) => day,
    publicSeed: (day) => day,
    codePrefix: 'GD',
    newGame: (name, day) => newGauntlet(name, DAILY_LEVEL, day),
    shareLine: dailyShareLine,
  },
};
