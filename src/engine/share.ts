import type { Replay } from '../storage/formats/games';
import type { Addresses } from './addresses';
import type { GameList } from './game-list';

/** A finished game's line to paste into a chat. */
export interface Share {
  readonly game: string;
  readonly line: string;
}

/** What a line takes from the session that shares it. */
interface Sharer {
  readonly arcade: { readonly games: GameList };
  readonly hosting?: { readonly inBrowser?: boolean; readonly addresses: Addresses };
}

/** `streak` is given for the daily attempt that counts. The line ends in the game's code, or in a browser its link. */
export function shareOf(
  { arcade, hosting }: Sharer,
  { replay, review, streak }: { replay: Replay; review: unknown; streak?: number },
): Share | undefined {
  const { game, code } = replay;
  const result = arcade.games.definitionOf(replay).shareLine?.(replay, review, streak);
  if (result === undefined) return undefined;
  if (!code) return { game, line: result };
  const link = hosting?.inBrowser ? hosting.addresses.play(code).link : undefined;
  return { game, line: `${result}, ${link ?? `code ${code}`}` };
}
