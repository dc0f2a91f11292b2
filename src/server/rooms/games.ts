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

/** The rules under which a stored round began. Throws if this release lacks them. */
export function gameOf({ playable }: GameList, { terms, rules }: RoundState): RoundGame {
  const versions = playable.flatMap((game) => [game, ...(game.olderRules ?? [])]).filter(hasRounds);
  const game = versions.find((each) => each.name === terms.game && each.rules === rules);
  if (game) return game;
  throw new UserError(
    `The round needs ${terms.game} rules ${rules}, which this version of the arcade lacks.`,
  );
}

export function termsFor({ name, round }: RoundGame): Terms {
  return { game: name, level: round.levels[0], seconds: round.minutes * 60, turnSeconds: TURN_SECONDS };
}

export function titleOf(rules: RoundRules, { level }: Terms): string {
  return level ? `${rules.title} · ${capitalised(level)}` : rules.title;
}
