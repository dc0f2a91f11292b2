import * as v from 'valibot';
import { caption, day, identifier, personName, whole } from '../../storage/formats/format';
import type { GameSchema, GameTypes } from '../../storage/formats/games';
import { artSchema, heroSchema, portraitsSchema } from '../common/fight/schema';
import { planProblem, TOP_SCORE, TRIES, type SolvedPuzzle } from '../common/puzzle/rules/puzzle';
import { foeSchema, guardSchema, planSchema as plan, SHOWING_FIELDS } from '../common/puzzle/schema';
import { GAUNTLET_PHASES, type GauntletChoice, type GauntletEvent, type GauntletPosition } from './rules';
import { LEVELS } from './rules/levels';

export type GauntletSetup = Readonly<v.InferOutput<typeof setup>>;

export interface GauntletTypes extends GameTypes {
  setup: GauntletSetup;
  /** In an animation, `marched` is how many fights the hundred heroes have walked, with a fraction. */
  position: GauntletPosition & { readonly marched?: number };
  event: GauntletEvent;
  choice: GauntletChoice;
  /** Both count up to the try that made the score. */
  figures: { tries?: number; seconds?: number };
  solution: SolvedPuzzle;
  review: undefined;
}

const puzzle: v.GenericSchema<unknown, SolvedPuzzle> = v.object({
  hero: heroSchema,
  guards: v.array(guardSchema),
  boss: foeSchema,
  limit: whole(),
  best: v.pipe(v.number(), v.gtValue(0), v.maxValue(1)),
  bestPlan: plan,
});
const setup = v.pipe(
  v.object({
    puzzle,
    mostTries: whole(1, TRIES),
    opening: v.nullable(plan),
    player: personName,
    /** Null for a puzzle from files. */
    level: v.nullable(v.picklist(LEVELS)),
    /** The date of a daily gauntlet. */
    day: v.nullable(day),
    /** Only for a puzzle from files. */
    campaign: v.optional(
      v.object({
        id: identifier,
        title: personName,
        about: v.optional(caption),
        portraits: portraitsSchema,
        art: v.optional(artSchema),
      }),
    ),
  }),
  v.check(
    ({ puzzle: { guards, limit, bestPlan }, opening }) =>
      limit <= guards.length &&
      [bestPlan, opening ?? []].every((each) => !planProblem(each, guards.length, limit)),
    'its plans do not fit its guards',
  ),
);
const settings = v.object({ knowsGauntlet: v.optional(v.boolean(), false) });

export const gauntletSettings = v.parser(settings);

export const schema: GameSchema<GauntletTypes> = {
  setup,
  position: v.object({
    ...SHOWING_FIELDS,
    phase: v.picklist(GAUNTLET_PHASES),
    tries: v.array(v.object({ plan, score: whole(0, TOP_SCORE) })),
  }),
  choice: v.union([plan, v.literal('stop')]),
  figures: { tries: v.optional(whole()), seconds: v.optional(v.number()) },
  settings: settings.entries,
};
