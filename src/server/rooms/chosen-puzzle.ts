// A puzzle that the owner chooses for a round: from a challenge code, or from a campaign.
import path from 'node:path';
import type { Arcade } from '../../engine/arcade';
import { CODE_LENGTH } from '../../engine/codes';
import type { NewGame } from '../../engine/new-game';
import { isPlayable } from '../../input/campaign-library';
import type { Campaign } from '../../input/campaigns';
import type { ChosenPuzzle, Terms } from '../../storage/rooms';
import { InputError } from '../../text/errors';
import { listed } from '../../text/format';
import { gameFor, roundGames, termsFor, withRules, type RoundGame } from './games';

/** The name in a stored setup, which each player's replaces. */
const NOBODY = 'Player';
const MOST_NAMED = 5;

export const NOT_SECRET = 'A chosen puzzle is not secret: it can be played outside this room too.';

export interface Choice {
  readonly game: RoundGame;
  readonly puzzle: ChosenPuzzle;
}

export interface OfferedCampaign {
  readonly campaign: Campaign;
  readonly game: RoundGame;
  /** Its size, in a few words. */
  readonly size: string;
}

async function choiceOf(arcade: Arcade, game: RoundGame, newGame: NewGame, id: string): Promise<Choice> {
  const record = await arcade.games.deal(arcade.workers, newGame, []);
  const setup = game.round.undated?.(record.setup) ?? record.setup;
  return { game, puzzle: { id, title: game.title(setup), rules: game.rules, code: record.code, setup } };
}

export async function choiceOfCode(arcade: Arcade, typed: string): Promise<Choice> {
  const newGame = arcade.games.gameOfCode(typed, NOBODY);
  const { day, origin, rules = 0 } = newGame;
  const game = withRules(arcade.games, newGame.game, rules);
  if (!game || game.round.shared) {
    const words = roundGames(arcade.games).flatMap(({ name, codes }) => (codes ? name : []));
    throw new InputError(
      `That is the code of a ${newGame.game}. A round takes that of a ${listed(words, 'or')}.`,
    );
  }
  // A round would give away a puzzle at which the members still have a ranked attempt.
  if (day && day >= arcade.calendar.today)
    throw new InputError(
      `That is the daily ${game.name} of ${day}. A room can play it once that day is over.`,
    );
  return choiceOf(arcade, game, newGame, `code-${origin?.code}`);
}

export async function offeredCampaigns(arcade: Arcade): Promise<OfferedCampaign[]> {
  const campaigns = [...(await arcade.campaigns.studies()), ...(await arcade.campaigns.all())].filter(
    isPlayable,
  );
  const offers = roundGames(arcade.games).map(async (game) => {
    const rules = await game.round.campaigns?.();
    return campaigns.flatMap((campaign) => {
      const size = rules?.offer(campaign, arcade);
      return size ? { campaign, game, size } : [];
    });
  });
  return (await Promise.all(offers)).flat();
}

export async function choiceOfCampaign(arcade: Arcade, { campaign, game }: OfferedCampaign): Promise<Choice> {
  const newGame = await (await game.round.campaigns!()).newGame(campaign, { arcade, name: NOBODY });
  return choiceOf(arcade, game, newGame, `campaign-${campaign.id}`);
}

/** A title is typed through a shell, so only its letters and digits count. */
function bare(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}

/** The puzzle that a code names, or a campaign's title or folder, or a part of those that fits only one. */
export async function choiceNamed(arcade: Arcade, text: string): Promise<Choice> {
  const wanted = bare(text);
  const offered = await offeredCampaigns(arcade);
  const matching = (fits: (name: string) => boolean): OfferedCampaign[] =>
    offered.filter(({ campaign: { title, folder = '' } }) =>
      [title, path.basename(folder)].map(bare).some(fits),
    );
  const exact = matching((name) => name === wanted);
  const found = !wanted ? [] : exact.length > 0 ? exact : matching((name) => name.includes(wanted));
  if (found.length === 1) return choiceOfCampaign(arcade, found[0]!);
  // Text of about a code's length with a digit in it is more likely a mistyped code than a title.
  const mayBeCode =
    wanted.length === CODE_LENGTH || (Math.abs(wanted.length - CODE_LENGTH) <= 2 && /\d/.test(wanted));
  if (found.length === 0 && mayBeCode && (/\d/.test(wanted) || !text.includes(' ')))
    return choiceOfCode(arcade, text);
  const titles = (found.length > 0 ? found : offered).map(({ campaign }) => `"${campaign.title}"`);
  if (titles.length > MOST_NAMED) titles.push(`${titles.splice(MOST_NAMED - 1).length} more`);
  throw new InputError(
    found.length > 0
      ? `"${text}" could be ${listed(titles, 'or')}.`
      : `"${text}" is neither a challenge code nor one of this server's puzzles: ${listed(titles)}.`,
  );
}

/** The terms that play the choice. The time limit stays, unless the game is another. */
export function termsWith(arcade: Pick<Arcade, 'games'>, terms: Terms, { game, puzzle }: Choice): Terms {
  const sameGame = gameFor(arcade.games, terms).name === game.name;
  return { ...terms, ...(sameGame ? {} : termsFor(game)), puzzle };
}
