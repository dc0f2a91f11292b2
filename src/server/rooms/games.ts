// Which games a room can play, and on what terms.
import type { GameDefinition } from '../../engine/definition';
import type { GameList } from '../../engine/game-list';
import type { RoundRules } from '../../engine/round';
import type { RoundState, Terms } from '../../storage/rooms';
import { UserError } from '../../text/errors';
import { capitalised } from '../../text/format';

export type RoundGame = GameDefinition & { readonly round: RoundRules };

const TURN_SECONDS = 5;

function hasRounds(game: GameDefinition): game is RoundGame {
  return game.round !== undefined;
}

/** The latest rules of each game, with the default game first. */
export function roundGames({ playable }: GameList): RoundGame[] {
  return playable.filter(hasRounds).sort((a, b) => Number(b.round.usual ?? 0) - Number(a.round.usual ?? 0));
}

export function withRules({ playable }: GameList, name: string, rules: number): RoundGame | undefined {
  const versions = playable.flatMap((game) => [game, ...(game.olderRules ?? [])]).filter(hasRounds);
  return versions.find((each) => each.name === name && each.rules === rules);
}

/** The rules under which a stored round began. Throws if this release lacks them. */
export function gameOf(games: GameList, { terms, rules }: RoundState): RoundGame {
  const game = withRules(games, terms.game, rules);
  if (game) return game;
  throw new UserError(
    `The round needs ${terms.game} rules ${rules}, which this version of the arcade lacks.`,
  );
}

/** The rules of a round that starts now: those of a chosen puzzle, or else the latest. */
export function gameFor(games: GameList, { game, puzzle }: Terms): RoundGame {
  const latest = roundGames(games);
  const chosen = puzzle && withRules(games, game, puzzle.rules);
  return chosen ?? latest.find(({ name }) => name === game) ?? latest[0]!;
}

export function termsFor({ name, round }: RoundGame): Terms {
  return {
    game: name,
    level: round.levels[0],
    seconds: round.minutes * 60,
    turnSeconds: TURN_SECONDS,
    puzzle: undefined,
  };
}

/** A chosen puzzle and a practice are for one round, which has now begun. */
export function termsAfter(terms: Terms, played: Terms): Terms {
  const puzzle = terms.puzzle?.id === played.puzzle?.id ? undefined : terms.puzzle;
  return { ...terms, puzzle, practice: played.practice ? undefined : terms.practice };
}

export function titleOf(rules: RoundRules, { level, puzzle }: Terms): string {
  if (puzzle) return puzzle.title;
  return level ? `${rules.title} · ${capitalised(level)}` : rules.title;
}
