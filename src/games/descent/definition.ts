import type { GameDefinition } from '../../engine/definition';
import { person } from '../../engine/new-game';
import { heroFields } from '../common/fight/schema';
import { foeFields } from '../common/puzzle/schema';
import { help } from './help';
import { history } from './history';
import { narration, shareLine } from './narration';
import { newDescent, retiredCode } from './new-game';
import { animate, rest } from './pacing';
import { prompts } from './prompts';
import { ranking } from './ranking';
import { Descent, isAmongGuards, isShowing, puzzleAt } from './rules';
import { HERO_NAMES } from './rules/heroes';
import { LEVELS } from './rules/levels';
import { schema, type DescentTypes } from './schema';
import { lastTry, latestReport, meanScore, reportsOf } from './solver/review';
import { automaticChoice } from './solver/solution';
import type { DescentJob } from './worker';

export const descent: GameDefinition<DescentTypes> = {
  name: 'descent',
  rules: 1,
  schema,
  help,
  ranking,
  history,
  prompts,
  ...narration,
  delay: { seconds: 0.35, after: 'attack' },
  animate,
  rest,
  climax: { name: 'the boss', isAhead: isAmongGuards },
  create: (setup, from) => new Descent(setup, from),
  seats: ({ player }) => [person(player)],
  renamed: (setup, _seat, player) => ({ ...setup, player }),
  autoChoice: (position, _seat, solution) => automaticChoice(position, solution),
  again: ({ player, heroName, level }) => newDescent(player, heroName, level),
  codes: (name) => HERO_NAMES.flatMap((hero) => LEVELS.map((level) => newDescent(name, hero, level))),
  retiredCode,
  shareLine,
  hasResult: ({ tries }) => tries.length > 0,
  rewardsUnranked: true,
  afterFirstGame: { knowsDescent: true },

  startFields: ({ level, lives, hero, charms, floors }) => ({
    level,
    lives,
    hero: heroFields(hero),
    charms,
    floors: floors.map(({ guards, boss, limit, offer }) => ({
      guards: guards.map(foeFields),
      boss: foeFields(boss),
      limit,
      offer,
    })),
  }),
  eventFields(setup, position, { type }, solution) {
    const report = type === 'tried' ? latestReport(setup, position, solution) : undefined;
    if (!report) return undefined;
    const { chance, best, score } = lastTry(report);
    return { chance, best, score };
  },
  endFields: (setup, position, solution) => ({ score: meanScore(reportsOf(setup, position, solution)) }),

  odds: {
    job: (setup, position): DescentJob | undefined =>
      isShowing(position) ? { puzzle: puzzleAt(setup, position), showing: position } : undefined,
    nameAt: ({ hero }) => hero.name,
  },

  solver: {
    // A floor is solved for its whole offer on arrival, so its figures are there whichever charm is taken.
    stageOf: ({ floor }) => floor,
    job: ({ hero, charms, lives, floors }, { floor, taken }): DescentJob => ({
      terms: { hero, charms, lives, floors },
      floors: floor,
      taken: taken.slice(0, Math.max(0, floor - 2)),
    }),
    review: (solution) => solution,
  },
};
