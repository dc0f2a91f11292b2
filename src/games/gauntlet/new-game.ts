import type { NewGame } from '../../engine/new-game';
import type { Campaign } from '../../input/campaigns';
import { InputError } from '../../text/errors';
import { TRIES, type Plan, type SolvedPuzzle } from '../common/puzzle/rules/puzzle';
import { KINDS, type Kind, type Level } from './rules/levels';
import type { GauntletSetup, GauntletTypes } from './schema';
import { dailyKind } from './week';
import type { GauntletJob } from './worker';

/** What the command line can change. */
export interface Terms {
  readonly opening?: Plan;
  readonly mostTries?: number;
}

const CODE_PREFIXES: Record<Level, string> = {
  beginner: 'G1',
  intermediate: 'G2',
  advanced: 'G3',
  expert: 'G4',
};

function dealtGauntlet(
  player: string,
  kind: Kind,
  day: string | null,
  { opening, mostTries = TRIES }: Terms = {},
): NewGame<GauntletTypes> {
  return {
    game: 'gauntlet',
    unranked: opening && 'plan',
    job: (seed): GauntletJob => ({ level: kind, seed }),
    setup: (_seed, dealt) => ({
      puzzle: dealt as SolvedPuzzle,
      mostTries,
      opening: opening ?? null,
      player,
      level: KINDS[kind].level,
      day,
    }),
  };
}

export function newGauntlet(player: string, level: Level, terms?: Terms): NewGame<GauntletTypes> {
  return { ...dealtGauntlet(player, level, null, terms), codePrefix: CODE_PREFIXES[level] };
}

export function dailyGauntlet(player: string, day: string, terms?: Terms): NewGame<GauntletTypes> {
  return dealtGauntlet(player, dailyKind(day), day, terms);
}

export function sameGauntlet(setup: GauntletSetup): NewGame<GauntletTypes> {
  return { game: 'gauntlet', unranked: 'file', setup: () => setup };
}

/** `solved` is the solver's answer for the campaign's puzzle, which may be a refusal. */
export function campaignGauntlet(
  { id, title, about, portraits, art }: Campaign,
  solved: SolvedPuzzle | string,
  { opening, mostTries = TRIES }: Terms = {},
): (player: string) => NewGame<GauntletTypes> {
  if (typeof solved === 'string') throw new InputError(solved);
  if (solved.best === 0)
    throw new InputError(
      `This gauntlet cannot be played: no plan has any chance to beat ${solved.boss.name}.`,
    );
  const campaign = { id, title, about, portraits, art };
  return (player) =>
    sameGauntlet({
      puzzle: solved,
      mostTries,
      opening: opening ?? null,
      player,
      level: null,
      day: null,
      campaign,
    });
}
